use crate::{Result, limits};

/// Solves "take one or two" by memoization: whether the first player wins.
///
/// # Errors
/// `coins` exceeds [`limits::MEMO_COINS`].
///
/// # Complexity
/// O(n) time, memory and stack.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::coins::by_memo(300), Ok(false));
/// ```
#[doc(alias("memoization", "top-down DP"))]
pub fn by_memo(coins: usize) -> Result<bool> {
    limits::MEMO_COINS.check(coins)?;
    Ok(can_win(coins, &mut vec![None; coins + 1]))
}

// ANCHOR: can_win
fn can_win(n: usize, memo: &mut [Option<bool>]) -> bool {
    if let Some(cached) = memo[n] {
        return cached;
    }
    let answer =
        (n >= 1 && !can_win(n - 1, memo)) || (n >= 2 && !can_win(n - 2, memo));
    memo[n] = Some(answer);
    answer
}
// ANCHOR_END: can_win
