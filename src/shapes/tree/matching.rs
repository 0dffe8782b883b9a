//! Tree DP: the maximum matching of a tree.

// ANCHOR: compute_matching
/// Free(v) and Best(v), for every node v.
pub(crate) fn compute_matching(
    order: &[usize],
    parent: &[usize],
) -> (Vec<u32>, Vec<u32>) {
    let mut free = vec![0; parent.len()];
    let mut best = vec![0; parent.len()];
    let mut gain = vec![0; parent.len()];
    for &v in order.iter().rev() {
        // Every child of v is done. Finish v, and push to its parent.
        best[v] = free[v] + gain[v];
        let p = parent[v];
        free[p] += best[v];
        gain[p] = gain[p].max(1 + free[v] - best[v]);
    }
    (free, best)
}
// ANCHOR_END: compute_matching
