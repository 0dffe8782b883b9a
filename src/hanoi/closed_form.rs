use crate::{BigUint, Result, limits};

/// Returns the minimum number of moves on four pegs, from the closed form.
///
/// # Errors
/// `discs` exceeds [`limits::DISCS_ON_FOUR`].
///
/// # Complexity
/// O(√n), the length of the answer.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::by_formula(64), Ok(18433u32.into()));
/// ```
#[doc(alias = "closed form")]
pub fn by_formula(discs: u64) -> Result<BigUint> {
    limits::DISCS_ON_FOUR.check(discs)?;
    Ok(evaluate_closed_form(discs))
}

// ANCHOR: count_full_runs
/// (t, r): n discs fill t runs, and r are left over.
pub(super) fn count_full_runs(n: u64) -> (u64, u64) {
    let mut t = (2.0 * n as f64).sqrt() as u64 + 1; // a little too large
    while t * (t + 1) / 2 > n {
        t -= 1;
    }
    (t, n - t * (t + 1) / 2)
}
// ANCHOR_END: count_full_runs

// ANCHOR: evaluate_closed_form
// USES: num_bigint::BigUint
// USES: src/hanoi/closed_form.rs:count_full_runs
pub(super) fn evaluate_closed_form(n: u64) -> BigUint {
    if n == 0 {
        return BigUint::ZERO; // t + r - 1 would be negative
    }
    let (t, r) = count_full_runs(n);
    (BigUint::from(t + r - 1) << t) + 1u8
}
// ANCHOR_END: evaluate_closed_form
