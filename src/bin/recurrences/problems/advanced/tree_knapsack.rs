use recurrences::advanced::solve_tree_knapsack;

use super::common::read_i32;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "tree-knapsack",
    title: "Connected nodes of maximum value",
    page: "advanced/tree-knapsack",
    statement: "A tree has the nodes 1 to n, and each of its edges joins some u to \
        some v. Node i has the value a[i]. Choose exactly k nodes that \
        include node 1 and are connected by edges among themselves. What \
        is their maximum total value?",
    output_format: "The maximum total value.",
    input_spec: "n:1..2e4 k:1..min(n,1000) / a[n]:-1e9..1e9 / tree(n)",
    sample: ("6 3\n2 5 1 3 9 4\n1 2\n1 3\n2 4\n3 5\n3 6\n", "12\n"),
    edge_cases: &[
        EdgeCase(
            "1 1\n-5\n",
            "node 1 is chosen even if its value is negative",
            "advanced/tree-knapsack",
        ),
        EdgeCase(
            "2 2\n1 -3\n2 1\n",
            "exactly k nodes are chosen, not at most k",
            "advanced/tree-knapsack",
        ),
        EdgeCase(
            "3 2\n0 1 9\n1 2\n2 3\n",
            "a node cannot be chosen without its parent",
            "advanced/tree-knapsack",
        ),
        EdgeCase(
            "3 3\n-1000000000 -1000000000 -1000000000\n1 2\n1 3\n",
            "the total needs 64 bits",
            "advanced/tree-knapsack",
        ),
    ],
    solve,
    cpp_solution: include_str!("tree_knapsack.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of nodes", 1, limits::LIST)?;
    let k =
        input.read_in_range("the number of nodes to choose", 1..=n as u64)?;
    let values = input.read_list(n, read_i32)?;
    let edges = input.read_edges(n - 1, n)?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", solve_tree_knapsack(&values, &edges, k as usize)?)?)
}
