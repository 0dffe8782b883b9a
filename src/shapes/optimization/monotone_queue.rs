//! Sliding window minimum, by a monotone queue.

use std::collections::VecDeque;

// ANCHOR: compute_min_costs
// USES: std::collections::VecDeque
/// dp[i] is the minimum cost to floor i, when a hop is at most k floors.
pub(crate) fn compute_min_costs(toll: &[i32], k: usize) -> Vec<i64> {
    let mut dp = vec![toll[0] as i64];
    let mut queue = VecDeque::from([0]); // both j and dp[j] increase along it
    for i in 1..toll.len() {
        if i - queue[0] > k {
            queue.pop_front();
        }
        dp.push(toll[i] as i64 + dp[queue[0]]);
        while queue.back().is_some_and(|&j| dp[j] >= dp[i]) {
            queue.pop_back();
        }
        queue.push_back(i);
    }
    dp
}
// ANCHOR_END: compute_min_costs
