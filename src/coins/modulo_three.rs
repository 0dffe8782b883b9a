/// Solves Bachet's game with moves of one or two coins, under normal play.
///
/// # Complexity
/// O(1).
///
/// # Examples
/// ```
/// assert!(recurrences::coins::first_player_wins(1_000_000_000_000));
/// ```
#[doc(alias("Bachet", "coins in a line"))]
// ANCHOR: first_player_wins
pub fn first_player_wins(coins: u64) -> bool {
    coins % 3 > 0
}
// ANCHOR_END: first_player_wins
