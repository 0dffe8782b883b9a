/// Solves Nim: a winning move as (heap index, coins to take), or `None` in a
/// losing position. A move takes any positive number of coins from one heap.
///
/// # Complexity
/// O(h) for h heaps.
///
/// # Examples
/// ```
/// use recurrences::coins::nim_move;
///
/// assert_eq!(nim_move(&[3, 4, 5]), Some((0, 2)));
/// assert_eq!(nim_move(&[1, 4, 5]), None);
/// ```
#[doc(alias("nim-sum", "Bouton", "xor"))]
// ANCHOR: nim_move
pub fn nim_move(heaps: &[u64]) -> Option<(usize, u64)> {
    let mut nim_sum = 0;
    for &n in heaps {
        nim_sum ^= n;
    }
    for (i, &n) in heaps.iter().enumerate() {
        if (n ^ nim_sum) < n {
            return Some((i, n - (n ^ nim_sum))); // (heap, coins to take)
        }
    }
    None // the nim-sum is 0: a losing position
}
// ANCHOR_END: nim_move
