use recurrences::counting;

use super::common::{MODULAR_OUTPUT, ZERO_REMAINDER, write_count};
use crate::problems::prelude::*;

/// k − 2 walks through nodes 2 and 3, and 9 through node 4: 10^9 + 7 in all.
const MODULUS_WALKS: &str = "5 16 1000000000\n\
    1 2\n2 2\n2 3\n3 3\n3 5\n1 4\n4 4\n\
    4 5\n4 5\n4 5\n4 5\n4 5\n4 5\n4 5\n4 5\n4 5\n";

pub const PROBLEM: Problem = Problem {
    id: "cses-1723",
    title: "Graph Paths I",
    page: "counting/matrices",
    statement: "A graph has n nodes and m one-way edges, each given by where \
        it starts and where it ends. Count the walks from node 1 to node n \
        that follow exactly k edges. A walk may repeat nodes and edges. An \
        edge may be a loop, and one that is listed twice counts as two.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:2..100 m:1..n*(n-1) k:1..1e9 / m times (a:1..n b:1..n)",
    sample: ("3 4 8\n1 2\n2 3\n3 1\n3 2\n", "2\n"),
    edge_cases: &[
        EdgeCase(
            "2 2 1\n1 2\n1 2\n",
            "a repeated edge counts twice",
            "counting/matrices",
        ),
        EdgeCase(
            "2 2 3\n1 1\n1 2\n",
            "an edge may be a loop",
            "counting/matrices",
        ),
        EdgeCase("2 1 1\n2 1\n", "edges go one way", "counting/matrices"),
        EdgeCase(MODULUS_WALKS, ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1723.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let nodes = input.read_bounded_usize(
        "the number of nodes",
        1,
        limits::COUNT_ENTRIES,
    )?;
    let edges = input.read_item_count("the number of edges")?;
    let length = input.read_u64("the length of a walk")?;
    let pairs = input.read_edges(edges, nodes)?;
    input.expect_end_of_input()?;
    let pairs: Vec<_> = pairs.iter().map(|&(u, v)| (u - 1, v - 1)).collect();
    write_count(counting::walks(nodes, &pairs, (0, nodes - 1), length), out)
}
