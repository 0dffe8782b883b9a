//! Rerooting: an answer for every root, in two passes.

// ANCHOR: compute_distance_sums
/// Size(v) and Total(v), for every node v.
pub(crate) fn compute_distance_sums(
    order: &[usize],
    parent: &[usize],
) -> (Vec<u64>, Vec<u64>) {
    let n = order.len();
    let (mut size, mut total) = (vec![1; n + 1], vec![0; n + 1]);
    for &c in order[1..].iter().rev() {
        size[parent[c]] += size[c];
        total[1] += size[c];
    }
    for &c in &order[1..] {
        total[c] = total[parent[c]] + n as u64 - 2 * size[c];
    }
    (size, total)
}
// ANCHOR_END: compute_distance_sums

// ANCHOR: count_connected_sets
/// Counts the connected sets that contain each node, modulo m.
pub(crate) fn count_connected_sets(
    order: &[usize],
    parent: &[usize],
    m: u64,
) -> Vec<u64> {
    let n = order.len();
    let (mut down, mut suffix) = (vec![1; n + 1], vec![1; n + 1]);
    for &c in order[1..].iter().rev() {
        let p = parent[c];
        suffix[c] = down[p]; // so far, only the children of p after c
        down[p] = down[p] * (1 + down[c]) % m;
    }
    let (mut up, mut prefix) = (vec![0; n + 1], vec![1; n + 1]);
    for &c in &order[1..] {
        let p = parent[c]; // prefix[p] covers the children of p before c
        up[c] = (1 + up[p]) * prefix[p] % m * suffix[c] % m;
        prefix[p] = prefix[p] * (1 + down[c]) % m;
    }
    (1..=n).map(|v| down[v] * (1 + up[v]) % m).collect()
}
// ANCHOR_END: count_connected_sets
