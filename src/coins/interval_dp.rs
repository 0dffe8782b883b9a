use crate::{Result, coins::Score, limits};

/// Solves the removal game, in which a move takes a coin from either end, by
/// interval DP. [`crate::coins::either_end`] takes linear time.
///
/// # Errors
/// `values.len()` exceeds [`limits::INTERVAL_COINS`].
///
/// # Complexity
/// O(n²) time, O(n) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::coins::by_intervals(&[2, 1, 4, 3]).unwrap().first, 6);
/// ```
#[doc(alias("interval DP", "range DP"))]
pub fn by_intervals(values: &[i64]) -> Result<Score> {
    limits::INTERVAL_COINS.check(values.len())?;
    Score::from_solver(values, solve_either_end)
}

// ANCHOR: solve_either_end
/// The first player's score difference under optimal play.
fn solve_either_end(values: &[i64]) -> i128 {
    let (n, a) = (values.len(), |i: usize| values[i] as i128);
    // dp[j] holds V(i + 1, j) until it is overwritten with V(i, j).
    let mut dp = vec![0; n + 1];
    for i in (0..n).rev() {
        for j in i + 1..=n {
            dp[j] = (a(i) - dp[j]).max(a(j - 1) - dp[j - 1]);
        }
    }
    dp[n]
}
// ANCHOR_END: solve_either_end
