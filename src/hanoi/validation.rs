use crate::{Error, Result, limits};

/// Requires `pegs` ≥ 3, and both arguments within [`limits::DISCS`] and
/// [`limits::PEGS`].
pub fn validate_sizes(discs: u64, pegs: u64) -> Result<()> {
    if pegs < 3 {
        return Err(Error::invalid_argument(
            "pegs",
            pegs,
            "must be at least 3",
        ));
    }
    limits::DISCS.check(discs)?;
    limits::PEGS.check(pegs)
}

/// Validates the arguments of [`fewest_moves`](crate::hanoi::fewest_moves).
///
/// # Errors
/// The same as that function.
///
/// # Complexity
/// O(1).
///
/// # Examples
/// ```
/// assert!(recurrences::hanoi::check_count(10u64.pow(18), 5).is_ok());
/// assert!(recurrences::hanoi::check_count(10u64.pow(18), 4).is_err());
/// ```
pub fn check_count(discs: u64, pegs: u64) -> Result<()> {
    match pegs {
        3 => limits::DISCS_ON_THREE.check(discs),
        4 => limits::DISCS_ON_FOUR.check(discs),
        _ => validate_sizes(discs, pegs),
    }
}
