use crate::error::{Limit, limit};

/// Discs in a Hanoi count.
pub const DISCS: Limit = limit(10u64.pow(18), "discs");
/// Pegs in Hanoi.
pub const PEGS: Limit = limit(10u64.pow(18), "pegs");
/// The maximum number of discs whose count on three pegs has at most a million digits.
pub const DISCS_ON_THREE: Limit =
    limit(3_321_928, "discs on three pegs (an answer of 1000000 digits)");
/// The same on four pegs. On five or more, no count within [`DISCS`] is so long.
pub const DISCS_ON_FOUR: Limit = limit(
    5_517_532_554_907,
    "discs on four pegs (an answer of 1000000 digits)",
);
/// Discs in a table of counts, which takes about 150 MB at this size.
pub const TABLE_DISCS: Limit = limit(1_000_000, "discs in a table");
/// Hanoi moves to list.
pub const MOVES: Limit = limit(100_000_000, "moves");
/// Discs in a tower whose moves are listed or replayed. Each may need a peg of
/// its own, and then both together take about 170 MB.
pub const MOVED_DISCS: Limit = limit(1_000_000, "discs to move one by one");
/// Transitions of the Frame–Stewart DP: n²/2 for each peg past the third, and as
/// many on three pegs. It allows 10000 discs on five pegs, or 14142 on four.
pub const SPLITS: Limit = limit(100_000_000, "splits in a recurrence");
/// States times pegs, for a breadth-first search of Hanoi.
pub const SEARCH: Limit = limit(100_000_000, "states × pegs in a search");
