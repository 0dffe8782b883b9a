use recurrences::advanced::compute_min_walk_weights;

use super::common::read_list_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1724",
    title: "Graph Paths II",
    page: "advanced/min-plus",
    statement: "A directed graph has the nodes 1 to n, and m edges, each from some \
        u to some v with a weight w. Find the minimum total weight of a \
        walk from node 1 to node n that has exactly k edges. A walk may \
        repeat nodes and edges.",
    output_format: "The minimum weight, or `-1` if there is no such walk.",
    input_spec: "n:2..100 m:1..n*(n-1) k:1..1e9 / graph(n, m, w:1..1e9)",
    extra_input_specs: &["n:2..8 m:1..n*(n-1) k:1..20 / graph(n, m, w:1..20)"],
    sample: ("3 4 4\n1 2 1\n2 1 2\n2 3 4\n1 3 3\n", "8\n"),
    edge_cases: &[
        EdgeCase(
            "2 2 1\n1 2 3\n1 2 5\n",
            "of repeated edges, the lightest counts",
            "advanced/min-plus",
        ),
        EdgeCase(
            "2 1 1000000000\n1 2 1\n",
            "a sum of infinities must neither overflow nor become a weight",
            "advanced/min-plus",
        ),
        EdgeCase(
            "2 2 1000000000\n1 2 1000000000\n2 2 1000000000\n",
            "a real weight can reach 10^18",
            "advanced/min-plus",
        ),
        EdgeCase(
            "2 1 2\n1 2 1\n",
            "the walk has exactly k edges, not at most k",
            "advanced/min-plus",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1724.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of nodes",
        1,
        limits::MIN_PLUS_NODES,
    )?;
    let m = input.read_bounded_usize("the number of edges", 0, limits::LIST)?;
    let k = input.read_u64("the length of the walk")?;
    let edges = read_list_and_expect_eof(input, m, |input| {
        let u = input.read_in_range("a node", 1..=n as u64)? as usize;
        let v = input.read_in_range("a node", 1..=n as u64)? as usize;
        let weight = input.read_in_range("a weight", 0..=u32::MAX.into())?;
        Ok((u - 1, v - 1, weight as u32))
    })?;
    let weight = compute_min_walk_weights(n, &edges, 0, k)?[n - 1];
    Ok(writeln!(out, "{}", weight.map_or(-1, |weight| weight as i64))?)
}
