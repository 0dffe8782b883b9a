//! Each entry point of `advanced` at one size, and at ten times that size.

use recurrences::advanced::*;
use recurrences::counting::PRIME;

use crate::{generate_random_list, print_scaling_row, print_table_header};

pub fn benchmark_advanced_scaling() {
    print_table_header("Function | n | At n | At 10n");
    let (size, many) = (|n| n, 100_000);
    print_scaling_row("count_nonconsecutive_permutations", 500, size, |&n| {
        count_nonconsecutive_permutations(n, PRIME)
    });
    let skills = |n| generate_random_list(n, |r| r.usize(0..=100));
    print_scaling_row("count_team_partitions", 50, skills, |t| {
        count_team_partitions(t, 5000, PRIME)
    });
    print_scaling_row("count_derangements", many, size, |&n| {
        count_derangements(n as u64, PRIME)
    });
    let masks = |n| generate_random_list(n, |r| r.u32(1..=1_000_000));
    print_scaling_row("count_coprime_pairs", many, masks, |x| {
        count_coprime_pairs(x)
    });
    print_scaling_row("count_mask_relations", many, masks, |x| {
        count_mask_relations(x)
    });
    print_scaling_row("count_cyclic_segments", many, masks, |x| {
        count_cyclic_segments(x, 3_000_000)
    });
    let values = |n| generate_random_list(n, |r| r.i32(..));
    let path = |n| (values(n), Vec::from_iter((1..n).map(|v| (v, v + 1))));
    print_scaling_row("solve_tree_knapsack", 20_000, path, |(x, edges)| {
        solve_tree_knapsack(x, edges, 1000)
    });
    print_scaling_row("compute_isotonic_cost", many, values, |x| {
        compute_isotonic_cost(x)
    });
    let text = |n| generate_random_list(n, |r| r.u8(b'a'..=b'z'));
    print_scaling_row("count_distinct_subsequences", many, text, |s| {
        count_distinct_subsequences(s, PRIME)
    });
    let pattern = generate_random_list(100, |r| r.usize(..26));
    print_scaling_row("count_strings_containing", 1000, size, |&n| {
        count_strings_containing(&pattern, 26, n, PRIME)
    });
    let graph = |n| {
        (
            n,
            generate_random_list(n * n, |r| {
                (r.usize(..n), r.usize(..n), r.u32(..1_000_000_000))
            }),
        )
    };
    print_scaling_row("compute_min_walk_weights", 30, graph, |(n, edges)| {
        compute_min_walk_weights(*n, edges, 0, 1_000_000_000)
    });
    let queries = |n| {
        (
            values(n),
            generate_random_list(n, |r| r.usize(..n / 2)..r.usize(n / 2..n)),
        )
    };
    print_scaling_row(
        "compute_max_subarray_sums",
        many,
        queries,
        |(x, ranges)| compute_max_subarray_sums(x, ranges),
    );
}
