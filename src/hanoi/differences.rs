use crate::{BigUint, Result, limits};

/// Returns the minimum number of moves on four pegs for `0..=max_discs` discs,
/// as prefix sums of the finite differences.
///
/// # Errors
/// `max_discs` exceeds [`limits::TABLE_DISCS`].
///
/// # Complexity
/// O(n) big-integer additions.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::table(64).unwrap()[64], 18433u32.into());
/// ```
#[doc(alias = "finite differences")]
pub fn table(max_discs: usize) -> Result<Vec<BigUint>> {
    limits::TABLE_DISCS.check(max_discs)?;
    Ok(fill_from_differences(max_discs))
}

// ANCHOR: fill_from_differences
// USES: num_bigint::BigUint
fn fill_from_differences(max_discs: usize) -> Vec<BigUint> {
    let mut f = vec![BigUint::ZERO; max_discs + 1];
    let mut difference = BigUint::from(1u8); // 2^t
    let (mut t, mut used) = (0, 0);
    for n in 1..=max_discs {
        f[n] = &f[n - 1] + &difference;
        used += 1;
        if used == t + 1 {
            (t, used) = (t + 1, 0);
            difference <<= 1;
        }
    }
    f
}
// ANCHOR_END: fill_from_differences
