use crate::error::{Limit, limit};

/// Values in a connected-component DP.
pub const COMPONENT_VALUES: Limit = limit(10_000, "values to permute");
/// People to divide into teams.
pub const TEAM_PEOPLE: Limit = limit(1_000, "people to divide into teams");
/// Entries of one layer of an open-group DP, or of an automaton's table.
pub const LAYER_ENTRIES: Limit = limit(10_000_000, "entries in a DP layer");
/// Nodes of a graph in a DP over tours or Hamiltonian paths.
pub const TOUR_NODES: Limit = limit(21, "nodes to visit");
/// Divisors in an inclusion–exclusion sum.
pub const SIEVE_DIVISORS: Limit = limit(26, "divisors");
/// Elements of a derangement.
pub const DERANGED_ELEMENTS: Limit = limit(100_000_000, "elements to derange");
/// A value that indexes a table of masks or of divisors.
pub const TABLE_INDEX: Limit = limit((1 << 24) - 1, "as a table index");
/// Nodes of a (min, +) matrix.
pub const MIN_PLUS_NODES: Limit = limit(300, "nodes in a (min, +) matrix");
/// The number of edges in a walk, times the maximum weight.
pub const WALK_WEIGHT: Limit = limit(1 << 61, "for edges × maximum weight");
