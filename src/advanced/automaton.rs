//! DP on the Knuth–Morris–Pratt automaton.

use super::check_index;
use crate::counting::check_modulus;
use crate::{Result, limits};

// ANCHOR: build_automaton
/// `next[j][c]` is the state after letter c in state j. The letters are
/// 0..sigma. The last state, in which the pattern has occurred, is absorbing.
pub(crate) fn build_automaton(
    pattern: &[usize],
    sigma: usize,
) -> Vec<Vec<usize>> {
    let m = pattern.len();
    let mut next = vec![vec![0; sigma]; m + 1];
    let mut link = 0; // The state after reading pattern[1..j].
    for j in 0..m {
        next[j] = next[link].clone();
        link = next[link][pattern[j]];
        next[j][pattern[j]] = j + 1;
    }
    next[m].fill(m);
    next
}
// ANCHOR_END: build_automaton

// ANCHOR: count_by_state
/// Entry j counts the strings of length n that end in state j, modulo p.
pub(crate) fn count_by_state(
    next: &[Vec<usize>],
    n: usize,
    p: u64,
) -> Vec<u64> {
    let mut dp = vec![0; next.len()];
    dp[0] = 1;
    for _ in 0..n {
        let mut new = vec![0; next.len()];
        for j in 0..next.len() {
            for &target in &next[j] {
                new[target] += dp[j];
            }
        }
        dp = new.iter().map(|count| count % p).collect();
    }
    dp
}
// ANCHOR_END: count_by_state

/// Counts the strings of `length` letters from `0..alphabet_size` that contain
/// `pattern` as a substring, modulo `modulus`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, a letter of `pattern` is not in the
/// alphabet, or the input exceeds [`limits::LIST`], [`limits::LAYER_ENTRIES`] or
/// [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(`length` × `pattern.len()` × `alphabet_size`) time.
///
/// # Examples
/// ```
/// use recurrences::advanced::count_strings_containing;
///
/// assert_eq!(count_strings_containing(&[0, 0], 2, 3, 97), Ok(3));
/// assert_eq!(count_strings_containing(&[0, 1], 2, 3, 97), Ok(4));
/// ```
#[doc(alias("automaton DP", "KMP automaton"))]
pub fn count_strings_containing(
    pattern: &[usize],
    alphabet_size: usize,
    length: usize,
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    limits::LIST.check(length)?;
    let entry_count = (pattern.len() as u128 + 1) * alphabet_size as u128;
    limits::LAYER_ENTRIES.check(entry_count)?;
    limits::TABLE_STEPS.check(entry_count * length as u128)?;
    for (i, &letter) in pattern.iter().enumerate() {
        check_index(format_args!("pattern[{i}]"), letter, alphabet_size)?;
    }
    let next = build_automaton(pattern, alphabet_size);
    Ok(count_by_state(&next, length, modulus)[pattern.len()])
}
