//! Tree knapsack, with each merge bounded by the subtree sizes.

use super::run_vectorized;
use crate::shapes::tree::{rooting, validate_and_root_tree};
use crate::{Error, Result, limits};

#[inline(always)]
// ANCHOR: merge_subtrees
/// Entry j is the maximum value of j + 1 connected nodes that include the root,
/// up to k nodes. `order` starts at the root, and lists parents first.
pub(crate) fn merge_subtrees(
    order: &[usize],
    parent: &[usize],
    value: &[i64],
    k: usize,
) -> Vec<i64> {
    let mut dp: Vec<Vec<i64>> = value.iter().map(|&x| vec![x]).collect();
    for &c in order[1..].iter().rev() {
        let child = std::mem::take(&mut dp[c]);
        let old = &dp[parent[c]];
        let mut new = vec![i64::MIN; k.min(old.len() + child.len())];
        new[..old.len()].copy_from_slice(old); // Take nothing from the child.
        for (i, &base) in old.iter().enumerate() {
            // Entry j of the child's row goes with entry i + j + 1.
            for (best, &gain) in new[i + 1..].iter_mut().zip(&child) {
                *best = (*best).max(base + gain);
            }
        }
        dp[parent[c]] = new;
    }
    dp.swap_remove(order[0])
}
// ANCHOR_END: merge_subtrees

/// Returns the maximum total value of exactly `k` connected nodes that include
/// node 1. The tree's nodes are `1..=n`, and node v has the value `values[v - 1]`.
///
/// # Errors
/// `edges` is not a tree on `1..=n`, `k` is not in `1..=n`, or the input exceeds
/// [`limits::LIST`] or [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(nk) time, O(n) memory.
///
/// # Examples
/// ```
/// use recurrences::advanced::solve_tree_knapsack;
///
/// let edges = [(1, 2), (1, 3), (3, 4)];
/// assert_eq!(solve_tree_knapsack(&[1, 5, 0, 9], &edges, 3), Ok(10));
/// ```
#[doc(alias("tree knapsack", "dependent knapsack"))]
pub fn solve_tree_knapsack(
    values: &[i32],
    edges: &[(usize, usize)],
    k: usize,
) -> Result<i64> {
    let n = values.len();
    limits::LIST.check(n)?;
    if !(1..=n).contains(&k) {
        let requirement = format!("must be from 1 to values.len() = {n}");
        return Err(Error::invalid_argument("k", k, requirement));
    }
    limits::TABLE_STEPS.check(n as u64 * k as u64)?;
    let (order, parent) =
        validate_and_root_tree(n, edges, rooting::root_tree_by_leaf_removal)?;
    let values: Vec<i64> =
        [0].iter().chain(values).map(|&x| x.into()).collect();
    Ok(run_vectorized(
        #[inline(always)]
        || merge_subtrees(&order, &parent, &values, k)[k - 1],
    ))
}
