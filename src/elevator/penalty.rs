//! The Aliens trick, with the relaxed DP in O(n²).

use super::partition::{Pieces, reconstruct_partition};
use super::validation::{check_transition_count, validate_stop_count};
use super::{aliens::solve_exactly_k, building::Building, stops::Plan};
use crate::Result;

/// Finds an optimal plan by the Aliens trick, with a quadratic relaxed DP.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::OFFERS`].
///
/// # Complexity
/// O(M² log C) time, O(M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    let (building, n) = (Building::new(riders)?, riders.len() + 1);
    let bits = (building.cost(1, n) + 1).ilog2() as usize;
    check_transition_count(n, bits + 3)?;
    let cost = |p, i| building.gap(p, i);
    plan_by_binary_search(riders, stops, |penalty| {
        solve_penalized(n, penalty, cost)
    })
}

/// Runs the Aliens trick over the relaxed DP `solve`, for validated `riders`.
pub(super) fn plan_by_binary_search(
    riders: &[u64],
    stops: usize,
    solve: impl Fn(i128) -> Pieces,
) -> Result<Plan> {
    let k = validate_stop_count(riders.len(), stops)? + 1;
    let max_penalty: u64 = (0..).zip(riders).map(|(x, a)| x * a).sum();
    Ok(Plan::from_partition(solve_exactly_k(k, (0, max_penalty.into()), solve)))
}

/// The relaxed DP, by evaluating every transition.
///
/// # Complexity
/// O(n²) time, O(n) memory.
///
/// # Details
// ANCHOR: solve_penalized
// USES: src/elevator/partition.rs:partition
/// Solves the relaxed DP: any number of segments, each paying `penalty`.
pub fn solve_penalized(
    n: usize,
    penalty: i128,
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    let mut g = vec![i128::MAX; n + 1];
    let mut opt = vec![0; n + 1];
    g[0] = 0;
    for i in 1..=n {
        for p in 0..i {
            let value = g[p] + cost(p, i) as i128 + penalty;
            if value < g[i] {
                (g[i], opt[i]) = (value, p);
            }
        }
    }
    reconstruct_partition(&opt, g[n], penalty)
}
// ANCHOR_END: solve_penalized
