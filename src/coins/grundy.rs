//! Sums of subtraction games, by the Sprague–Grundy theorem.

/// Returns the Grundy values of `0..=max_coins` coins in a subtraction game.
/// Every element of `moves` must be positive.
///
/// # Complexity
/// O(nk) time for k moves, O(n + k) memory.
///
/// # Examples
/// ```
/// let g = recurrences::coins::grundy::compute_grundy_values(&[1, 3, 4], 7);
/// assert_eq!(g, [0, 1, 0, 1, 2, 3, 2, 0]);
/// ```
#[doc(alias("mex", "SG function"))]
// ANCHOR: compute_grundy_values
pub fn compute_grundy_values(moves: &[usize], max_coins: usize) -> Vec<u32> {
    let mut g = vec![0; max_coins + 1];
    // seen[v] == n means that some move from n coins reaches the value v.
    let mut seen = vec![0; moves.len() + 1];
    for n in 1..=max_coins {
        for &t in moves {
            if t <= n {
                seen[g[n - t] as usize] = n;
            }
        }
        let mut mex = 0;
        while seen[mex] == n {
            mex += 1;
        }
        g[n] = mex as u32;
    }
    g
}
// ANCHOR_END: compute_grundy_values

/// Returns a winning move on several heaps, as (heap index, coins to take).
///
/// # Panics
/// If `g` does not hold the Grundy values up to the largest heap.
///
/// # Complexity
/// O(hk) for h heaps and k moves.
// ANCHOR: find_winning_move
pub fn find_winning_move(
    moves: &[usize],
    g: &[u32],
    heaps: &[usize],
) -> Option<(usize, usize)> {
    let mut nim_sum = 0;
    for &n in heaps {
        nim_sum ^= g[n];
    }
    for (i, &n) in heaps.iter().enumerate() {
        for &t in moves {
            if t <= n && g[n - t] == (g[n] ^ nim_sum) {
                return Some((i, t)); // take t coins from heap i
            }
        }
    }
    None
}
// ANCHOR_END: find_winning_move
