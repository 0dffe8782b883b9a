//! Counting perfect matchings of a bipartite graph by bitmask DP.

// ANCHOR: count_matchings
/// Counts assignments modulo p. Person i may take job j if `allowed[i][j]`.
pub(crate) fn count_matchings(allowed: &[Vec<bool>], p: u64) -> u64 {
    let n = allowed.len();
    let mut dp = vec![0; 1 << n];
    dp[0] = 1;
    for mask in 1..dp.len() {
        let j = mask.count_ones() as usize - 1; // the last job that mask fills
        for i in 0..n {
            if mask & (1 << i) != 0 && allowed[i][j] {
                dp[mask] += dp[mask ^ (1 << i)];
            }
        }
        dp[mask] %= p;
    }
    dp[(1 << n) - 1]
}
// ANCHOR_END: count_matchings
