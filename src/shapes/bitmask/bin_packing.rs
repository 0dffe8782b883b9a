//! Bin packing by bitmask DP.

// ANCHOR: fill_rides_table
/// The pair (rides, load of the last) after someone of weight w boards.
pub(crate) fn add_person(
    (rides, load): (u32, u32),
    w: u32,
    x: u32,
) -> (u32, u32) {
    if load + w <= x { (rides, load + w) } else { (rides + 1, w) }
}

/// dp[mask] is the minimum (rides, load), compared lexicographically.
pub(crate) fn fill_rides_table(w: &[u32], x: u32) -> Vec<(u32, u32)> {
    let mut dp = vec![(u32::MAX, 0); 1 << w.len()];
    dp[0] = (1, 0);
    for mask in 1..dp.len() {
        for i in 0..w.len() {
            if mask & (1 << i) != 0 {
                dp[mask] =
                    dp[mask].min(add_person(dp[mask ^ (1 << i)], w[i], x));
            }
        }
    }
    dp
}
// ANCHOR_END: fill_rides_table

/// Returns the minimum number of rides for a nonempty `w`. Some optimal order
/// starts with person 0, which halves the table. Each pair is packed in one
/// word, and the inner loop visits only the set bits of `mask`.
pub(crate) fn count_min_bins_with_packed_state(w: &[u32], x: u32) -> u32 {
    const RIDE: u64 = 1 << 32; // a pair is rides * RIDE + load
    let (first, others) = (w[0] as u64, &w[1..]);
    let mut dp = vec![RIDE + first; 1 << others.len()];
    for mask in 1..dp.len() {
        let (mut min_pair, mut remaining) = (u64::MAX, mask);
        while remaining != 0 {
            let i = remaining.trailing_zeros() as usize;
            remaining &= remaining - 1;
            let (pair, w) = (dp[mask ^ (1 << i)], others[i] as u64);
            let fits = pair % RIDE + w <= x as u64;
            let next_ride = (pair / RIDE + 1) * RIDE;
            min_pair = min_pair.min(w + if fits { pair } else { next_ride });
        }
        dp[mask] = min_pair;
    }
    (dp[dp.len() - 1] / RIDE) as u32
}
