//! Connected-component DP.

use crate::counting::check_modulus;
use crate::{Result, limits};

// ANCHOR: fill_component_table
/// `dp[j][e]` counts the ways to arrange 1..=n in j components, with e ends
/// held by n, and no consecutive values adjacent. Counts are modulo p.
pub(crate) fn fill_component_table(n: usize, p: u64) -> Vec<[u64; 3]> {
    let mut dp = vec![[1, 0, 0]];
    for i in 0..n {
        let mut next = vec![[0; 3]; i + 2];
        for j in 0..=i {
            for e in 0..=2.min(2 * j) {
                let ways = dp[j][e];
                // Create a component, extend one, or merge two.
                next[j + 1][2] = (next[j + 1][2] + ways) % p;
                let ends = (2 * j - e) as u64;
                next[j][1] = (next[j][1] + ways * ends) % p;
                if j >= 2 {
                    let pairs = ((j - 1) * (j - e)) as u64;
                    next[j - 1][0] = (next[j - 1][0] + ways * pairs) % p;
                }
            }
        }
        dp = next;
    }
    dp
}
// ANCHOR_END: fill_component_table

/// Counts the permutations of `1..=n` in which no adjacent values differ by 1,
/// modulo `modulus`. This is OEIS A002464.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or `n` exceeds
/// [`limits::COMPONENT_VALUES`].
///
/// # Complexity
/// O(n²) time, O(n) memory.
///
/// # Examples
/// ```
/// use recurrences::advanced::count_nonconsecutive_permutations;
///
/// assert_eq!(count_nonconsecutive_permutations(5, 1000), Ok(14));
/// ```
#[doc(alias("connected-component DP", "insertion DP"))]
pub fn count_nonconsecutive_permutations(
    n: usize,
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    limits::COMPONENT_VALUES.check(n)?;
    // The empty permutation has no component, and any other has one.
    let counts = fill_component_table(n, modulus)[n.min(1)];
    Ok(counts.iter().sum::<u64>() % modulus)
}
