//! Simplified LARSCH: the relaxed DP in O(n log n), for any Monge cost.

use super::partition::{Pieces, reconstruct_partition};
use super::{aliens::solve_exactly_k, stops::Plan};
use super::{building::Building, validation::validate_stop_count};
use crate::Result;

/// Finds an optimal plan by the Aliens trick and simplified LARSCH.
///
/// # Errors
/// Those of [`crate::elevator::plan`].
///
/// # Complexity
/// O(M log M log C) time, O(M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    let (building, n) = (Building::new(riders)?, riders.len() + 1);
    let cost = |p, i| building.gap(p, i);
    let k = validate_stop_count(riders.len(), stops)? + 1;
    Ok(Plan::from_partition(solve_aliens(n, k, (0, cost(1, n).into()), cost)))
}

// ANCHOR: solve_range
/// Finalizes `g[l + 1..=r]`, where `g[i]` is the best (value, opt) so far.
/// On entry `g[..=l]` is final, and `g[r]` is the best over candidates 0..=l.
fn solve_range(
    g: &mut [(i128, usize)],
    (l, r): (usize, usize),
    weight: &impl Fn(usize, usize) -> i128,
) {
    if l + 1 == r {
        return;
    }
    let mid = (l + r) / 2;
    for p in g[l].1..=g[r].1 {
        g[mid] = g[mid].min((g[p].0 + weight(p, mid), p));
    }
    solve_range(g, (l, mid), weight);
    for p in l + 1..=mid {
        g[r] = g[r].min((g[p].0 + weight(p, r), p));
    }
    solve_range(g, (mid, r), weight);
}
// ANCHOR_END: solve_range

/// Simplified LARSCH, for a Monge `cost` and `n >= 1`.
///
/// # Complexity
/// O(n log n) time, O(n) memory.
///
/// # Details
#[doc(alias("1D/1D DP", "online monotone minima"))]
// ANCHOR: larsch
// USES: src/elevator/partition.rs:partition
// USES: src/elevator/larsch.rs:solve_range
/// Solves the relaxed DP, with the fewest segments on a tie.
pub fn solve_penalized_larsch(
    n: usize,
    penalty: i128,
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    let weight = |p, i| cost(p, i) as i128 + penalty;
    let mut g = vec![(0, 0)];
    for i in 1..=n {
        g.push((weight(0, i), 0));
    }
    solve_range(&mut g, (0, n), &weight);
    let opt: Vec<usize> = g.iter().map(|entry| entry.1).collect();
    reconstruct_partition(&opt, g[n].0, penalty)
}
// ANCHOR_END: larsch

/// The Aliens trick over simplified LARSCH, for a Monge `cost`.
///
/// # Panics
/// As [`solve_exactly_k`] does.
///
/// # Complexity
/// O(n log n log C) time, where C is the width of `range`, and O(n) memory.
///
/// # Details
// ANCHOR: solve_aliens
// USES: src/elevator/larsch.rs:larsch
// USES: src/elevator/aliens.rs:solve_exactly_k
/// Returns the optimal k segments of `0..n`, if `range` holds every saving.
pub fn solve_aliens(
    n: usize,
    k: usize,
    range: (i128, i128),
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    let solve = |penalty| solve_penalized_larsch(n, penalty, &cost);
    solve_exactly_k(k, range, solve)
}
// ANCHOR_END: solve_aliens
