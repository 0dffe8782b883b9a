//! The Josephus problem: children 1 to n stand in a circle, and every second
//! one is removed, starting with child 2.

use crate::{Error, Result};

/// Returns the last child left in a circle of `child_count`.
///
/// # Errors
/// If `child_count` is 0.
///
/// # Complexity
/// O(1).
#[doc(alias = "josephus")]
pub fn find_josephus_survivor(child_count: u64) -> Result<u64> {
    check_circle_size(child_count)?;
    Ok(find_survivor(child_count))
}

/// Returns the `k`-th child to be removed from a circle of `child_count`.
/// Children and removals are both numbered from 1.
///
/// # Errors
/// If `child_count` is 0, or `k` is outside `1..=child_count`.
///
/// # Complexity
/// O(log `child_count`).
///
/// ```
/// assert_eq!(recurrences::solving::find_josephus_removed(7, 4), Ok(1));
/// ```
#[doc(alias = "josephus_permutation")]
pub fn find_josephus_removed(child_count: u64, k: u64) -> Result<u64> {
    check_circle_size(child_count)?;
    if !(1..=child_count).contains(&k) {
        let requirement =
            format!("must be from 1 to child_count = {child_count}");
        return Err(Error::invalid_argument("k", k, requirement));
    }
    Ok(find_removed(child_count, k))
}

fn check_circle_size(child_count: u64) -> Result<()> {
    if child_count == 0 {
        let requirement = "must be at least 1";
        return Err(Error::invalid_argument("child_count", 0, requirement));
    }
    Ok(())
}

// ANCHOR: find_survivor
/// Returns J(n), for n >= 1.
fn find_survivor(n: u64) -> u64 {
    let l = n - (1 << n.ilog2());
    2 * l + 1
}
// ANCHOR_END: find_survivor

// ANCHOR: find_removed
/// Returns the k-th child to leave a circle of n, for 1 <= k <= n.
fn find_removed(n: u64, k: u64) -> u64 {
    let half = n / 2;
    if k <= half {
        2 * k
    } else if n % 2 == 0 {
        2 * find_removed(half, k - half) - 1
    } else if k == half + 1 {
        1
    } else {
        2 * find_removed(half, k - half - 1) + 1
    }
}
// ANCHOR_END: find_removed
