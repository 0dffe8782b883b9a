//! A segment tree with point updates and range-maximum queries.

// ANCHOR: segment_tree
/// Sets entry i. With n entries, `tree` has length 2n, and its leaf is n + i.
pub(crate) fn set_point(tree: &mut [u32], i: usize, value: u32) {
    let mut v = tree.len() / 2 + i;
    tree[v] = value;
    while v > 1 {
        v /= 2;
        tree[v] = tree[2 * v].max(tree[2 * v + 1]);
    }
}

/// The maximum of the entries l..r, or 0 if that range is empty.
pub(crate) fn query_max(tree: &[u32], l: usize, r: usize) -> u32 {
    let n = tree.len() / 2;
    let (mut l, mut r, mut max) = (n + l, n + r, 0);
    while l < r {
        if l % 2 == 1 {
            max = max.max(tree[l]);
            l += 1;
        }
        if r % 2 == 1 {
            r -= 1;
            max = max.max(tree[r]);
        }
        (l, r) = (l / 2, r / 2);
    }
    max
}
// ANCHOR_END: segment_tree

// ANCHOR: fill_flat_tree
// USES: src/shapes/subsequence/segment_tree.rs:segment_tree
/// Entry x is the length of a longest flat subsequence that ends with value x.
/// Every value must be below n, a power of two.
pub(crate) fn fill_flat_tree(a: &[usize], k: usize, n: usize) -> Vec<u32> {
    let mut tree = vec![0; 2 * n];
    for &x in a {
        let best = query_max(&tree, x.saturating_sub(k), n.min(x + k + 1));
        set_point(&mut tree, x, best + 1);
    }
    tree
}
// ANCHOR_END: fill_flat_tree
