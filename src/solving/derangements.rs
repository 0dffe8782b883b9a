//! Derangements, by their first-order recurrence.

use crate::counting::check_modulus;
use crate::{Result, limits};

/// Counts the permutations of `n` items with no fixed point, modulo `modulus`.
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], or `n` exceeds
/// [`limits::SEQUENCE_INDEX`].
///
/// # Complexity
/// O(`n`) time and O(1) memory.
#[doc(alias = "subfactorial", alias = "montmort")]
pub fn count_derangements(n: u64, modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    limits::SEQUENCE_INDEX.check(n)?;
    Ok(compute_subfactorial(n, modulus))
}

// ANCHOR: compute_subfactorial
/// Returns D(n) modulo `modulus`, by D(i) = i D(i - 1) + (-1)^i.
fn compute_subfactorial(n: u64, modulus: u64) -> u64 {
    let mut count = 1;
    for i in 1..=n {
        let sign = if i % 2 == 0 { 1 } else { modulus - 1 };
        count = (i * count + sign) % modulus;
    }
    count
}
// ANCHOR_END: compute_subfactorial
