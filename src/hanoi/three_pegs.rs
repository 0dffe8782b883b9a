use crate::BigUint;

/// Returns the minimum number of moves on three pegs: 2ⁿ − 1.
///
/// Checks no limit; [`crate::hanoi::fewest_moves`] does.
///
/// # Panics
/// If `discs` bits cannot be allocated.
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::three_pegs(64), u64::MAX.into());
/// ```
#[doc(alias = "Tower of Hanoi")]
// ANCHOR: three_pegs
// USES: num_bigint::BigUint
pub fn three_pegs(discs: usize) -> BigUint {
    (BigUint::from(1u8) << discs) - 1u8
}
// ANCHOR_END: three_pegs
