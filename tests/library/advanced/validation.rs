use std::ops::Range;

use recurrences::advanced::*;
use recurrences::limits::*;

use crate::{get_exceeded_limit, get_invalid_argument};

#[test]
fn invalid_argument_is_named_with_its_value() {
    let mut tree = MaxSubarrayTree::new(&[1, 2]).unwrap();
    let reversed = Range { start: 2, end: 1 };
    for (result, expected) in [
        (count_nonconsecutive_permutations(3, 1).map(drop), "modulus = 1"),
        (count_team_partitions(&[], 0, 0).map(drop), "modulus = 0"),
        (count_derangements(3, 0).map(drop), "modulus = 0"),
        (count_distinct_subsequences(b"a", 0).map(drop), "modulus = 0"),
        (count_strings_containing(&[], 1, 1, 0).map(drop), "modulus = 0"),
        (count_hamiltonian_paths(2, &[], 0).map(drop), "modulus = 0"),
        (count_hamiltonian_paths(1, &[], 7).map(drop), "node_count = 1"),
        (count_hamiltonian_paths(2, &[(0, 2)], 7).map(drop), "edges[0].1 = 2"),
        (compute_min_tour_cost(&[vec![]]).map(drop), "cost[0].len() = 0"),
        (count_multiples(9, &[0]).map(drop), "divisors[0] = 0"),
        (count_multiples(9, &[4, 6]).map(drop), "divisors[1] = 6"),
        (count_coprime_pairs(&[1, 0]).map(drop), "values[1] = 0"),
        (compute_submask_sums(&[]).map(drop), "values.len() = 0"),
        (solve_tree_knapsack(&[1], &[], 2).map(drop), "k = 2"),
        (solve_tree_knapsack(&[1, 1], &[], 1).map(drop), "edges.len() = 0"),
        (count_strings_containing(&[2], 2, 1, 7).map(drop), "pattern[0] = 2"),
        (compute_min_walk_weights(0, &[], 0, 1).map(drop), "start = 0"),
        (
            compute_min_walk_weights(1, &[(1, 0, 0)], 0, 1).map(drop),
            "edges[0].0 = 1",
        ),
        (find_kth_successors(&[1], 0).map(drop), "successors[0] = 1"),
        (count_cyclic_segments(&[3], 2).map(drop), "values[0] = 3"),
        (
            compute_max_subarray_sums(&[1, 2], &[reversed]).map(drop),
            "range = 2..1",
        ),
        (tree.query_max_sum(0..3).map(drop), "range = 0..3"),
        (tree.set_value(2, 0), "index = 2"),
    ] {
        assert_eq!(get_invalid_argument(result).as_deref(), Some(expected));
    }
}

#[test]
fn oversized_input_reports_its_limit() {
    let long_list = vec![0; LIST.most as usize + 1];
    let skills = Vec::from_iter(0..1000);
    for (result, expected) in [
        (
            count_nonconsecutive_permutations(10_001, 7).map(drop),
            COMPONENT_VALUES,
        ),
        (count_team_partitions(&[0; 1001], 0, 7).map(drop), TEAM_PEOPLE),
        (
            count_team_partitions(&[0, usize::MAX], usize::MAX, 7).map(drop),
            LAYER_ENTRIES,
        ),
        (count_team_partitions(&skills, 5000, 7).map(drop), TABLE_STEPS),
        (compute_min_tour_cost(&vec![vec![]; 22]).map(drop), TOUR_NODES),
        (count_hamiltonian_paths(22, &[], 7).map(drop), TOUR_NODES),
        (count_multiples(9, &[1; 27]).map(drop), SIEVE_DIVISORS),
        (count_derangements(u64::MAX, 7).map(drop), DERANGED_ELEMENTS),
        (count_coprime_pairs(&[1 << 24]).map(drop), TABLE_INDEX),
        (count_mask_relations(&[1 << 24]).map(drop), TABLE_INDEX),
        (
            solve_tree_knapsack(&long_list[..40_000], &[], 40_000).map(drop),
            TABLE_STEPS,
        ),
        (
            count_strings_containing(&[], usize::MAX, 0, 7).map(drop),
            LAYER_ENTRIES,
        ),
        (
            count_strings_containing(&[0; 100], 26, 1_000_000, 7).map(drop),
            TABLE_STEPS,
        ),
        (compute_min_walk_weights(301, &[], 0, 1).map(drop), MIN_PLUS_NODES),
        (
            compute_min_walk_weights(1, &[(0, 0, 2)], 0, 1 << 62).map(drop),
            WALK_WEIGHT,
        ),
        (MaxSubarrayTree::new(&long_list).map(drop), LIST),
        (compute_isotonic_cost(&long_list).map(drop), LIST),
    ] {
        assert_eq!(get_exceeded_limit(result), Some(expected));
    }
}
