use recurrences::counting;

use super::common::{
    MODULAR_OUTPUT, READS_64_BITS, ZERO_REMAINDER, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1722",
    title: "Fibonacci Numbers",
    page: "counting/matrices",
    statement: "A sequence starts with F(0) = 0 and F(1) = 1, and each later \
        term is the sum of the two before it. Find the number F(n).",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:0..1e18",
    sample: ("10\n", "55\n"),
    edge_cases: &[
        EdgeCase("0\n", "the terms count from 0", "counting/matrices"),
        EdgeCase("4294967297\n", READS_64_BITS, "counting/solving-card"),
        EdgeCase("1000000008\n", ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1722.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_u64("the index")?;
    input.expect_end_of_input()?;
    write_count(counting::term(&[1, 1], &[0, 1], n), out)
}
