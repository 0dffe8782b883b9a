//! Path splicing: exactly k segments, even when no penalty gives exactly k.

use super::partition::Pieces;

/// The crossover of two ascending lists of stops.
///
/// # Panics
/// Unless `a.len() + d <= b.len()`.
///
/// # Complexity
/// O(`a.len()`) time.
///
/// # Details
// ANCHOR: swap_suffixes
/// Returns the first t with `b[t + d] <= a[t]`, or `a.len()` if none has it.
pub fn find_crossover(a: &[usize], b: &[usize], d: usize) -> usize {
    assert!(a.len() + d <= b.len(), "b has fewer than d = {d} extra stops");
    let mut t = 0;
    while t < a.len() && b[t + d] > a[t] {
        t += 1;
    }
    t
}

/// Returns two plans, with d stops more than `a` and d stops fewer than `b`.
/// Panics unless `a.len() + d <= b.len()`.
pub fn swap_suffixes(a: &[usize], b: &[usize], d: usize) -> [Vec<usize>; 2] {
    let t = find_crossover(a, b, d);
    [[&b[..t + d], &a[t..]].concat(), [&a[..t], &b[t + d..]].concat()]
}
// ANCHOR_END: swap_suffixes

/// Path splicing, for a Monge cost.
///
/// # Panics
/// Unless `a` has at most k segments, and `b` at least k.
///
/// # Complexity
/// O(n) time.
///
/// # Details
// ANCHOR: splice_partitions
// USES: src/elevator/partition.rs:partition
// USES: src/elevator/splice.rs:swap_suffixes
/// Returns the optimal k segments, given `a` and `b` both optimal at `penalty`.
pub fn splice_partitions(
    k: usize,
    a: &Pieces,
    b: &Pieces,
    penalty: i128,
) -> Pieces {
    let d = k.checked_sub(a.ends.len()).expect("a has more than k segments");
    let [ends, _] = swap_suffixes(&a.ends, &b.ends, d);
    Pieces { ends, total: a.total - penalty * d as i128 }
}
// ANCHOR_END: splice_partitions
