//! Bitmask DP: the state is a subset.

mod assignments;
pub(crate) mod bin_packing;
mod submasks;

use crate::counting::check_modulus;
use crate::{Error, Result, limits};

/// Solves bin packing: the fewest rides of at most `capacity` that carry all of
/// `weights`.
///
/// # Errors
/// A weight exceeds `capacity`, or the input exceeds [`limits::PEOPLE`] or
/// [`limits::LOAD`].
///
/// # Complexity
/// O(2ⁿ n) time, O(2ⁿ) memory.
///
/// # Examples
/// ```
/// let rides = recurrences::shapes::fewest_rides(&[2, 2, 2, 2, 3, 3], 7);
/// assert_eq!(rides, Ok(2));
/// ```
#[doc(alias = "bin packing")]
#[doc(alias = "bitmask DP")]
pub fn fewest_rides(weights: &[u32], capacity: u32) -> Result<u32> {
    check_weights(weights, capacity)?;
    Ok(if weights.is_empty() {
        0
    } else {
        bin_packing::count_min_bins_with_packed_state(weights, capacity)
    })
}

/// Solves bin packing by the plain table of (rides, load) pairs.
///
/// # Errors
/// As for [`fewest_rides`].
///
/// # Complexity
/// O(2ⁿ n) time, O(2ⁿ) memory.
#[doc(alias = "bin packing")]
pub fn fewest_rides_by_pairs(weights: &[u32], capacity: u32) -> Result<u32> {
    check_weights(weights, capacity)?;
    Ok(match bin_packing::fill_rides_table(weights, capacity)[..] {
        [_, .., (rides, _)] => rides,
        _ => 0,
    })
}

/// Counts the perfect matchings of a bipartite graph, modulo `modulus`. Person
/// `i` may take job `j` if `allowed[i][j]`. An all-true 3 by 3 matrix gives 6.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, `allowed` is not square, or n
/// exceeds [`limits::PEOPLE`].
///
/// # Complexity
/// O(2ⁿ n) time, O(2ⁿ) memory.
#[doc(alias = "permanent")]
#[doc(alias = "perfect matchings")]
pub fn count_assignments(allowed: &[Vec<bool>], modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    limits::PEOPLE.check(allowed.len())?;
    check_square_matrix("allowed", allowed)?;
    Ok(assignments::count_matchings(allowed, modulus))
}

/// Returns the maximum score of a set partition, where `i` and `j` score
/// `pairs[i][j]` if they share a group. The diagonal is ignored.
///
/// # Errors
/// `pairs` is not square and symmetric, or n exceeds
/// [`limits::GROUPED_PEOPLE`].
///
/// # Complexity
/// O(3ⁿ) time, O(2ⁿ) memory.
#[doc(alias = "submask enumeration")]
#[doc(alias = "set partition")]
pub fn best_grouping(pairs: &[Vec<i32>]) -> Result<i64> {
    let n = pairs.len();
    limits::GROUPED_PEOPLE.check(n)?;
    check_square_matrix("pairs", pairs)?;
    let mut cells = (0..n).flat_map(|i| (0..i).map(move |j| (i, j)));
    if let Some((i, j)) = cells.find(|&(i, j)| pairs[i][j] != pairs[j][i]) {
        let name = format!("pairs[{i}][{j}]");
        let requirement =
            format!("must equal pairs[{j}][{i}] = {}", pairs[j][i]);
        return Err(Error::invalid_argument(name, pairs[i][j], requirement));
    }
    Ok(submasks::fill_partition_table(&submasks::compute_group_scores(pairs))
        [(1 << n) - 1])
}

fn check_weights(weights: &[u32], capacity: u32) -> Result<()> {
    limits::PEOPLE.check(weights.len())?;
    limits::LOAD.check(capacity)?;
    if let Some(i) = weights.iter().position(|&weight| weight > capacity) {
        let name = format!("weights[{i}]");
        let requirement = format!("exceeds capacity = {capacity}");
        return Err(Error::invalid_argument(name, weights[i], requirement));
    }
    Ok(())
}

fn check_square_matrix<T>(name: &str, table: &[Vec<T>]) -> Result<()> {
    if let Some(i) = table.iter().position(|row| row.len() != table.len()) {
        let requirement = format!("must equal {name}.len() = {}", table.len());
        let name = format!("{name}[{i}].len()");
        return Err(Error::invalid_argument(name, table[i].len(), requirement));
    }
    Ok(())
}
