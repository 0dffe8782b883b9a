use recurrences::counting;

use super::common::{
    MODULAR_OUTPUT, ZERO_REMAINDER, read_coin_values_and_target, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1636",
    title: "Coin Combinations II",
    page: "counting/handfuls",
    statement: "There are n kinds of coin, worth c[i] each, and you have as \
        many of each as you like. Count the multisets of coins that are \
        worth x in all. The order of the coins does not matter.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..100 x:1..1e6 / c[n]:1..1e6 distinct",
    extra_input_specs: &["n:1..100 x:1..1e6 / c[n]:1..1000 distinct"],
    sample: ("3 9\n2 3 5\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "2 3\n1 2\n",
            "two orders of the same coins count once",
            "counting/handfuls",
        ),
        EdgeCase("1 2\n1\n", "a value may be used again", "counting/handfuls"),
        EdgeCase("2 2\n5 1\n", "a coin may exceed x", "counting/handfuls"),
        EdgeCase("4 731093\n1 3 10 57\n", ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1636.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let (values, total) = read_coin_values_and_target(input)?;
    write_count(counting::handfuls(&values, total), out)
}
