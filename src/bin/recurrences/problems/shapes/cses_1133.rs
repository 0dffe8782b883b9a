use recurrences::shapes::distance_sums;

use super::common::{DEEP_TREE_NOTE, SAMPLE_TREE, TREE_SPEC, read_tree};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1133",
    title: "Tree Distances II",
    page: "shapes/every-root",
    statement: "A tree has the nodes 1 to n, and each of its edges joins some \
        u to some v. The distance between two nodes is the number of edges on \
        the way from one to the other. For each node, add up its distances to \
        all the others.",
    output_format: "The n totals, from node 1 to node n.",
    note: DEEP_TREE_NOTE,
    input_spec: TREE_SPEC,
    sample: (SAMPLE_TREE, "12 15 11 20 12 17 17\n"),
    edge_cases: &[EdgeCase(
        "3\n3 1\n2 3\n",
        "a child may have a lower number than its parent",
        "shapes/subtree",
    )],
    solve: |input, out| {
        let (n, edges) = read_tree(input)?;
        Ok(writeln!(
            out,
            "{}",
            join_numbers(
                distance_sums(n, &edges)?.into_iter().map(|sum| sum as i64)
            )
        )?)
    },
    cpp_solution: include_str!("cses_1133.cpp"),
    ..CSES
};
