//! A lazy segment tree with range addition and a global maximum.

use std::ops::Range;

// ANCHOR: add_range
// USES: std::ops::Range
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub(crate) lazy: i64,
    pub(crate) max: i64,
}

/// Adds to the entries in `range`, within node v, which covers `span`.
pub(crate) fn add_range(
    tree: &mut [Node],
    (v, span): (usize, Range<usize>),
    range: &Range<usize>,
    amount: i64,
) {
    if range.start <= span.start && span.end <= range.end {
        tree[v].lazy += amount;
        tree[v].max += amount;
    } else if range.start < span.end && span.start < range.end {
        let mid = (span.start + span.end) / 2;
        add_range(tree, (2 * v, span.start..mid), range, amount);
        add_range(tree, (2 * v + 1, mid..span.end), range, amount);
        tree[v].max = tree[v].lazy + tree[2 * v].max.max(tree[2 * v + 1].max);
    }
}
// ANCHOR_END: add_range

// ANCHOR: sweep_requests
// USES: src/shapes/optimization/lazy_segment_tree.rs:add_range
/// The tree of row `last_floor` of n. A request is `(low, high, payment)`.
pub(crate) fn sweep_requests(
    n: usize,
    requests: &[(usize, usize, i32)],
    last_floor: usize,
) -> Vec<Node> {
    let mut ending = vec![vec![]; n + 1];
    for &(low, high, payment) in requests {
        ending[high].push((low, payment as i64));
    }
    let mut tree = vec![Node::default(); 2 * (n + 1).next_power_of_two()];
    for i in 1..=last_floor {
        let best = tree[1].max;
        add_range(&mut tree, (1, 0..n + 1), &(i..i + 1), best);
        for &(low, payment) in &ending[i] {
            add_range(&mut tree, (1, 0..n + 1), &(low..i + 1), payment);
        }
    }
    tree
}
// ANCHOR_END: sweep_requests
