//! Digit DP: the state is a prefix of a number's digits.

pub(crate) mod adjacent_digits;
pub(crate) mod digit_sum;

use crate::counting::check_modulus;
use crate::{Error, Result, limits};

/// Counts by digit DP the integers in `0..=bound` whose digit sum is a multiple
/// of `divisor`, modulo `modulus`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, `divisor` is 0, `bound` is not a
/// decimal number, or the input exceeds [`limits::DIGIT_DIVISOR`] or
/// [`limits::DIGIT_STATES`].
///
/// # Complexity
/// O(digits · divisor) time, O(digits + divisor) memory.
///
/// # Examples
/// ```
/// // 0, 4, 8 and 13
/// assert_eq!(recurrences::shapes::count_by_digit_sum("15", 4, 97), Ok(4));
/// ```
#[doc(alias = "digit DP")]
pub fn count_by_digit_sum(
    bound: &str,
    divisor: usize,
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    if divisor == 0 {
        return Err(Error::invalid_argument(
            "divisor",
            0,
            "must be at least 1",
        ));
    }
    limits::DIGIT_DIVISOR.check(divisor)?;
    limits::DIGIT_STATES.check(bound.len().saturating_mul(divisor))?;
    let [loose, tight] = digit_sum::count_prefixes_by_sum(
        &parse_digits(bound)?,
        divisor,
        modulus,
    )[0];
    Ok((loose + tight) % modulus)
}

/// Counts by digit DP the integers in `low..=high` with no two equal adjacent
/// digits. Zero counts, so 0 to 11 gives 11.
///
/// # Errors
/// `low` exceeds `high`.
///
/// # Complexity
/// O(digits) time.
#[doc(alias = "digit DP")]
pub fn count_unlike_neighbours(low: u64, high: u64) -> Result<u64> {
    if low > high {
        let requirement = format!("must not exceed high = {high}");
        return Err(Error::invalid_argument("low", low, requirement));
    }
    Ok(adjacent_digits::count_numbers_without_equal_neighbors(low, high))
}

pub(crate) fn parse_digits(number: &str) -> Result<Vec<usize>> {
    let digit = |c: char| c.to_digit(10).map(|digit| digit as usize);
    let digits: Option<Vec<usize>> = number.chars().map(digit).collect();
    digits.filter(|digits| !digits.is_empty()).ok_or_else(|| {
        let value = format!("{number:?}");
        Error::invalid_argument("bound", value, "must be decimal digits")
    })
}
