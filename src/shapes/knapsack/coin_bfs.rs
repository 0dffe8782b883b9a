//! Minimum coin change by breadth-first search over amounts, with two prunings.
//!
//! Level k holds the amounts that need exactly k coins. An amount keeps only
//! its canonical payment: the lexicographically first of the shortest, with its
//! coins in ascending order. Removing any coin from a canonical payment leaves
//! a canonical one, or else the whole could be improved in the same way. So a
//! payment need only be extended by the last coins of its siblings, the
//! payments that differ from it in the last coin alone, from itself onward.
//!
//! The search also meets in the middle. An optimal payment of 2k or 2k + 1
//! coins is an amount of level k plus an amount of level k or k + 1.

/// The amount before its last coin, and that coin.
type Payment = (u32, u32);

/// Writes the successor of `level` to `next`, and marks its amounts visited.
fn expand_bfs_frontier(
    level: &[Payment],
    visited: &mut [bool],
    next: &mut Vec<Payment>,
) {
    next.clear();
    for (i, &(prefix_sum, last_coin)) in level.iter().enumerate() {
        for &(other_prefix_sum, c) in &level[i..] {
            let sum = (prefix_sum + last_coin + c) as usize;
            if other_prefix_sum != prefix_sum || sum >= visited.len() {
                break;
            }
            if !visited[sum] {
                visited[sum] = true;
                next.push((prefix_sum + last_coin, c));
            }
        }
    }
}

/// Returns the minimum number of `coins` that sum to `x`. The coins must be
/// strictly ascending, and at most `x`.
pub(super) fn find_min_coins_by_bidirectional_bfs(
    coins: &[usize],
    x: usize,
) -> Option<usize> {
    if x == 0 || coins.contains(&x) {
        return Some(x.min(1));
    }
    let (mut visited, mut level, mut next) =
        (vec![false; x + 1], vec![], vec![]);
    for &c in coins {
        visited[c] = true;
        level.push((0, c as u32));
    }
    let mut k = 1;
    while !level.is_empty() {
        let remainder = |&(prefix_sum, last_coin): &Payment| {
            x - (prefix_sum + last_coin) as usize
        };
        if level.iter().any(|payment| visited[remainder(payment)]) {
            return Some(2 * k);
        }
        expand_bfs_frontier(&level, &mut visited, &mut next);
        if level.iter().any(|payment| visited[remainder(payment)]) {
            return Some(2 * k + 1);
        }
        (level, next, k) = (next, level, k + 1);
    }
    None
}
