//! Subtraction games by pull DP, one position at a time.

/// Solves a subtraction game: whether the player to move wins, for each of
/// `0..=max_coins` coins. Every element of `moves` must be positive.
///
/// # Complexity
/// O(nk) time for k moves, O(n) memory.
///
/// # Examples
/// ```
/// let dp = recurrences::coins::subtraction::compute_outcomes(&[2, 3], 5);
/// assert_eq!(dp, [false, false, true, true, true, false]);
/// ```
// ANCHOR: compute_outcomes
pub fn compute_outcomes(moves: &[usize], max_coins: usize) -> Vec<bool> {
    let mut dp = vec![false; max_coins + 1];
    for n in 1..=max_coins {
        for &t in moves {
            if t <= n && !dp[n - t] {
                dp[n] = true;
                break;
            }
        }
    }
    dp
}
// ANCHOR_END: compute_outcomes

/// Returns the first of `moves` that wins from `n` coins, if any.
///
/// # Panics
/// May panic unless `dp` holds the outcome of every position below `n`.
///
/// # Complexity
/// O(k) for k moves.
// ANCHOR: find_winning_move
pub fn find_winning_move(
    moves: &[usize],
    dp: &[bool],
    n: usize,
) -> Option<usize> {
    moves.iter().copied().find(|&t| t <= n && !dp[n - t])
}
// ANCHOR_END: find_winning_move
