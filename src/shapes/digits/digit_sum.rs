//! Digit DP over the digit sum modulo a divisor.

// ANCHOR: count_prefixes_by_sum
/// dp[r][tight] counts, modulo p, the prefixes as long as `bound` whose digit
/// sum is r modulo d.
pub(crate) fn count_prefixes_by_sum(
    bound: &[usize],
    d: usize,
    p: u64,
) -> Vec<[u64; 2]> {
    let mut dp = vec![[0; 2]; d];
    dp[0][1] = 1; // the empty prefix is tight
    for &limit in bound {
        let mut next = vec![[0; 2]; d];
        for r in 0..d {
            for tight in [false, true] {
                for digit in 0..=if tight { limit } else { 9 } {
                    let next_tight = tight && digit == limit;
                    let entry = &mut next[(r + digit) % d][next_tight as usize];
                    *entry = (*entry + dp[r][tight as usize]) % p;
                }
            }
        }
        dp = next;
    }
    dp
}
// ANCHOR_END: count_prefixes_by_sum
