//! Advanced DP: the techniques between the standard families and the
//! optimizations.
//!
//! | Technique | Entry points |
//! |---|---|
//! | connected-component DP | [`count_nonconsecutive_permutations`] |
//! | open groups | [`count_team_partitions`] |
//! | Held–Karp | [`compute_min_tour_cost`], [`count_hamiltonian_paths`] |
//! | inclusion–exclusion | [`count_multiples`], [`count_derangements`], [`count_coprime_pairs`] |
//! | sum over subsets | [`compute_submask_sums`], [`count_mask_relations`] |
//! | tree knapsack | [`solve_tree_knapsack`] |
//! | distinct subsequences | [`count_distinct_subsequences`] |
//! | automaton DP | [`count_strings_containing`] |
//! | (min, +) matrices | [`compute_min_walk_weights`] |
//! | binary lifting | [`find_kth_successors`], [`count_cyclic_segments`] |
//! | DP in a segment tree | [`MaxSubarrayTree`], [`compute_max_subarray_sums`] |
//! | slope trick | [`compute_isotonic_cost`] |

pub(crate) mod automaton;
mod binary_lifting;
pub(crate) mod components;
mod distinct_subsequences;
mod inclusion_exclusion;
pub(crate) mod max_subarray;
pub(crate) mod min_plus;
pub(crate) mod open_groups;
pub(crate) mod slope_trick;
mod sum_over_subsets;
pub(crate) mod tree_knapsack;
pub(crate) mod tsp;

pub use automaton::count_strings_containing;
pub use binary_lifting::{count_cyclic_segments, find_kth_successors};
pub use components::count_nonconsecutive_permutations;
pub use distinct_subsequences::count_distinct_subsequences;
pub use inclusion_exclusion::{
    count_coprime_pairs, count_derangements, count_multiples,
};
pub use max_subarray::{MaxSubarrayTree, compute_max_subarray_sums};
pub use min_plus::{
    compute_min_walk_weights, compute_min_walk_weights_by_rows,
};
pub use open_groups::{count_team_partitions, count_team_partitions_by_table};
pub use slope_trick::{compute_isotonic_cost, compute_isotonic_cost_by_heap};
pub use sum_over_subsets::{compute_submask_sums, count_mask_relations};
pub use tree_knapsack::solve_tree_knapsack;
pub use tsp::{compute_min_tour_cost, count_hamiltonian_paths};

use std::fmt::Display;

use crate::{Error, Result};

/// Runs `kernel` with the widest vector instructions that the CPU has. Only
/// code that is inlined into the closure is compiled for them, so the closure
/// and its callees must be `#[inline(always)]`.
#[inline(always)]
fn run_vectorized<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(feature = "simd")]
    return fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => kernel());
    #[cfg(not(feature = "simd"))]
    kernel()
}

/// Checks that the argument `name` is in `0..length`.
fn check_index(name: impl Display, index: usize, length: usize) -> Result<()> {
    if index >= length {
        let requirement = format!("must be less than {length}");
        return Err(Error::invalid_argument(name, index, requirement));
    }
    Ok(())
}

/// Checks that both endpoints of `edges[i]` are in `0..node_count`.
fn check_edge(i: usize, u: usize, v: usize, node_count: usize) -> Result<()> {
    check_index(format_args!("edges[{i}].0"), u, node_count)?;
    check_index(format_args!("edges[{i}].1"), v, node_count)
}
