use crate::{Result, limits};

/// Solves "take one or two" by game tree search: whether the first player wins.
///
/// # Errors
/// `coins` exceeds [`limits::TREE_COINS`].
///
/// # Complexity
/// Exponential time, O(n) stack.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::coins::by_tree(4), Ok(true));
/// ```
#[doc(alias("game tree", "brute force"))]
pub fn by_tree(coins: usize) -> Result<bool> {
    limits::TREE_COINS.check(coins)?;
    Ok(can_win(coins))
}

// ANCHOR: can_win
fn can_win(n: usize) -> bool {
    for take in [1, 2] {
        if take <= n && !can_win(n - take) {
            return true; // the opponent is in a losing position
        }
    }
    false
}
// ANCHOR_END: can_win
