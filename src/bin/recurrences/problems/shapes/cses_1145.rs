use recurrences::shapes;

use super::common::read_length_prefixed_list;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1145",
    title: "Increasing Subsequence",
    page: "shapes/increasing",
    statement: "Keep some of the n values x[i], in their order, so that \
        each is larger than the one before. Keep as many as you \
        can.",
    output_format: "How many you keep.",
    input_spec: "n:1..2e5 / x[n]:1..1e9",
    extra_input_specs: &[
        "n:1..2e5 / x[n]:1..1000",
        // A long rise and then small values, against a search from the top.
        "n:2..2e5 / x[n/2]:1..1e9 sorted distinct y[n-n/2]:1",
    ],
    sample: ("7\n3 5 8 1 6 7 2\n", "4\n"),
    edge_cases: &[
        EdgeCase(
            "2\n1 1\n",
            "a value may not follow its equal",
            "shapes/increasing",
        ),
        EdgeCase(
            "3\n2 3 1\n",
            "the longest need not end with the last value",
            "shapes/increasing",
        ),
        EdgeCase(
            "5\n1 5 2 3 4\n",
            "a value that fits is not always worth taking",
            "shapes/increasing",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1145.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let longest = shapes::longest_rising(&read_length_prefixed_list(input)?)?;
    Ok(writeln!(out, "{}", longest.len())?)
}
