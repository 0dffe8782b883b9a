//! Permutation DP: counts permutations by the rank of the last element.

// ANCHOR: count_by_last_rank
/// The last row of A, modulo p. A sign is `b'<'` or `b'>'`.
pub(crate) fn count_by_last_rank(signs: &[u8], p: u64) -> Vec<u64> {
    let mut dp = vec![1];
    for &sign in signs {
        let i = dp.len();
        let mut prefix = vec![0; i + 1]; // prefix[r] is the sum of dp[..r]
        for r in 0..i {
            prefix[r + 1] = (prefix[r] + dp[r]) % p;
        }
        dp.push(0);
        for r in 0..=i {
            dp[r] = match sign {
                b'<' => prefix[r],
                _ => (prefix[i] + p - prefix[r]) % p,
            };
        }
    }
    dp
}
// ANCHOR_END: count_by_last_rank
