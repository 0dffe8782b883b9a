//! Prefix-prefix optimization of a transition that sums a range.

// ANCHOR: count_distributions
/// dp[j] is W(n, j) modulo p. Player i may get up to `limits[i]` coins.
pub(crate) fn count_distributions(
    limits: &[usize],
    k: usize,
    p: u64,
) -> Vec<u64> {
    let mut dp = vec![0; k + 1];
    dp[0] = 1;
    let mut prefix = vec![0; k + 2]; // prefix[j] is the sum of dp[..j]
    for &a in limits {
        for j in 0..=k {
            prefix[j + 1] = (prefix[j] + dp[j]) % p;
        }
        for j in 0..=k {
            dp[j] = (prefix[j + 1] + p - prefix[j - a.min(j)]) % p;
        }
    }
    dp
}
// ANCHOR_END: count_distributions
