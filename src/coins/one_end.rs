use crate::{Result, coins::Score};

/// Solves the scoring game in which a move takes one or two coins from the
/// front of the row, by minimax DP.
///
/// # Errors
/// `values.len()` exceeds [`crate::limits::VALUES`].
///
/// # Complexity
/// O(n) time, O(1) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::coins::one_end(&[1, 2, 4]).unwrap().first, 3);
/// ```
#[doc(alias("minimax", "negamax"))]
pub fn one_end(values: &[i64]) -> Result<Score> {
    Score::from_solver(values, solve_one_end)
}

// ANCHOR: solve_one_end
/// The first player's score difference under optimal play.
fn solve_one_end(values: &[i64]) -> i128 {
    let a = |i: usize| values[i] as i128;
    let (mut dp1, mut dp2) = (0, 0); // V(i + 1) and V(i + 2)
    for i in (0..values.len()).rev() {
        let mut best = a(i) - dp1;
        if i + 1 < values.len() {
            best = best.max(a(i) + a(i + 1) - dp2);
        }
        (dp1, dp2) = (best, dp1);
    }
    dp1
}
// ANCHOR_END: solve_one_end
