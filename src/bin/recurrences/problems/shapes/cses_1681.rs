use recurrences::{counting::PRIME, shapes::count_routes};

use super::common::read_edges_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1681",
    title: "Game Routes",
    page: "shapes/acyclic",
    statement: "A game has the levels 1 to n, and m one-way passages, each \
        from some level u to some level v. No run of passages leads back to \
        where it began. How many routes lead from level 1 to level n? Two \
        passages between the same levels make different routes.",
    output_format: "The number of routes, modulo 1000000007.",
    input_spec: "n:2..1e5 m:1..2e5 / dag(n, m)",
    extra_input_specs: &["n:20..60 m:500..2000 / dag(n, m)"],
    sample: ("4 5\n1 2\n2 4\n1 3\n3 4\n2 3\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "4 3\n1 3\n3 2\n2 4\n",
            "the levels cannot be processed in index order",
            "shapes/acyclic",
        ),
        EdgeCase(
            "3 2\n1 3\n2 3\n",
            "an unreachable level must still be processed",
            "shapes/acyclic",
        ),
        EdgeCase(
            "2 2\n1 2\n1 2\n",
            "repeated passages count separately",
            "shapes/acyclic",
        ),
        EdgeCase(
            "19 70\n1 2\n1 2\n2 3\n2 3\n2 3\n2 3\n2 3\n3 4\n3 4\n4 5\n4 \
             5\n4 5\n4 5\n4 5\n5 6\n5 6\n6 7\n6 7\n6 7\n6 7\n6 7\n7 8\n7 \
             8\n8 9\n8 9\n8 9\n8 9\n8 9\n9 10\n9 10\n10 11\n10 11\n10 \
             11\n10 11\n10 11\n11 12\n11 12\n12 13\n12 13\n12 13\n12 \
             13\n12 13\n13 14\n13 14\n14 15\n14 15\n14 15\n14 15\n14 \
             15\n15 16\n15 16\n16 17\n16 17\n16 17\n16 17\n16 17\n17 \
             18\n17 18\n18 19\n18 19\n18 19\n18 19\n18 19\n1 19\n1 19\n1 \
             19\n1 19\n1 19\n1 19\n1 19\n",
            "a count that is a multiple of the modulus prints as 0",
            "shapes/acyclic",
        ),
    ],
    solve: |input, out| {
        let n = input.read_bounded_usize(
            "the number of levels",
            1,
            limits::NODES,
        )?;
        let m = input.read_bounded_usize(
            "the number of passages",
            0,
            limits::EDGES,
        )?;
        let edges = read_edges_and_expect_eof(input, m, n)?;
        Ok(writeln!(out, "{}", count_routes(n, &edges, PRIME)?)?)
    },
    cpp_solution: include_str!("cses_1681.cpp"),
    ..CSES
};
