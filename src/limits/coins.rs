use crate::error::{Limit, TABULATED, limit};

/// Coins for the game tree, whose size is exponential.
pub const TREE_COINS: Limit = limit(50, "coins in a game tree");
/// Coins for memoization, whose recursion is this deep.
pub const MEMO_COINS: Limit = limit(5_000, "coins in a recursion");
/// The largest move in a subtraction game.
pub const TAKE: Limit = limit(10_000_000, "coins in one take");
/// The last position tabulated, for a table or for a period.
pub const POSITIONS: Limit = TABULATED;
/// Coins with values.
pub const VALUES: Limit = limit(10_000_000, "coins with values");
/// Coins with values for interval DP, whose time is quadratic.
pub const INTERVAL_COINS: Limit = limit(50_000, "coins in an interval table");
/// Coins in a row of Kayles, whose table takes quadratic time.
pub const KAYLES_COINS: Limit = limit(30_000, "coins in a row of Kayles");
/// Word shifts in one table of outcomes: under a second of work. A shift applies
/// one move to 64 positions, and only if one of them is losing. So n positions
/// with k moves never exceed it while nk ≤ 10¹⁰.
pub const STAMPS: Limit =
    limit(200_000_000, "word shifts (one move on 64 positions) in a table");
/// Positions times moves, in one table of Grundy values.
pub const GRUNDY_MOVES: Limit =
    limit(2_000_000_000, "positions × moves for Grundy values");
