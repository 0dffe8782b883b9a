use crate::coins::nim::nim_move;

/// Solves staircase Nim: a winning move as (stair, coins to move), or `None` in
/// a losing position. A move slides any positive number of coins from one stair
/// to the stair below. `stairs[0]` is the ground, where coins stay.
///
/// # Complexity
/// O(s) time and memory for s stairs.
///
/// # Examples
/// ```
/// use recurrences::coins::staircase_move;
///
/// assert_eq!(staircase_move(&[0, 2, 4, 3, 1]), Some((3, 1)));
/// assert_eq!(staircase_move(&[9, 0, 9]), None);
/// ```
#[doc(alias = "staircase Nim")]
// ANCHOR: staircase_move
// USES: src/coins/nim.rs:nim_move
pub fn staircase_move(stairs: &[u64]) -> Option<(usize, u64)> {
    let mut heaps = Vec::new(); // heap i is stair 2i + 1
    for stair in (1..stairs.len()).step_by(2) {
        heaps.push(stairs[stair]);
    }
    let (i, take) = nim_move(&heaps)?; // None in a losing position
    Some((2 * i + 1, take))
}
// ANCHOR_END: staircase_move
