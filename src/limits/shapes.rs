use crate::error::{Limit, limit};

/// The last index of a DP row indexed by amount, weight or value.
pub const BUDGET: Limit = limit(20_000_000, "for a tabulated amount");
/// Transitions that a knapsack, LIS or interval DP may evaluate.
pub const TABLE_STEPS: Limit = limit(1_000_000_000, "DP transitions");
/// Coins times their total, in a bitset subset sum.
pub const BITSET_STEPS: Limit = limit(100_000_000_000, "for coins × total");
/// A sum of weights, values, pay or costs.
pub const GRAND_TOTAL: Limit = limit(i64::MAX as u64, "for a total");
/// Coins, items, characters, values or jobs.
pub const LIST: Limit = limit(4_000_000, "entries in a list");
/// The lengths of two strings, multiplied.
pub const LETTER_PAIRS: Limit = limit(40_000_000_000, "pairs of characters");
/// Entries of a full edit distance or LCS table, at 4 bytes each.
pub const PREFIX_PAIRS: Limit = limit(120_000_000, "pairs of prefixes");
/// Entries of an array to split.
pub const SPLIT_ENTRIES: Limit = limit(50_000, "entries to split");
/// Entries of an array to split with Knuth's optimization.
pub const KNUTH_ENTRIES: Limit = limit(7_000, "entries for Knuth's table");
/// A side of a rectangle to cut.
pub const SIDE: Limit = limit(3_000, "for a side of a rectangle");

/// Nodes of a tree, or of a DAG.
pub const NODES: Limit = limit(10_000_000, "nodes");
/// Edges of such a graph.
pub const EDGES: Limit = limit(20_000_000, "edges");
/// Elements of the set in a bitmask DP.
pub const PEOPLE: Limit = limit(25, "elements in a bitmask");
/// Elements of the set in a submask enumeration.
pub const GROUPED_PEOPLE: Limit = limit(20, "elements to partition");
/// The capacity in bin packing. Twice this fits in 32 bits.
pub const LOAD: Limit = limit(2_000_000_000, "as a capacity");
/// The divisor of a digit sum.
pub const DIGIT_DIVISOR: Limit = limit(1_000_000, "as a divisor of digit sums");
/// The digits of a bound, times that divisor.
pub const DIGIT_STATES: Limit = limit(20_000_000, "digit DP states");
/// The length of a DP row that a data structure maintains.
pub const WINDOW_ROW: Limit = limit(10_000_000, "entries in a row");
/// Entries of a table that is filled by prefix sums.
pub const WINDOW_ENTRIES: Limit = limit(500_000_000, "entries in a table");
/// Floors, or requests, in a segment tree.
pub const REQUESTS: Limit = limit(4_000_000, "floors or requests");
/// A monster's strength or factor.
pub const STRENGTH: Limit = limit(1_000_000_000, "as a strength or a factor");
/// A strength, in the array-based Li Chao tree.
pub const SLOT_STRENGTH: Limit = limit(10_000_000, "as a Li Chao coordinate");
