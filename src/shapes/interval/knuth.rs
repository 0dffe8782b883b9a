//! Knuth's optimization of interval DP.

// ANCHOR: fill_knuth_table
pub(super) fn fill_knuth_table(
    n: usize,
    cost: impl Fn(usize, usize) -> u64,
) -> Vec<Vec<u64>> {
    let mut dp = vec![vec![0; n + 1]; n + 1];
    let mut opt = vec![0; n + 1]; // row i before j, row i + 1 from j on
    for i in (0..n.saturating_sub(1)).rev() {
        dp[i][i + 2] = cost(i, i + 2);
        opt[i + 2] = i + 1;
        for j in i + 3..=n {
            let (low, high) = (opt[j - 1], opt[j]);
            let mut best = u64::MAX;
            for k in low..=high {
                if dp[i][k] + dp[k][j] < best {
                    (best, opt[j]) = (dp[i][k] + dp[k][j], k);
                }
            }
            dp[i][j] = cost(i, j) + best;
        }
    }
    dp
}
// ANCHOR_END: fill_knuth_table
