//! The standard DP families, and data structures that speed up a transition.
//!
//! | Technique | Entry points |
//! |---|---|
//! | knapsack | [`fewest_coins`], [`most_worth`], [`subset_sums`] |
//! | sequence alignment | [`edit_distance`], [`longest_common`] |
//! | subsequence DP | [`longest_rising`], [`count_rising`], [`heaviest_rising`], [`compute_flat_subsequence_length`], [`most_pay`] |
//! | interval DP | [`least_split_cost`], [`fewest_cuts`] |
//! | tree and DAG DP | [`largest_matching`], [`distance_sums`], [`connected_sets`], [`count_routes`] |
//! | bitmask DP | [`fewest_rides`], [`count_assignments`], [`best_grouping`] |
//! | digit DP | [`count_by_digit_sum`], [`count_unlike_neighbours`] |
//! | DP optimizations | [`count_shares`], [`count_arrangements`], [`least_toll`], [`best_stops`], [`least_fight_time`] |

pub(crate) mod alignment;
pub(crate) mod bitmask;
pub(crate) mod digits;
pub(crate) mod interval;
pub(crate) mod knapsack;
pub(crate) mod optimization;
pub(crate) mod subsequence;
pub(crate) mod tree;

pub use alignment::*;
pub use bitmask::*;
pub use digits::*;
pub use interval::*;
pub use knapsack::*;
pub use optimization::*;
pub use subsequence::*;
pub use tree::*;
