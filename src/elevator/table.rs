//! The partition DP, with every transition evaluated: O(K M²).

use super::validation::{check_transition_count, validate_stop_count};
use super::{building::Building, partition::evaluate_partition, stops::Plan};
use crate::{Result, limits};

/// Finds an optimal plan from the full DP table.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::CELLS`] or
/// [`crate::limits::OFFERS`].
///
/// # Complexity
/// O(K M²) time, O(K M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    plan_from_table(riders, stops, |n, k, building| {
        check_transition_count(n, k - 1)?;
        Ok(fill_table(n, k, |p, i| building.gap(p, i)))
    })
}

/// Validates a building, calls `fill` for K rows, and reconstructs the plan.
pub(super) fn plan_from_table(
    riders: &[u64],
    stops: usize,
    fill: impl FnOnce(usize, usize, &Building) -> Result<Vec<Vec<i64>>>,
) -> Result<Plan> {
    let building = Building::new(riders)?;
    let (m, k) = (riders.len(), validate_stop_count(riders.len(), stops)?);
    limits::CELLS.check(m.saturating_mul(k))?;
    // Row K + 1 matters only at the roof, which the reconstruction evaluates.
    let f = fill(m, k, &building)?;
    let cost = |p, i| building.gap(p, i);
    Ok(Plan::from_partition(evaluate_partition(
        reconstruct_stops(&f, m + 1, k + 1, cost),
        cost,
    )))
}

/// The partition DP, for any `cost`.
///
/// # Complexity
/// O(k n²) time, O(k n) memory.
///
/// # Details
// ANCHOR: table
/// Returns the table `f[j][i]`, for `1 <= j <= k` and `j <= i <= n`.
pub fn fill_table(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<Vec<i64>> {
    let mut f = vec![vec![i64::MAX; n + 1]; k + 1];
    for i in 1..=n {
        f[1][i] = cost(0, i);
    }
    for j in 2..=k {
        for i in j..=n {
            for p in j - 1..i {
                f[j][i] = f[j][i].min(f[j - 1][p] + cost(p, i));
            }
        }
    }
    f
}
// ANCHOR_END: table

// ANCHOR: reconstruct
/// Returns `opt[j][i]`, the lowest optimal previous stop, in O(i) time.
pub fn find_opt(
    f: &[Vec<i64>],
    j: usize,
    i: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> usize {
    let mut opt = j - 1;
    for p in j..i {
        if f[j - 1][p] + cost(p, i) < f[j - 1][opt] + cost(opt, i) {
            opt = p;
        }
    }
    opt
}

/// Returns the k stops of `f[k][n]`, ascending and ending at n. O(k n) time.
pub fn reconstruct_stops(
    f: &[Vec<i64>],
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<usize> {
    let (mut stops, mut i) = (vec![n], n);
    for j in (2..=k).rev() {
        i = find_opt(f, j, i, &cost);
        stops.push(i);
    }
    stops.reverse();
    stops
}
// ANCHOR_END: reconstruct
