use recurrences::{counting, shapes};

use super::common::read_length_prefixed_list;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1748",
    title: "Increasing Subsequence II",
    page: "shapes/fenwick",
    statement: "Choose one or more of the n values x[i], so that each is \
        larger than the one chosen before it. Count the ways. Two \
        ways differ if their positions do, even when their values \
        are the same.",
    output_format: "The count, modulo 10^9 + 7.",
    input_spec: "n:1..2e5 / x[n]:1..1e9",
    extra_input_specs: &["n:1..2e5 / x[n]:1..1000"],
    sample: ("7\n3 5 8 1 6 7 2\n", "25\n"),
    edge_cases: &[
        EdgeCase(
            "2\n1 1\n",
            "equal values count separately, but do not increase",
            "shapes/fenwick",
        ),
        EdgeCase(
            "2\n1 1000000000\n",
            "a value may be far larger than n",
            "shapes/fenwick",
        ),
        EdgeCase(
            "42\n21 19 22 18 23 24 17 25 16 26 15 27 28 29 14 30 \
             13 31 32 12 33 34 11 35 10 36 37 38 9 39 40 8 41 \
             42 43 44 45 46 7 47 48 49\n",
            "a count that is a multiple of the modulus prints as 0",
            "shapes/fenwick",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1748.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let count = shapes::count_rising(
        &read_length_prefixed_list(input)?,
        counting::PRIME,
    )?;
    Ok(writeln!(out, "{count}")?)
}
