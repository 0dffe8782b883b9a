use std::cell::Cell;

use super::chords::compute_chord_penalty;
use super::interpolation::search_by_interpolation;
use super::partition::{Pieces, evaluate_partition};
use super::{
    monotone_queue::solve_penalized_queue, validation::check_positive,
};
use crate::{Error, Result, limits};

/// Partitions `0..n` into exactly `k` nonempty segments of minimum Monge cost.
///
/// `cost(p, i)` is the cost of the segment `p..i`, and is called only with
/// `p < i <= n`. It may be negative, and an extra cut may increase the total,
/// but it must satisfy the quadrangle inequality, which
/// [`crate::elevator::broken_quadrangle`] tests. Otherwise the result is still
/// `k` segments with their true total, but it may not be optimal, and the time
/// bound does not hold.
///
/// # Errors
/// [`Error::InvalidArgument`] unless `1 <= k <= n`, and
/// [`Error::LimitExceeded`] if `n` exceeds [`limits::FLOORS`].
///
/// # Complexity
/// O(n) memory. Usually a few runs of the relaxed DP, with about ten calls of
/// `cost` an item. At worst O(log nC) runs of O(n log n), for costs up to C.
///
/// # Examples
/// ```
/// let sums = [0, 2, 5, 6, 8, 10, 13, 17, 18]; // of 2, 3, 1, 2, 2, 3, 4, 1
/// let cost = |p: usize, i: usize| i64::pow(sums[i] - sums[p], 2);
/// let best = recurrences::elevator::cut(8, 3, cost).unwrap();
/// assert_eq!((best.ends, best.total), (vec![3, 6, 8], 110));
/// ```
#[doc(alias("partition DP", "Monge", "k-link shortest path"))]
pub fn cut(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Result<Pieces> {
    limits::FLOORS.check(n)?;
    check_positive("k", k)?;
    if k > n {
        let requirement = format!("must be at most n = {n}");
        return Err(Error::invalid_argument("k", k, requirement));
    }
    let (best, _) = search_penalty(n, k, guess_penalty(n, k, &cost), &cost);
    // Recomputing the total keeps it true for a cost that is not Monge.
    Ok(evaluate_partition(best.ends, cost))
}

/// Returns the optimal k segments, and the last penalty that was tried.
fn search_penalty(
    n: usize,
    k: usize,
    guess: i128,
    cost: impl Fn(usize, usize) -> i64,
) -> (Pieces, i128) {
    let last_penalty = Cell::new(guess);
    let solve = |penalty| {
        last_penalty.set(penalty);
        solve_penalized_queue(n, penalty, &cost)
    };
    let one = evaluate_partition(vec![n], &cost);
    let all = evaluate_partition((1..=n).collect(), &cost);
    (search_by_interpolation(k, one, all, guess, solve), last_penalty.get())
}

fn partition_evenly(
    n: usize,
    count: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    evaluate_partition(
        (1..=count).map(|t| get_evenly_spaced_index(t, count, n)).collect(),
        cost,
    )
}

/// Returns position `index` of `count`, spaced evenly up to n.
fn get_evenly_spaced_index(index: usize, count: usize, n: usize) -> usize {
    (index as u64 * n as u64 / count as u64) as usize
}

/// Guesses the penalty for k segments from a coarser problem, which allows cuts
/// only at evenly spaced positions. That problem is also Monge, and has nearly
/// the same savings while segments are long. If they are too short, returns the
/// chord between two partitions into equal lengths.
fn guess_penalty(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> i128 {
    if k == 1 || k == n {
        return 0;
    }
    let step = k / 8 + 1;
    let [fewer, more] =
        [k - step, n.min(k + step)].map(|k| partition_evenly(n, k, &cost));
    let chord_penalty = compute_chord_penalty(&fewer, &more);
    let coarse_count = (n / 8).min(64 * k);
    if coarse_count < 4 * k {
        return chord_penalty;
    }
    let positions: Vec<usize> = (0..=coarse_count)
        .map(|t| get_evenly_spaced_index(t, coarse_count, n))
        .collect();
    let coarse_cost = |p: usize, i: usize| cost(positions[p], positions[i]);
    search_penalty(coarse_count, k, chord_penalty, coarse_cost).1
}
