//! Counting distinct subsequences.

use crate::counting::check_modulus;
use crate::{Result, limits};

// ANCHOR: count_subsequences
/// Counts the distinct non-empty subsequences of s, modulo p.
fn count_subsequences(s: &[u8], p: u64) -> u64 {
    let mut total = 1; // This includes the empty subsequence.
    let mut ending = [0; 256];
    for &c in s {
        let duplicates = ending[c as usize];
        ending[c as usize] = total;
        total = (2 * total + p - duplicates) % p;
    }
    (total + p - 1) % p
}
// ANCHOR_END: count_subsequences

/// Counts the distinct non-empty subsequences of `text`, modulo `modulus`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or `text` exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n) time, O(1) memory.
///
/// # Examples
/// ```
/// use recurrences::advanced::count_distinct_subsequences;
///
/// assert_eq!(count_distinct_subsequences(b"aba", 97), Ok(6));
/// ```
#[doc(alias = "subsequence DP")]
pub fn count_distinct_subsequences(text: &[u8], modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    limits::LIST.check(text.len())?;
    Ok(count_subsequences(text, modulus))
}
