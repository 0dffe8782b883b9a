use std::collections::VecDeque;

use crate::{Result, hanoi::validation, limits};

/// Returns the exact minimum number of moves, by breadth-first search.
///
/// # Errors
/// `pegs` is below 3, or an argument exceeds [`DISCS`](crate::limits::DISCS) or
/// [`PEGS`](crate::limits::PEGS). Also if pⁿ⁺¹ exceeds [`limits::SEARCH`].
///
/// # Complexity
/// O(pⁿ n p) time, O(pⁿ) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::by_search(5, 4), Ok(13));
/// ```
#[doc(alias("BFS", "brute force"))]
pub fn by_search(discs: u64, pegs: u64) -> Result<u64> {
    validation::validate_sizes(discs, pegs)?;
    limits::SEARCH.check(pegs.saturating_pow(discs.min(64) as u32 + 1))?;
    Ok(run_bfs(discs as u32, pegs as usize).into())
}

// ANCHOR: run_bfs
// USES: std::collections::VecDeque
/// The minimum number of moves for n discs on p pegs.
/// A state is a number in base p: each digit is one disc's peg.
fn run_bfs(n: u32, p: usize) -> u32 {
    let goal = p.pow(n) - 1; // every disc on the last peg
    let mut visited = vec![false; goal + 1];
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        if state == goal {
            return distance;
        }
        let mut blocked = vec![false; p]; // pegs that hold a smaller disc
        for disc in 0..n {
            let weight = p.pow(disc);
            let from = state / weight % p; // this disc's digit
            if blocked[from] {
                continue;
            }
            blocked[from] = true; // which also rules out staying put
            for (to, &is_blocked) in blocked.iter().enumerate() {
                // The same state, with that digit replaced.
                let next = state - from * weight + to * weight;
                if !is_blocked && !visited[next] {
                    visited[next] = true;
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
    unreachable!("three pegs are enough to move any tower")
}
// ANCHOR_END: run_bfs
