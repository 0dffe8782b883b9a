//! Interval DP: splitting an array into single elements.

// ANCHOR: make_range_sum
/// Returns a function that gives the sum of row[i..j] in O(1).
pub(crate) fn make_range_sum(row: &[u64]) -> impl Fn(usize, usize) -> u64 {
    let mut prefix = vec![0; row.len() + 1]; // prefix[i] sums row[..i]
    for i in 0..row.len() {
        prefix[i + 1] = prefix[i] + row[i];
    }
    move |i, j| prefix[j] - prefix[i]
}
// ANCHOR_END: make_range_sum

// ANCHOR: fill_interval_table
/// dp[i][j] is the minimum cost of splitting i..j into single elements.
pub(crate) fn fill_interval_table(
    n: usize,
    cost: impl Fn(usize, usize) -> u64,
) -> Vec<Vec<u64>> {
    let mut dp = vec![vec![0; n + 1]; n + 1];
    for length in 2..=n {
        for i in 0..=n - length {
            let j = i + length;
            let mut best = u64::MAX;
            for k in i + 1..j {
                best = best.min(dp[i][k] + dp[k][j]);
            }
            dp[i][j] = cost(i, j) + best;
        }
    }
    dp
}
// ANCHOR_END: fill_interval_table
