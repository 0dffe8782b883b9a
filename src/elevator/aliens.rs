//! The Aliens trick: binary search on the penalty for each segment.

use super::{partition::Pieces, splice::splice_partitions};

/// Binary search on the penalty, where `solve` runs the relaxed DP.
///
/// # Complexity
/// O(log(`high` - `low`)) calls of `solve`.
///
/// # Details
#[doc(alias("Aliens trick", "WQS binary search", "Lagrangian relaxation"))]
// ANCHOR: find_penalty
// USES: src/elevator/partition.rs:partition
/// Returns the least penalty in low..=high that gives at most k segments.
pub fn find_penalty(
    k: usize,
    (mut low, mut high): (i128, i128),
    solve: impl Fn(i128) -> Pieces,
) -> i128 {
    while low < high {
        let penalty = low + (high - low) / 2;
        if solve(penalty).ends.len() <= k {
            high = penalty;
        } else {
            low = penalty + 1;
        }
    }
    low
}
// ANCHOR_END: find_penalty

/// The Aliens trick with reconstruction, where `solve` runs the relaxed DP.
///
/// # Panics
/// If the runs at the last two penalties do not bracket `k`, as when `range`
/// misses a saving.
///
/// # Complexity
/// Two calls of `solve` more than [`find_penalty`], and O(n) time.
///
/// # Details
// ANCHOR: solve_exactly_k
// USES: src/elevator/aliens.rs:find_penalty
// USES: src/elevator/splice.rs:splice_partitions
/// Returns the optimal k segments, given a `range` that holds every saving.
pub fn solve_exactly_k(
    k: usize,
    range: (i128, i128),
    solve: impl Fn(i128) -> Pieces,
) -> Pieces {
    let penalty = find_penalty(k, range, &solve);
    splice_partitions(k, &solve(penalty), &solve(penalty - 1), penalty)
}
// ANCHOR_END: solve_exactly_k
