//! The 0/1 knapsack, indexed by weight or by value.

// ANCHOR: fill_knapsack_row
/// dp[w] is the maximum value within weight w. An item is (weight, value).
pub(crate) fn fill_knapsack_row(
    items: &[(usize, u64)],
    capacity: usize,
) -> Vec<u64> {
    let mut dp = vec![0; capacity + 1];
    for &(weight, value) in items {
        // Descending, so that dp[w - weight] excludes the current item.
        for w in (weight..=capacity).rev() {
            dp[w] = dp[w].max(dp[w - weight] + value);
        }
    }
    dp
}
// ANCHOR_END: fill_knapsack_row

/// Solves the 0/1 knapsack 32 entries at a time. Copying the source entries
/// first removes the overlap that stops the compiler from vectorizing the plain
/// loop. The total value must fit in an `i32`.
pub(super) fn solve_knapsack_vectorized(
    items: &[(usize, u64)],
    capacity: usize,
) -> i32 {
    let mut dp = vec![0; capacity + 1];
    for &(weight, value) in items {
        // The entries from `block_start` up include this item.
        let mut block_start = capacity + 1;
        while block_start >= weight + 32 {
            block_start -= 32;
            let mut source = [0; 32];
            source.copy_from_slice(&dp[block_start - weight..][..32]);
            for (entry, source) in
                dp[block_start..][..32].iter_mut().zip(source)
            {
                *entry = i32::max(*entry, source + value as i32);
            }
        }
        for w in (weight..block_start).rev() {
            dp[w] = dp[w].max(dp[w - weight] + value as i32);
        }
    }
    dp[capacity]
}

// ANCHOR: solve_by_value
/// dp[v] is the minimum weight for a value of exactly v, up to capacity + 1.
pub(crate) fn fill_min_weight_row(
    items: &[(u64, usize)],
    capacity: u64,
) -> Vec<u64> {
    let total: usize = items.iter().map(|item| item.1).sum();
    let mut dp = vec![capacity + 1; total + 1];
    dp[0] = 0;
    for &(weight, value) in items {
        for v in (value..=total).rev() {
            dp[v] = dp[v].min(dp[v - value] + weight);
        }
    }
    dp
}

/// Returns the maximum value whose minimum weight is within `capacity`.
pub(crate) fn solve_by_value(items: &[(u64, usize)], capacity: u64) -> usize {
    let dp = fill_min_weight_row(items, capacity);
    let mut v = dp.len() - 1;
    while dp[v] > capacity {
        v -= 1;
    }
    v
}
// ANCHOR_END: solve_by_value
