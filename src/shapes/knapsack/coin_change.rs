//! Minimum coin change, by the plain DP table.

// ANCHOR: fill_coin_table
/// dp[t] is the minimum number of coins that sum to t, or x + 1 if none do.
pub(crate) fn fill_coin_table(coins: &[usize], x: usize) -> Vec<usize> {
    let mut dp = vec![x + 1; x + 1];
    dp[0] = 0;
    for t in 1..=x {
        for &c in coins {
            if c <= t {
                dp[t] = dp[t].min(dp[t - c] + 1);
            }
        }
    }
    dp
}
// ANCHOR_END: fill_coin_table
