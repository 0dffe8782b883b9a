use crate::{Result, limits};

/// Solves "take one or two" by bottom-up DP: whether the first player wins,
/// for each of `0..=max_coins` coins.
///
/// # Errors
/// `max_coins` exceeds [`limits::POSITIONS`].
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// let w = recurrences::coins::by_table(3);
/// assert_eq!(w, Ok(vec![false, true, true, false]));
/// ```
#[doc(alias("bottom-up DP", "tabulation"))]
pub fn by_table(max_coins: usize) -> Result<Vec<bool>> {
    limits::POSITIONS.check(max_coins)?;
    Ok(fill_win_table(max_coins))
}

// ANCHOR: fill_win_table
fn fill_win_table(max_coins: usize) -> Vec<bool> {
    let mut dp = vec![false; max_coins + 1]; // dp[n] is W(n)
    for n in 1..=max_coins {
        dp[n] = n == 1 || !dp[n - 1] || !dp[n - 2];
    }
    dp
}
// ANCHOR_END: fill_win_table
