//! The Aliens trick with a chord (secant) search, which needs no range.

use super::{
    linear::solve_penalized_linear, one_stop::one_stop,
    validation::check_building,
};
use super::{partition::Pieces, splice::splice_partitions, stops::Plan};
use crate::Result;

/// Finds an optimal plan by the Aliens trick, with a chord search.
///
/// # Errors
/// Those of [`crate::elevator::plan`].
///
/// # Complexity
/// O(M log MC) time, O(M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    let (m, k) = (riders.len(), check_building(riders, stops)? + 1);
    let (fewer, more) =
        (one_stop(riders)?.into_partition(m), Plan::build_finest_partition(m));
    let solve = |penalty| solve_penalized_linear(riders, penalty);
    Ok(Plan::from_partition(search_by_chords(k, fewer, more, solve)))
}

/// The negated slope of a chord of the cost curve.
///
/// # Panics
/// Unless `more` has more segments than `fewer`.
///
/// # Complexity
/// O(1).
///
/// # Details
// ANCHOR: chords
// USES: src/elevator/splice.rs:splice_partitions
/// Returns the mean saving between two partitions, rounded down.
pub fn compute_chord_penalty(fewer: &Pieces, more: &Pieces) -> i128 {
    let extra_count = more.ends.len() - fewer.ends.len();
    (fewer.total - more.total).div_euclid(extra_count as i128)
}

/// Returns the optimal k segments, given optimal partitions with at most k
/// and with at least k. Calls `solve` O(log nC) times.
pub fn search_by_chords(
    k: usize,
    mut fewer: Pieces,
    mut more: Pieces,
    solve: impl Fn(i128) -> Pieces,
) -> Pieces {
    while fewer.ends.len() < k && k < more.ends.len() {
        let penalty = compute_chord_penalty(&fewer, &more);
        let partition = solve(penalty);
        let count = partition.ends.len();
        if count <= fewer.ends.len() || count >= more.ends.len() {
            return splice_partitions(k, &fewer, &more, penalty); // a tie
        } else if count <= k {
            fewer = partition;
        } else {
            more = partition;
        }
    }
    if fewer.ends.len() == k { fewer } else { more }
}
// ANCHOR_END: chords
