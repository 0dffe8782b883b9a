use recurrences::advanced::count_derangements;
use recurrences::counting::PRIME;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1717",
    title: "Christmas Party",
    page: "advanced/inclusion-exclusion",
    statement: "Each of n children brings a gift. In how many ways can the gifts \
        be handed out, one to each child, so that nobody receives their \
        own?",
    output_format: "The count, modulo 1000000007.",
    input_spec: "n:1..1e6",
    sample: ("5\n", "44\n"),
    edge_cases: &[
        EdgeCase(
            "1\n",
            "one child can only receive their own gift",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "2\n",
            "two children must swap",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "1000000\n",
            "an alternating sum must not leave a negative remainder",
            "advanced/inclusion-exclusion",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1717.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_count(
        "the number of children",
        1,
        limits::DERANGED_ELEMENTS,
    )?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", count_derangements(n, PRIME)?)?)
}
