//! Counts and weights of increasing subsequences, by a Fenwick tree.

// ANCHOR: compress_coordinates
/// Replaces the smallest value by 1, the next smallest by 2, and so on.
pub(crate) fn compress_coordinates(a: &[i64]) -> Vec<usize> {
    let mut sorted: Vec<(i64, usize)> = a.iter().copied().zip(0..).collect();
    sorted.sort_unstable_by_key(|pair| pair.0);
    let (mut ranks, mut r) = (vec![0; a.len()], 0);
    for k in 0..sorted.len() {
        if k == 0 || sorted[k - 1].0 < sorted[k].0 {
            r += 1;
        }
        ranks[sorted[k].1] = r;
    }
    ranks
}
// ANCHOR_END: compress_coordinates

// ANCHOR: fenwick
/// The largest power of two that divides r.
pub(crate) fn lowbit(r: usize) -> usize {
    r & r.wrapping_neg()
}

/// The sum of the entries 1 to r.
pub(crate) fn query_prefix_sum(tree: &[u64], mut r: usize) -> u64 {
    let mut sum = 0;
    while r > 0 {
        sum += tree[r];
        r -= lowbit(r);
    }
    sum
}

/// Adds to entry r, where r is at least 1.
pub(crate) fn add_point(tree: &mut [u64], mut r: usize, amount: u64) {
    while r < tree.len() {
        tree[r] += amount;
        r += lowbit(r);
    }
}
// ANCHOR_END: fenwick

// ANCHOR: count_increasing
// USES: src/shapes/subsequence/fenwick.rs:compress_coordinates
// USES: src/shapes/subsequence/fenwick.rs:fenwick
pub(super) fn count_increasing(a: &[i64], modulus: u64) -> u64 {
    let mut tree = vec![0; a.len() + 1];
    for r in compress_coordinates(a) {
        let dp = (1 + query_prefix_sum(&tree, r - 1)) % modulus;
        add_point(&mut tree, r, dp);
    }
    query_prefix_sum(&tree, a.len()) % modulus
}
// ANCHOR_END: count_increasing

// ANCHOR: compute_max_weight
// USES: src/shapes/subsequence/fenwick.rs:compress_coordinates
// USES: src/shapes/subsequence/fenwick.rs:fenwick
pub(super) fn compute_max_weight(a: &[i64], w: &[u64]) -> u64 {
    let mut tree = vec![0; a.len() + 1]; // the maximum of each block
    let mut best = 0;
    for (i, mut r) in compress_coordinates(a).into_iter().enumerate() {
        let (mut dp, mut below) = (w[i], r - 1);
        while below > 0 {
            dp = dp.max(tree[below] + w[i]);
            below -= lowbit(below);
        }
        while r < tree.len() {
            tree[r] = dp.max(tree[r]);
            r += lowbit(r);
        }
        best = best.max(dp);
    }
    best
}
// ANCHOR_END: compute_max_weight
