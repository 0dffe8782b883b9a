//! The maximum subarray sum as a monoid in a segment tree.

use std::ops::Range;

use super::check_index;
use crate::{Error, Result, limits};

// ANCHOR: combine_nodes
/// A range's sum, and its maximum prefix, suffix and subarray sums.
/// Those three may be empty, so the default is the empty range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Node {
    pub(crate) sum: i64,
    pub(crate) prefix: i64,
    pub(crate) suffix: i64,
    pub(crate) best: i64,
}

pub(crate) fn make_leaf(x: i64) -> Node {
    Node { sum: x, prefix: x.max(0), suffix: x.max(0), best: x.max(0) }
}

pub(crate) fn combine_nodes(a: Node, b: Node) -> Node {
    Node {
        sum: a.sum + b.sum,
        prefix: a.prefix.max(a.sum + b.prefix),
        suffix: b.suffix.max(a.suffix + b.sum),
        best: a.best.max(b.best).max(a.suffix + b.prefix),
    }
}
// ANCHOR_END: combine_nodes

// ANCHOR: segment_tree
// USES: src/advanced/max_subarray.rs:combine_nodes
/// Sets entry i. With n entries, `tree` has length 2n, and its leaf is n + i.
fn set_leaf(tree: &mut [Node], i: usize, x: i64) {
    let mut v = tree.len() / 2 + i;
    tree[v] = make_leaf(x);
    while v > 1 {
        v /= 2;
        tree[v] = combine_nodes(tree[2 * v], tree[2 * v + 1]);
    }
}

/// Combines the entries l..r, from left to right.
fn query_range(tree: &[Node], l: usize, r: usize) -> Node {
    let (mut l, mut r) = (tree.len() / 2 + l, tree.len() / 2 + r);
    let (mut left, mut right) = (Node::default(), Node::default());
    while l < r {
        if l % 2 == 1 {
            left = combine_nodes(left, tree[l]);
            l += 1;
        }
        if r % 2 == 1 {
            r -= 1;
            right = combine_nodes(tree[r], right);
        }
        (l, r) = (l / 2, r / 2);
    }
    combine_nodes(left, right)
}
// ANCHOR_END: segment_tree

/// An array with point updates, and queries for the maximum subarray sum within
/// a range. The subarray may be empty.
///
/// # Complexity
/// O(n) to build, and O(log n) for each update or query.
///
/// # Examples
/// ```
/// let mut tree = recurrences::advanced::MaxSubarrayTree::new(&[3, -5, 4])?;
/// assert_eq!(tree.query_max_sum(0..3)?, 4);
/// tree.set_value(1, -1)?;
/// assert_eq!(tree.query_max_sum(0..3)?, 6);
/// # Ok::<(), recurrences::Error>(())
/// ```
#[doc(alias("dynamic DP", "segment tree DP"))]
#[derive(Clone, Debug)]
pub struct MaxSubarrayTree {
    pub(crate) nodes: Vec<Node>,
}

impl MaxSubarrayTree {
    /// Builds the tree of `values`.
    ///
    /// # Errors
    /// `values` exceeds [`limits::LIST`].
    pub fn new(values: &[i32]) -> Result<Self> {
        limits::LIST.check(values.len())?;
        let mut nodes = vec![Node::default(); values.len()];
        nodes.extend(values.iter().map(|&x| make_leaf(x.into())));
        for v in (1..values.len()).rev() {
            nodes[v] = combine_nodes(nodes[2 * v], nodes[2 * v + 1]);
        }
        Ok(Self { nodes })
    }

    /// Sets the entry at `index` to `value`.
    ///
    /// # Errors
    /// `index` is out of bounds.
    pub fn set_value(&mut self, index: usize, value: i32) -> Result<()> {
        check_index("index", index, self.nodes.len() / 2)?;
        set_leaf(&mut self.nodes, index, value.into());
        Ok(())
    }

    /// Returns the maximum sum of a subarray within `range`.
    ///
    /// # Errors
    /// `range` is reversed or out of bounds.
    pub fn query_max_sum(&self, range: Range<usize>) -> Result<i64> {
        check_range(&range, self.nodes.len() / 2)?;
        Ok(query_range(&self.nodes, range.start, range.end).best)
    }
}

fn check_range(range: &Range<usize>, length: usize) -> Result<()> {
    if range.start > range.end || range.end > length {
        return Err(Error::invalid_argument(
            "range",
            format!("{range:?}"),
            format!("must satisfy start <= end <= {length}"),
        ));
    }
    Ok(())
}

/// Returns the maximum subarray sum within each of `ranges`, for an array that
/// does not change. The subarray may be empty.
///
/// This is a disjoint sparse table of the prefix sums, built one level at a time.
/// A range belongs to the level at which its ends are in adjacent blocks, and is
/// then one suffix of a block and one prefix of the next.
///
/// # Errors
/// A range is reversed or out of bounds, or `values` exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n log n + q) time and O(n + q) memory, for q ranges.
///
/// # Examples
/// ```
/// use recurrences::advanced::compute_max_subarray_sums;
///
/// let sums = compute_max_subarray_sums(&[3, -1, 4], &[0..3, 1..2]);
/// assert_eq!(sums, Ok(vec![6, 0]));
/// ```
#[doc(alias("disjoint sparse table", "Kadane"))]
pub fn compute_max_subarray_sums(
    values: &[i32],
    ranges: &[Range<usize>],
) -> Result<Vec<i64>> {
    limits::LIST.check(values.len())?;
    let mut queries_by_level = vec![vec![]; usize::BITS as usize];
    for (query, range) in ranges.iter().enumerate() {
        check_range(range, values.len())?;
        if let Some(level) = (range.start ^ range.end).checked_ilog2() {
            queries_by_level[level as usize].push(query);
        }
    }
    let mut prefix_sums = vec![0; values.len() + 1];
    for (i, &value) in values.iter().enumerate() {
        prefix_sums[i + 1] = prefix_sums[i] + i64::from(value);
    }
    // The minimum prefix sum up to the end of an even block, or the maximum from
    // the start of an odd block; and the maximum subarray sum in that span.
    let mut table = vec![(0, 0); prefix_sums.len()];
    let mut answers = vec![0; ranges.len()];
    for (level, queries) in queries_by_level.iter().enumerate() {
        if queries.is_empty() {
            continue;
        }
        let blocks =
            table.chunks_mut(1 << level).zip(prefix_sums.chunks(1 << level));
        for (block, (entries, sums)) in blocks.enumerate() {
            let (mut min, mut max, mut best) = (i64::MAX, i64::MIN, 0);
            let entries = entries.iter_mut().zip(sums);
            if block % 2 == 0 {
                for (entry, &sum) in entries.rev() {
                    (min, max) = (min.min(sum), max.max(sum));
                    best = best.max(max - sum);
                    *entry = (min, best);
                }
            } else {
                for (entry, &sum) in entries {
                    (min, max) = (min.min(sum), max.max(sum));
                    best = best.max(sum - min);
                    *entry = (max, best);
                }
            }
        }
        for &query in queries {
            let (min, left_best) = table[ranges[query].start];
            let (max, right_best) = table[ranges[query].end];
            answers[query] = (max - min).max(left_best).max(right_best);
        }
    }
    Ok(answers)
}
