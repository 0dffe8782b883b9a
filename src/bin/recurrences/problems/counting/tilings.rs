use super::common::{
    MODULAR_OUTPUT, ZERO_REMAINDER, read_and_count_tilings, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "tilings",
    title: "Tiling a long board",
    page: "counting/far-terms",
    statement: "Count the ways to cover a board of n rows and m columns with \
        dominoes. Each covers two squares that share a side, and none may \
        overlap or stick out.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..10 m:1..1e18",
    sample: ("8 8\n", "12988816\n"),
    edge_cases: &[
        EdgeCase(
            "10 1\n",
            "m may be among the first terms",
            "counting/far-terms",
        ),
        EdgeCase("9 1001\n", "an odd area has no tiling", "counting/tilings"),
        EdgeCase(
            "10 1000\n",
            "the guess reads enough terms",
            "counting/enough",
        ),
        EdgeCase(
            "2 4294967297\n",
            "m is read into 64 bits",
            "counting/solving-card",
        ),
        EdgeCase("2 1000000007\n", ZERO_REMAINDER, "counting/faster"),
    ],
    solve: |input, out| write_count(read_and_count_tilings(input)?, out),
    cpp_solution: include_str!("tilings.cpp"),
    ..DEFAULT_PROBLEM
};
