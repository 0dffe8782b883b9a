use recurrences::counting;

use super::common::{MODULAR_OUTPUT, write_count};
use crate::problems::prelude::*;

const NUMBERS: Limit = Limit { most: 2_500, what: "numbers to split" };

pub const PROBLEM: Problem = Problem {
    id: "cses-1093",
    title: "Two Sets II",
    page: "counting/handfuls",
    statement: "Count the ways to split the numbers from 1 to n into two \
        groups with equal sums. Exchanging the two groups does not make a new \
        way.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..500",
    sample: ("7\n", "4\n"),
    edge_cases: &[
        EdgeCase("2\n", "an odd total cannot be split", "counting/handfuls"),
        EdgeCase("3\n", "a split is counted once", "counting/handfuls"),
        EdgeCase(
            "39\n",
            "a remainder is not halved with /",
            "counting/remainders",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1093.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the largest number", 1, NUMBERS)?;
    input.expect_end_of_input()?;
    let total = n * (n + 1) / 2;
    if total % 2 == 1 {
        return Ok(writeln!(out, "0")?);
    }
    // A split is represented by the group that does not hold n.
    write_count(counting::subsets(&Vec::from_iter(1..n), total as u64 / 2), out)
}
