//! The elevator's relaxed DP in O(M), by two convex hull tricks.

use std::collections::VecDeque;

use super::convex_hull_trick::{Line, add_line, query_min};
use super::partition::{Pieces, reconstruct_partition};

/// The convex hull trick, from group boundaries to stops and back.
///
/// # Complexity
/// O(M) time and memory.
///
/// # Details
// ANCHOR: linear
// USES: src/elevator/partition.rs:partition
// USES: src/elevator/convex_hull_trick.rs:convex_hull_trick
/// Solves the elevator's relaxed DP, with the fewest stops on a tie.
pub fn solve_penalized_linear(riders: &[u64], penalty: i128) -> Pieces {
    let (mut boundaries, mut stops) = (VecDeque::new(), VecDeque::new());
    let (mut opt, mut last_stop) = (vec![0], vec![0]);
    let (mut p, mut q, mut served) = (0i128, 0, 0); // at the latest floor
    for i in 1..=riders.len() {
        let line = Line { slope: -p, intercept: served + q, index: i - 1 };
        add_line(&mut boundaries, line);
        let (x, a) = (i as i128, riders[i - 1] as i128);
        (p, q) = (p + a, q + a * x);
        let d = x * p - q;

        let best = query_min(&mut boundaries, x);
        let stop = penalty + d + best.evaluate(x);
        opt.push(last_stop[best.index]);

        add_line(&mut stops, Line { slope: -x, intercept: stop + d, index: i });
        let best = query_min(&mut stops, p);
        served = q + best.evaluate(p);
        last_stop.push(best.index);
    }
    opt.push(last_stop[riders.len()]); // the roof, which pays a penalty too
    reconstruct_partition(&opt, served + penalty, penalty)
}
// ANCHOR_END: linear
