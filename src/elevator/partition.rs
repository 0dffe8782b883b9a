//! A partition into segments: the result of every algorithm for a general cost.

// ANCHOR: partition
/// A partition of `0..n` into segments, with its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The end of each segment, ascending. The last is n.
    pub ends: Vec<usize>,
    /// The sum of the segments' costs, without penalties.
    pub total: i128,
}

/// Follows `opt` back from n, and subtracts the penalties from the cost.
pub(super) fn reconstruct_partition(
    opt: &[usize],
    penalized_cost: i128,
    penalty: i128,
) -> Pieces {
    let mut ends = Vec::new();
    let mut i = opt.len() - 1;
    while i > 0 {
        ends.push(i);
        i = opt[i];
    }
    ends.reverse();
    Pieces { total: penalized_cost - penalty * ends.len() as i128, ends }
}
// ANCHOR_END: partition

// ANCHOR: evaluate_partition
// USES: src/elevator/partition.rs:partition
/// Returns the partition that has these `ends`, with its cost.
pub(super) fn evaluate_partition(
    ends: Vec<usize>,
    cost: impl Fn(usize, usize) -> i64,
) -> Pieces {
    let (mut total, mut p) = (0, 0);
    for &i in &ends {
        total += cost(p, i) as i128;
        p = i;
    }
    Pieces { ends, total }
}
// ANCHOR_END: evaluate_partition
