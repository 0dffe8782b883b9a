//! The Aliens trick over the convex hull trick, and a tuned relaxed DP.

use super::compact_hull::{CompactHull, Line};
use super::penalty::plan_by_binary_search;
use super::road::{Rates, Road, Site};
use super::{linear::solve_penalized_linear, validation::check_building};
use super::{partition::reconstruct_partition, stops::Plan};
use crate::Result;

/// Finds an optimal plan by the Aliens trick and the convex hull trick.
///
/// # Errors
/// Those of [`crate::elevator::plan`].
///
/// # Complexity
/// O(M log C) time, O(M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    check_building(riders, stops)?;
    plan_by_binary_search(riders, stops, |penalty| {
        solve_penalized_linear(riders, penalty)
    })
}

/// Solves the relaxed DP on a road: minimizes the cost plus `penalty` a stop.
///
/// Of the optimal plans it returns one with the fewest stops: none if there are
/// no riders. The plan's cost excludes the penalties, and its stops number the
/// sites from 1. This is [`solve_penalized_linear`] with 64-bit lines, for any
/// positions and rates.
///
/// # Panics
/// May overflow if `penalty` exceeds [`Road::ceiling`]. Otherwise no intercept
/// exceeds twice [`crate::limits::WALKING`].
///
/// # Complexity
/// O(M) time and memory.
///
/// # Examples
/// ```
/// use recurrences::elevator::{envelope::solve_penalized, Road};
///
/// let road = Road::of_floors(&[2, 7, 1, 4, 6, 4]).unwrap();
/// assert_eq!(solve_penalized(&road, 10).stops, [2, 5]);
/// ```
pub fn solve_penalized(road: &Road, penalty: u64) -> Plan {
    let Rates { up, down } = road.rates;
    let mut boundary_lines = CompactHull::default();
    let mut stop_lines = CompactHull::default();
    let mut opt = vec![0; road.sites.len() + 2];
    // Over the floors so far: P, Q, `served`, and the last stop that it uses.
    let (mut p, mut q, mut served, mut last_stop) = (0, 0, 0, 0);
    for (i, &Site { x, riders }) in (1..).zip(&road.sites) {
        if riders == 0 {
            continue; // a stop here could move to its group's median
        }
        // A group may end just below this floor. Its line carries its stop.
        let (slope, intercept) = (-((down * p) as i64), served + down * q);
        boundary_lines.add_line(Line { slope, intercept, index: last_stop });
        (p, q) = (p + riders, q + riders * x);
        let d = x * p - q;

        // stop[i] = penalty + D[i] + the minimum boundary line at x
        let best = boundary_lines.query_min(x);
        let stop = penalty + (best.evaluate(x) + (down * d) as i128) as u64;
        opt[i] = best.index;
        let (slope, intercept) = (-((up * x) as i64), stop + up * d);
        stop_lines.add_line(Line { slope, intercept, index: i });

        // served[i] = Q[i] + the minimum stop line at P[i]
        let best = stop_lines.query_min(p);
        served = (best.evaluate(p) + (up * q) as i128) as u64;
        last_stop = best.index;
    }
    opt[road.sites.len() + 1] = last_stop;
    let penalty = penalty as i128;
    Plan::from_partition(reconstruct_partition(
        &opt,
        served as i128 + penalty,
        penalty,
    ))
}
