use recurrences::advanced::count_nonconsecutive_permutations;
use recurrences::counting::PRIME;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1075",
    title: "Counting Permutations",
    page: "advanced/components",
    statement: "Count the permutations of 1 to n in which no two adjacent values \
        differ by exactly 1.",
    output_format: "The count, modulo 1000000007.",
    input_spec: "n:1..1000",
    sample: ("5\n", "14\n"),
    edge_cases: &[
        EdgeCase(
            "1\n",
            "a single value has no neighbour",
            "advanced/components",
        ),
        EdgeCase(
            "2\n",
            "two values are always adjacent",
            "advanced/components",
        ),
        EdgeCase(
            "1000\n",
            "a count times the number of merges needs 64 bits",
            "advanced/components",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1075.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of values",
        1,
        limits::COMPONENT_VALUES,
    )?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", count_nonconsecutive_permutations(n, PRIME)?)?)
}
