use proptest::collection::vec;
use proptest::prelude::*;
use recurrences::advanced::*;

use super::{list_permutations, make_proptest_config};
use crate::enumerate_lists;

fn assert_tour_cost(n: usize, entries: &[u32]) {
    let cost = Vec::from_iter((0..n).map(|u| entries[u * n..][..n].to_vec()));
    let totals = list_permutations(n).into_iter().map(|tour| {
        let edges = (0..n).map(|i| (tour[i], tour[(i + 1) % n]));
        edges.filter(|(u, v)| u != v).map(|(u, v)| u64::from(cost[u][v])).sum()
    });
    assert_eq!(compute_min_tour_cost(&cost).ok(), totals.min(), "{cost:?}");
}

/// Node v + 1 has the value `nodes[v].0`, and the parent `nodes[v].1 % v + 1`.
fn assert_tree_knapsack(nodes: &[(i32, usize)]) {
    let n = nodes.len();
    let values = Vec::from_iter(nodes.iter().map(|node| node.0));
    let edges = Vec::from_iter((1..n).map(|v| (v + 1, nodes[v].1 % v + 1)));
    let mut expected = vec![None; n + 1];
    for set in (1..1u32 << n).step_by(2) {
        let contains = |v: usize| set >> (v - 1) & 1 == 1;
        if edges.iter().all(|&(v, parent)| !contains(v) || contains(parent)) {
            let chosen = (1..=n).filter(|&v| contains(v));
            let total = chosen.map(|v| i64::from(values[v - 1])).sum();
            let k = set.count_ones() as usize;
            expected[k] = expected[k].max(Some(total));
        }
    }
    for k in 0..=n {
        assert_eq!(solve_tree_knapsack(&values, &edges, k).ok(), expected[k]);
    }
}

fn assert_walk_weights(edges: &[(usize, usize, u32)], start: usize, k: u64) {
    let mut walks = vec![(start, 0)];
    for _ in 0..k {
        let extend_walk = |&(u, total): &(usize, u64)| {
            let outgoing = edges.iter().filter(move |edge| edge.0 == u);
            outgoing.map(move |edge| (edge.1, total + u64::from(edge.2)))
        };
        walks = walks.iter().flat_map(extend_walk).collect();
    }
    let expected =
        (0..4).map(|v| walks.iter().filter(|w| w.0 == v).map(|w| w.1).min());
    let expected = Ok(expected.collect());
    assert_eq!(compute_min_walk_weights(4, edges, start, k), expected);
    assert_eq!(compute_min_walk_weights_by_rows(4, edges, start, k), expected);
}

fn assert_cyclic_segment_count(values: &[u32], max_sum: u64) {
    let n = values.len();
    let valid_cuts = (1..1u32 << n).filter(|cuts| {
        let mut sum = 0;
        (0..n).map(|i| (i + cuts.trailing_zeros() as usize) % n).all(|i| {
            sum =
                u64::from(values[i]) + if cuts >> i & 1 == 1 { 0 } else { sum };
            sum <= max_sum
        })
    });
    let expected = valid_cuts.map(u32::count_ones).min().unwrap_or(0);
    assert_eq!(count_cyclic_segments(values, max_sum), Ok(expected as usize));
}

fn assert_max_subarray_sums(values: &[i32], tree: &MaxSubarrayTree) {
    let list_ranges = |start, end| {
        (start..=end).flat_map(move |r| (start..=r).map(move |l| l..r))
    };
    let ranges = Vec::from_iter(list_ranges(0, values.len()));
    let actual = compute_max_subarray_sums(values, &ranges).unwrap();
    for (range, actual) in ranges.into_iter().zip(actual) {
        let sums = list_ranges(range.start, range.end)
            .map(|inner| values[inner].iter().map(|&x| i64::from(x)).sum());
        assert_eq!(Some(actual), sums.max(), "{values:?}, {range:?}");
        assert_eq!(tree.query_max_sum(range), Ok(actual));
    }
}

/// The minimum cost over all non-decreasing sequences of sorted `targets`.
fn compute_isotonic_cost_brute_force(values: &[i32], targets: &[i32]) -> u64 {
    let Some((x, rest)) = values.split_first() else { return 0 };
    let costs = (0..targets.len()).map(|i| {
        u64::from(x.abs_diff(targets[i]))
            + compute_isotonic_cost_brute_force(rest, &targets[i..])
    });
    costs.min().unwrap()
}

#[test]
fn tour_cost_on_tiny_matrices_matches_enumeration() {
    for entries in enumerate_lists(&[1, u32::MAX], 9) {
        let n = entries.len().isqrt();
        if n * n == entries.len() {
            assert_tour_cost(n, &entries);
        }
    }
}

#[test]
fn tree_knapsack_on_tiny_trees_matches_enumeration() {
    let nodes = [(-2, 0), (3, 0), (-2, 1), (3, 1), (-2, 2), (3, 2)];
    enumerate_lists(&nodes, 4)
        .iter()
        .for_each(|nodes| assert_tree_knapsack(nodes));
}

#[test]
fn walk_weights_on_tiny_graphs_match_enumeration() {
    for edges in enumerate_lists(
        &[(0, 0, 2), (0, 1, 1), (0, 1, 5), (1, 0, 0), (1, 2, 3)],
        3,
    ) {
        (0..=4).for_each(|k| assert_walk_weights(&edges, 0, k));
    }
}

#[test]
fn walk_weights_across_column_blocks_match_row_products() {
    let mut rng = fastrand::Rng::with_seed(28);
    for n in [20, 21, 45] {
        let edges = Vec::from_iter(
            (0..3 * n).map(|i| (i % n, rng.usize(..n), rng.u32(..))),
        );
        let expected =
            compute_min_walk_weights_by_rows(n, &edges, n - 1, 22).unwrap();
        assert_eq!(
            compute_min_walk_weights(n, &edges, n - 1, 22),
            Ok(expected)
        );
    }
}

#[test]
fn walk_weight_at_limit_is_exact() {
    let actual = compute_min_walk_weights(2, &[(0, 0, 1 << 30)], 0, 1 << 31);
    assert_eq!(actual, Ok(vec![Some(1 << 61), None]));
}

#[test]
fn kth_successors_on_tiny_graphs_match_simulation() {
    for successors in
        enumerate_lists(&[0, 1, 2, 3], 4).iter().filter(|s| s.len() == 4)
    {
        // Every cycle length divides 12, and u64::MAX is 3 modulo 12.
        for (k, step_count) in (0..8).map(|k| (k, k)).chain([(u64::MAX, 15)]) {
            let expected =
                (0..4).map(|v| (0..step_count).fold(v, |v, _| successors[v]));
            assert_eq!(
                find_kth_successors(successors, k),
                Ok(expected.collect())
            );
        }
    }
}

#[test]
fn cyclic_segments_on_tiny_arrays_match_enumeration() {
    for values in enumerate_lists(&[0, 1, 2, 3], 5) {
        for max_sum in [3, 4, 6, u64::MAX] {
            assert_cyclic_segment_count(&values, max_sum);
        }
    }
}

#[test]
fn max_subarray_sums_on_tiny_arrays_match_enumeration() {
    for values in enumerate_lists(&[-3, 1, 2], 5) {
        assert_max_subarray_sums(
            &values,
            &MaxSubarrayTree::new(&values).unwrap(),
        );
    }
}

#[test]
fn isotonic_cost_on_tiny_arrays_matches_enumeration() {
    for values in enumerate_lists(&[-1, 0, 3], 5) {
        let expected = compute_isotonic_cost_brute_force(
            &values,
            &[-2, -1, 0, 1, 2, 3, 4],
        );
        assert_eq!(compute_isotonic_cost(&values), Ok(expected), "{values:?}");
    }
}

proptest! {
    #![proptest_config(make_proptest_config())]

    #[test]
    fn tour_cost_matches_enumeration(n in 0..7usize, entries in vec(0..50u32, 36)) {
        assert_tour_cost(n, &entries);
    }

    #[test]
    fn tree_knapsack_matches_enumeration(nodes in vec(any::<(i32, usize)>(), 1..11)) {
        assert_tree_knapsack(&nodes);
    }

    #[test]
    fn walk_weights_match_enumeration(
        edges in vec((0..4usize, 0..4usize, any::<u32>()), 0..10),
        start in 0..4usize,
        k in 0..8u64,
    ) {
        assert_walk_weights(&edges, start, k);
    }

    #[test]
    fn cyclic_segments_match_enumeration(
        values in vec(0..10u32, 0..11),
        max_sum in 9..30u64,
    ) {
        assert_cyclic_segment_count(&values, max_sum);
    }

    #[test]
    fn max_subarray_sums_after_update_match_enumeration(
        mut values in vec(any::<i32>(), 1..18),
        (index, value) in any::<(usize, i32)>(),
    ) {
        let mut tree = MaxSubarrayTree::new(&values).unwrap();
        let index = index % values.len();
        values[index] = value;
        tree.set_value(index, value).unwrap();
        assert_max_subarray_sums(&values, &tree);
    }

    #[test]
    fn isotonic_cost_matches_enumeration(values in vec(any::<i32>(), 0..8)) {
        let mut targets = values.clone();
        targets.sort_unstable();
        let expected = compute_isotonic_cost_brute_force(&values, &targets);
        prop_assert_eq!(compute_isotonic_cost(&values), Ok(expected));
        prop_assert_eq!(compute_isotonic_cost_by_heap(&values), Ok(expected));
    }

    #[test]
    fn isotonic_cost_on_long_array_matches_heap(
        values in vec(-30..30, 0..500),
        slope in -1..=1,
    ) {
        let values = values.iter().zip(0..).map(|(x, i)| x + slope * i / 8);
        let values = Vec::from_iter(values);
        let expected = compute_isotonic_cost_by_heap(&values).unwrap();
        prop_assert_eq!(compute_isotonic_cost(&values), Ok(expected));
    }
}
