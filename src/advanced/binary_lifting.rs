//! Binary lifting: squaring a successor function.

use super::check_index;
use crate::{Error, Result, limits};

// ANCHOR: jump_by_squaring
/// Entry v is the node that is k steps after v.
fn jump_by_squaring(mut up: Vec<usize>, mut k: u64) -> Vec<usize> {
    let mut position: Vec<usize> = (0..up.len()).collect();
    while k > 0 {
        if k % 2 == 1 {
            position = position.iter().map(|&v| up[v]).collect();
        }
        up = up.iter().map(|&v| up[v]).collect();
        k /= 2;
    }
    position
}
// ANCHOR_END: jump_by_squaring

/// Returns the node `k` steps after each node, where a step leads from v to
/// `successors[v]`.
///
/// # Errors
/// A successor is not a node, or `successors` exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n log k) time, O(n) memory.
///
/// # Examples
/// ```
/// let nodes = recurrences::advanced::find_kth_successors(&[1, 2, 1], 4);
/// assert_eq!(nodes, Ok(vec![2, 1, 2]));
/// ```
#[doc(alias("binary lifting", "doubling"))]
pub fn find_kth_successors(successors: &[usize], k: u64) -> Result<Vec<usize>> {
    limits::LIST.check(successors.len())?;
    for (i, &node) in successors.iter().enumerate() {
        check_index(format_args!("successors[{i}]"), node, successors.len())?;
    }
    Ok(jump_by_squaring(successors.to_vec(), k))
}

/// Returns the minimum number of segments, each of sum at most `max_sum`, that
/// partition the cyclic array `values`.
///
/// Binary lifting takes O(n log n), but is not needed. Every partition has a
/// cut within or just after the shortest maximal segment. If its length is l,
/// that leaves l starts, and the greedy walk from each takes about n/l steps.
///
/// # Errors
/// A value exceeds `max_sum`, or `values` exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// let count = recurrences::advanced::count_cyclic_segments(&[2, 4, 2], 4);
/// assert_eq!(count, Ok(2));
/// ```
#[doc(alias = "cyclic array")]
pub fn count_cyclic_segments(values: &[u32], max_sum: u64) -> Result<usize> {
    let n = values.len();
    limits::LIST.check(n)?;
    if let Some(i) = values.iter().position(|&x| u64::from(x) > max_sum) {
        let name = format!("values[{i}]");
        let requirement = format!("exceeds max_sum = {max_sum}");
        return Err(Error::invalid_argument(name, values[i], requirement));
    }
    let wrap_index = |i: usize| if i < n { i } else { i - n };
    let (mut lengths, mut end, mut sum) = (Vec::with_capacity(n), 0, 0);
    for start in 0..n {
        while end < start + n
            && sum + u64::from(values[wrap_index(end)]) <= max_sum
        {
            sum += u64::from(values[wrap_index(end)]);
            end += 1;
        }
        lengths.push(end - start);
        sum -= u64::from(values[start]);
    }
    let Some(shortest) = (0..n).min_by_key(|&i| lengths[i]) else {
        return Ok(0);
    };
    let count_from = |offset: usize| {
        let start = wrap_index(shortest + offset);
        let (mut end, mut count) = (start, 0);
        while end < start + n {
            end += lengths[wrap_index(end)];
            count += 1;
        }
        count
    };
    Ok((1..=lengths[shortest]).map(count_from).fold(n, usize::min))
}
