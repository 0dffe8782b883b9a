//! The slope trick: a convex function stored as its breakpoints.

use std::collections::BinaryHeap;

use crate::{Result, limits};

// ANCHOR: run_slope_trick
// USES: std::collections::BinaryHeap
/// Returns the minimum cost to make `a` non-decreasing, and the breakpoints of
/// that cost as a function of an upper bound on the last value.
pub(crate) fn run_slope_trick(a: &[i32]) -> (u64, BinaryHeap<i32>) {
    let mut min_cost = 0;
    let mut breakpoints = BinaryHeap::new();
    for &x in a {
        // Adding |v - x| raises the slope by 2 at x.
        breakpoints.push(x);
        breakpoints.push(x);
        // The prefix minimum removes the last piece, whose slope is 1.
        let top = breakpoints.pop().unwrap();
        min_cost += top.abs_diff(x) as u64;
    }
    (min_cost, breakpoints)
}
// ANCHOR_END: run_slope_trick

/// Returns the minimum number of steps of ±1 that make `values` non-decreasing.
///
/// # Errors
/// `values` exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n log r) time for a range of r values, and O(n) memory.
///
/// # Examples
/// ```
/// let cost = recurrences::advanced::compute_isotonic_cost(&[3, 8, 5, 6, 5]);
/// assert_eq!(cost, Ok(4));
/// ```
#[doc(alias("slope trick", "isotonic regression"))]
pub fn compute_isotonic_cost(values: &[i32]) -> Result<u64> {
    limits::LIST.check(values.len())?;
    let min = values.iter().min().copied().unwrap_or(0);
    let max = values.iter().max().copied().unwrap_or(0);
    Ok(compute_min_cost_by_bisection(values, min, max))
}

/// Computes [`compute_isotonic_cost`] with the slope trick's heap.
///
/// # Errors
/// As for [`compute_isotonic_cost`].
///
/// # Complexity
/// O(n log n) time, O(n) memory.
#[doc(alias = "slope trick")]
pub fn compute_isotonic_cost_by_heap(values: &[i32]) -> Result<u64> {
    limits::LIST.check(values.len())?;
    Ok(run_slope_trick(values).0)
}

/// The minimum cost with every final value in `low..=high`.
///
/// The cost is a sum over thresholds of the number of entries that cross each.
/// So the entries that end at or below the middle threshold can be any prefix
/// that minimizes its crossings.
fn compute_min_cost_by_bisection(values: &[i32], low: i32, high: i32) -> u64 {
    const MAX_HEAP_LENGTH: usize = 64;
    if values.len() <= MAX_HEAP_LENGTH || low == high {
        let clamp_value = |&x: &i32| x.clamp(low, high);
        let distances =
            values.iter().map(|x| u64::from(clamp_value(x).abs_diff(*x)));
        let clamped = Vec::from_iter(values.iter().map(clamp_value));
        let remaining_cost =
            if low == high { 0 } else { run_slope_trick(&clamped).0 };
        return distances.sum::<u64>() + remaining_cost;
    }
    let middle = ((i64::from(low) + i64::from(high)) >> 1) as i32;
    let (left, right) =
        values.split_at(find_min_balance_prefix_length(values, middle));
    compute_min_cost_by_bisection(left, low, middle)
        + compute_min_cost_by_bisection(right, middle + 1, high)
}

/// Returns the length of a prefix with the minimum balance: its number of values
/// above `threshold`, minus its number of other values.
///
/// Counting a chunk vectorizes. The balances between chunks bound the minimum,
/// so few chunks need a scan of their prefixes.
fn find_min_balance_prefix_length(values: &[i32], threshold: i32) -> usize {
    const CHUNK_LENGTH: usize = 64;
    let count_low = |chunk: &[i32]| -> i32 {
        chunk.iter().map(|&x| i32::from(x <= threshold)).sum()
    };
    let (mut balance, mut min_balance) = (0, 0);
    for chunk in values.chunks(CHUNK_LENGTH) {
        balance += chunk.len() as i32 - 2 * count_low(chunk);
        min_balance = min_balance.min(balance);
    }
    let (mut balance, mut best_length) = (0, 0);
    for (i, chunk) in values.chunks(CHUNK_LENGTH).enumerate() {
        let low_count = count_low(chunk);
        if balance - low_count > min_balance {
            balance += chunk.len() as i32 - 2 * low_count;
            continue;
        }
        for (j, &x) in chunk.iter().enumerate() {
            balance += 2 * i32::from(x > threshold) - 1;
            if balance <= min_balance {
                (min_balance, best_length) =
                    (balance, i * CHUNK_LENGTH + j + 1);
            }
        }
    }
    best_length
}
