//! Sequence alignment: the state is a prefix of each of two sequences.

pub(crate) mod edit_distance;
pub(crate) mod lcs;
mod myers;

use crate::{Result, limits};

/// Returns the edit (Levenshtein) distance: the fewest insertions, deletions
/// and replacements of one byte that turn `from` into `to`.
///
/// # Errors
/// The input exceeds [`limits::LIST`] or [`limits::LETTER_PAIRS`].
///
/// # Complexity
/// O(n · m / 64 + n + m) time, O(min(n, m)) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::edit_distance(b"STONE", b"TOWER"), Ok(3));
/// ```
#[doc(alias = "Levenshtein")]
#[doc(alias = "Myers")]
pub fn edit_distance(from: &[u8], to: &[u8]) -> Result<usize> {
    let (short, long) = order_by_length(from, to)?;
    limits::LETTER_PAIRS.check(short.len() as u64 * long.len() as u64)?;
    Ok(myers::compute_myers_distance(long, short))
}

/// Returns the edit distance, by the full DP table.
///
/// # Errors
/// The input exceeds [`limits::LIST`] or [`limits::PREFIX_PAIRS`].
///
/// # Complexity
/// O(n · m) time and memory.
#[doc(alias = "Wagner-Fischer")]
pub fn edit_distance_by_table(from: &[u8], to: &[u8]) -> Result<usize> {
    let (short, long) = check_table_size(from, to)?;
    Ok(edit_distance::fill_edit_table(short, long)[short.len()][long.len()]
        as usize)
}

/// Returns a longest common subsequence (LCS) of `a` and `b`.
///
/// # Errors
/// The input exceeds [`limits::LIST`] or [`limits::PREFIX_PAIRS`].
///
/// # Complexity
/// O(n · m) time and memory.
///
/// # Examples
/// ```
/// let common = recurrences::shapes::longest_common(&[3, 1, 2], &[1, 2, 3]);
/// assert_eq!(common, Ok(vec![1, 2]));
/// ```
#[doc(alias = "LCS")]
#[doc(alias = "longest common subsequence")]
pub fn longest_common(a: &[i64], b: &[i64]) -> Result<Vec<i64>> {
    let (short, long) = check_table_size(a, b)?;
    let table = lcs::fill_lcs_table(short, long);
    Ok(lcs::reconstruct_lcs(short, long, &table))
}

/// Returns the shorter list, then the longer.
fn order_by_length<'a, T>(
    a: &'a [T],
    b: &'a [T],
) -> Result<(&'a [T], &'a [T])> {
    limits::LIST.check(a.len().max(b.len()))?;
    Ok(if a.len() <= b.len() { (a, b) } else { (b, a) })
}

fn check_table_size<'a, T>(
    a: &'a [T],
    b: &'a [T],
) -> Result<(&'a [T], &'a [T])> {
    let pairs = (a.len() as u128 + 1) * (b.len() as u128 + 1);
    limits::PREFIX_PAIRS.check(pairs)?;
    order_by_length(a, b)
}
