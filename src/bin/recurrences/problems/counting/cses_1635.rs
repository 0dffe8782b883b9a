use recurrences::counting;

use super::common::{
    MODULAR_OUTPUT, REDUCES_COUNTS, ZERO_REMAINDER,
    read_coin_values_and_target, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1635",
    title: "Coin Combinations I",
    page: "counting/handfuls",
    statement: "There are n kinds of coin, worth c[i] each, and you have as \
        many of each as you like. Count the sequences of coins that are worth \
        x in all. The same coins in another order are another sequence.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..100 x:1..1e6 / c[n]:1..1e6 distinct",
    extra_input_specs: &["n:1..100 x:1..1e6 / c[n]:1..1000 distinct"],
    sample: ("3 9\n2 3 5\n", "8\n"),
    edge_cases: &[
        EdgeCase("2 3\n1 2\n", "each order is counted", "counting/handfuls"),
        EdgeCase("2 2\n5 1\n", "a coin may exceed x", "counting/remainders"),
        EdgeCase("2 100\n1 2\n", REDUCES_COUNTS, "counting/remainders"),
        EdgeCase("2 62077\n7 17\n", ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1635.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let (values, total) = read_coin_values_and_target(input)?;
    write_count(counting::orders(&values, total), out)
}
