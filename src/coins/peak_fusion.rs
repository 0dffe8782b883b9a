use crate::{Result, coins::Score};

/// Solves the removal game, in which a move takes a coin from either end, by
/// peak fusion and greedy play. Values may be negative.
///
/// # Errors
/// `values.len()` exceeds [`crate::limits::VALUES`].
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// let score = recurrences::coins::either_end(&[3, 6, 4, 0, 2]).unwrap();
/// assert_eq!(score.margin(), 1);
/// ```
#[doc(alias("removal game", "deque game", "optimal strategy for a game"))]
pub fn either_end(values: &[i64]) -> Result<Score> {
    Score::from_solver(values, |values| play_greedily(&fuse(values)))
}

/// Replaces each peak x ≤ y ≥ z by x − y + z until none is left, which
/// preserves the score difference of [`either_end`].
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::coins::fuse(&[3, 6, 4, 0, 2]), [1, 0, 2]);
/// ```
#[doc(alias = "peak fusion")]
// ANCHOR: fuse
pub fn fuse(values: &[i64]) -> Vec<i128> {
    let mut stack = Vec::new();
    for &value in values {
        stack.push(value as i128);
        while stack.len() >= 3 {
            let n = stack.len();
            let (x, y, z) = (stack[n - 3], stack[n - 2], stack[n - 1]);
            if y < x || y < z {
                break; // no peak here, and there was none further left
            }
            stack.truncate(n - 3);
            stack.push(x - y + z);
        }
    }
    stack
}
// ANCHOR_END: fuse

// ANCHOR: play_greedily
/// The first player's score difference, if both always take the larger end.
fn play_greedily(row: &[i128]) -> i128 {
    let (mut i, mut j) = (0, row.len()); // the coins i..j are left
    let (mut difference, mut sign) = (0, 1);
    while i < j {
        if row[i] >= row[j - 1] {
            difference += sign * row[i];
            i += 1;
        } else {
            difference += sign * row[j - 1];
            j -= 1;
        }
        sign = -sign;
    }
    difference
}
// ANCHOR_END: play_greedily
