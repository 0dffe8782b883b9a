use recurrences::advanced::compute_isotonic_cost;

use super::common::{read_i32, read_list_and_expect_eof};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2132",
    title: "Increasing Array II",
    page: "advanced/slope-trick",
    statement: "A step raises or lowers one x[i] by 1. Make every value at least \
        as large as the one before it, in as few steps as you can.",
    output_format: "The number of steps.",
    input_spec: "n:1..2e5 / x[n]:1..1e9",
    extra_input_specs: &["n:1..30 / x[n]:1..9"],
    sample: ("5\n4 7 2 6 3\n", "8\n"),
    edge_cases: &[
        EdgeCase(
            "3\n9 1 1\n",
            "lowering one value can beat raising the others",
            "advanced/slope-trick",
        ),
        EdgeCase(
            "4\n3 2 1 1\n",
            "a value that pops a breakpoint is pushed twice",
            "advanced/slope-trick",
        ),
        EdgeCase(
            "2\n5 5\n",
            "equal neighbours are allowed",
            "advanced/slope-trick",
        ),
        EdgeCase(
            "6\n1000000000 1000000000 1000000000 1 1 1\n",
            "the total can exceed 31 bits",
            "advanced/slope-trick",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2132.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of values", 0, limits::LIST)?;
    let values = read_list_and_expect_eof(input, n, read_i32)?;
    Ok(writeln!(out, "{}", compute_isotonic_cost(&values)?)?)
}
