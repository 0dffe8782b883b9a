//! The longest increasing subsequence (LIS).

// ANCHOR: compute_lis_quadratic
/// dp[i] is the length of an LIS that ends at a[i].
pub(super) fn compute_lis_quadratic(a: &[i64]) -> Vec<usize> {
    let mut dp = vec![1; a.len()];
    for i in 0..a.len() {
        for j in 0..i {
            if a[j] < a[i] {
                dp[i] = dp[i].max(dp[j] + 1);
            }
        }
    }
    dp
}
// ANCHOR_END: compute_lis_quadratic

// ANCHOR: compute_lis_lengths
/// The same lengths, in O(n log n).
pub(crate) fn compute_lis_lengths(a: &[i64]) -> Vec<usize> {
    let mut dp = Vec::new();
    let mut tails = Vec::new(); // the minimum last element, by length - 1
    for &value in a {
        // A binary search: how many tails are below this value?
        let k = tails.partition_point(|&tail| tail < value);
        if k == tails.len() {
            tails.push(value);
        } else {
            tails[k] = value;
        }
        dp.push(k + 1);
    }
    dp
}
// ANCHOR_END: compute_lis_lengths

// ANCHOR: reconstruct_lis
/// Returns an LIS, given the length dp[i] that ends at each a[i].
pub(crate) fn reconstruct_lis(a: &[i64], dp: &[usize]) -> Vec<i64> {
    let mut length = dp.iter().copied().max().unwrap_or(0);
    let mut lis = vec![0; length];
    for i in (0..a.len()).rev() {
        if dp[i] == length {
            length -= 1;
            lis[length] = a[i];
        }
    }
    lis
}
// ANCHOR_END: reconstruct_lis
