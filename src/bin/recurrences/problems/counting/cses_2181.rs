use super::common::{
    MODULAR_OUTPUT, REDUCES_COUNTS, read_and_count_tilings, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2181",
    title: "Counting Tilings",
    page: "counting/tilings",
    statement: "Count the ways to cover a board of n rows and m columns with \
        dominoes. Each covers two squares that share a side, and none may \
        overlap or stick out.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..10 m:1..1000",
    sample: ("4 7\n", "781\n"),
    edge_cases: &[
        EdgeCase("1 1\n", "no domino may stick out", "counting/tilings"),
        EdgeCase(
            "3 4\n",
            "a tiling may have no straight cut",
            "counting/tilings",
        ),
        EdgeCase("10 10\n", REDUCES_COUNTS, "counting/remainders"),
    ],
    solve: |input, out| write_count(read_and_count_tilings(input)?, out),
    cpp_solution: include_str!("cses_2181.cpp"),
    ..CSES
};
