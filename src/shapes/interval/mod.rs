//! Interval DP: the state is a subarray, or the size of a piece.

mod garsia_wachs;
mod knuth;
pub(crate) mod rectangle;
pub(crate) mod splits;

use crate::{Error, Result, limits};

/// Returns the cost of an optimal alphabetic tree: the minimum cost of
/// splitting `row` into single elements, where a split costs the sum of its
/// interval.
///
/// # Errors
/// The length exceeds [`limits::SPLIT_ENTRIES`], or n times the sum exceeds
/// [`limits::GRAND_TOTAL`].
///
/// # Complexity
/// O(n²) compares and copies, by the Garsia–Wachs algorithm. O(n) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::least_split_cost(&[3, 2, 2, 3]), Ok(20));
/// ```
#[doc(alias = "Garsia-Wachs")]
#[doc(alias = "stone merging")]
pub fn least_split_cost(row: &[u64]) -> Result<u64> {
    check_merge_weights(row)?;
    Ok(garsia_wachs::solve_garsia_wachs(row))
}

/// Computes [`least_split_cost`] by plain interval DP.
///
/// # Errors
/// As for [`least_split_cost`], or n³ exceeds [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(n³) time, O(n²) memory.
#[doc(alias = "interval DP")]
#[doc(alias = "range DP")]
pub fn least_split_cost_by_table(row: &[u64]) -> Result<u64> {
    check_merge_weights(row)?;
    limits::TABLE_STEPS.check((row.len() as u64).pow(3))?;
    Ok(splits::fill_interval_table(row.len(), splits::make_range_sum(row))[0]
        [row.len()])
}

/// Computes [`least_split_cost`] with Knuth's optimization.
///
/// # Errors
/// As for [`least_split_cost`], or n exceeds [`limits::KNUTH_ENTRIES`].
///
/// # Complexity
/// O(n²) time and memory.
#[doc(alias = "Knuth optimization")]
pub fn least_split_cost_by_knuth(row: &[u64]) -> Result<u64> {
    limits::KNUTH_ENTRIES.check(row.len())?;
    check_merge_weights(row)?;
    Ok(knuth::fill_knuth_table(row.len(), splits::make_range_sum(row))[0]
        [row.len()])
}

fn check_merge_weights(row: &[u64]) -> Result<()> {
    limits::SPLIT_ENTRIES.check(row.len())?;
    let sum: u128 = row.iter().map(|&entry| entry as u128).sum();
    limits::GRAND_TOTAL.check(sum * row.len() as u128)
}

/// Solves rectangle cutting: the fewest guillotine cuts, at integer positions,
/// that leave a `height` by `width` rectangle in squares.
///
/// # Errors
/// A side is 0, or exceeds [`limits::SIDE`].
///
/// # Complexity
/// O(h · w · (h + w)) time, O(max(h, w)²) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::fewest_cuts(5, 6), Ok(4));
/// ```
#[doc(alias = "rectangle cutting")]
pub fn fewest_cuts(height: usize, width: usize) -> Result<usize> {
    check_rectangle_dimensions(height, width)?;
    Ok(rectangle::count_cuts_vectorized(height.min(width), height.max(width))
        as usize)
}

/// Solves rectangle cutting by the plain DP table.
///
/// # Errors
/// As for [`fewest_cuts`], or the work exceeds [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(h · w · (h + w)) time, O(h · w) memory.
#[doc(alias = "rectangle cutting")]
pub fn fewest_cuts_by_table(height: usize, width: usize) -> Result<usize> {
    check_rectangle_dimensions(height, width)?;
    let (h, w) = (height as u64, width as u64);
    limits::TABLE_STEPS.check(h * w * (h + w))?;
    Ok(rectangle::fill_cut_table(height, width)[height][width] as usize)
}

fn check_rectangle_dimensions(height: usize, width: usize) -> Result<()> {
    for (name, side) in [("height", height), ("width", width)] {
        if side == 0 {
            return Err(Error::invalid_argument(name, 0, "must be at least 1"));
        }
    }
    limits::SIDE.check(height.max(width))
}
