use recurrences::shapes::largest_matching;

use super::common::{DEEP_TREE_NOTE, SAMPLE_TREE, TREE_SPEC, read_tree};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1130",
    title: "Tree Matching",
    page: "shapes/subtree",
    statement: "A tree has the nodes 1 to n, and each of its edges joins some \
        u to some v. Choose as many edges as you can, so that no two of them \
        share a node.",
    output_format: "How many edges you chose.",
    note: DEEP_TREE_NOTE,
    input_spec: TREE_SPEC,
    sample: (SAMPLE_TREE, "3\n"),
    edge_cases: &[
        EdgeCase(
            "4\n1 2\n1 3\n2 4\n",
            "taking any edge that is still free can block two others",
            "shapes/subtree",
        ),
        EdgeCase("1\n", "a tree of one node has no edges", "shapes/subtree"),
    ],
    solve: |input, out| {
        let (n, edges) = read_tree(input)?;
        Ok(writeln!(out, "{}", largest_matching(n, &edges)?)?)
    },
    cpp_solution: include_str!("cses_1130.cpp"),
    ..CSES
};
