//! The relaxed DP over a monotone queue of candidates: the one behind `cut`.

use std::collections::VecDeque;

use super::partition::{Pieces, reconstruct_partition};

/// Solves the relaxed DP for a Monge `cost`, with the fewest segments on a tie.
///
/// Each candidate in the queue is optimal on one interval of states. The
/// textbook version finds a new candidate's first state by binary search. But n
/// states share up to n candidates, so that state is usually near an old one:
/// just before the start of the last interval popped, or else just after the
/// start of the last interval kept. This version gallops from there.
///
/// # Complexity
/// O(n log n) calls of `cost` at worst, usually under 10 n. O(n) memory.
#[doc(alias("1D/1D DP", "monotone queue with binary search"))]
pub fn solve_penalized_queue(
    n: usize,
    penalty: i128,
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    let (mut g, mut opt) = (vec![0; n + 1], vec![0; n + 1]);
    let mut queue = VecDeque::from([(0, 1)]); // (candidate, its first state)
    for i in 1..=n {
        while queue.len() > 1 && queue[1].1 <= i {
            queue.pop_front();
        }
        opt[i] = queue[0].0;
        g[i] = g[opt[i]] + cost(opt[i], i) as i128 + penalty;

        let transition = |p: usize, x: usize| g[p] + cost(p, x) as i128;
        // Candidate i is best from `first_state` on; n + 1 means nowhere.
        let (mut first_state, mut has_popped) = (n + 1, false);
        while let Some(&(p, start)) = queue.back() {
            let start = start.max(i + 1); // states up to i are final
            let is_better = |x| transition(i, x) < transition(p, x);
            if start <= n && !is_better(start) {
                first_state =
                    search_galloping(start, first_state, has_popped, is_better);
                break;
            }
            queue.pop_back();
            (first_state, has_popped) = (start, true);
        }
        queue.push_back((i, first_state));
    }
    reconstruct_partition(&opt, g[n], penalty)
}

/// Returns the first x in `low + 1..high` with `is_better(x)`, or else `high`.
/// Steps double from one end, and never pass the middle of the remaining range.
fn search_galloping(
    mut low: usize,
    mut high: usize,
    from_high: bool,
    is_better: impl Fn(usize) -> bool,
) -> usize {
    let mut step = 1;
    while low + 1 < high {
        step = step.min((high - low) / 2);
        let x = if from_high { high - step } else { low + step };
        if is_better(x) {
            high = x;
        } else {
            low = x;
        }
        step *= 2;
    }
    high
}
