use recurrences::counting::{self, PRIME};

use crate::problems::prelude::*;

const MAX_LENGTH: Limit = Limit { most: 100_000_000, what: "brackets" };

pub const PROBLEM: Problem = Problem {
    id: "cses-2064",
    title: "Bracket Sequences I",
    page: "solving/catalan",
    statement: "A string of `(` and `)` is balanced if it has equally many of \
        each, and no prefix has more `)` than `(`. Count the balanced strings \
        of length n.",
    output_format: "That number, modulo 10^9 + 7.",
    input_spec: "n:1..1e6",
    sample: ("8\n", "14\n"),
    edge_cases: &[
        EdgeCase("7\n", "no odd length is balanced", "solving/catalan"),
        EdgeCase(
            "40\n",
            "a division modulo a prime multiplies by an inverse",
            "counting/remainders",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2064.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let length = input.read_bounded_count("the length", 0, MAX_LENGTH)?;
    input.expect_end_of_input()?;
    if length % 2 == 1 {
        return Ok(writeln!(out, "0")?);
    }
    // (i + 2) C(i + 1) = (4i + 2) C(i), with every division left to the end.
    let (mut numerator, mut denominator) = (1, 1);
    for i in 0..length / 2 {
        numerator = numerator * (4 * i + 2) % PRIME;
        denominator = denominator * (i + 2) % PRIME;
    }
    Ok(writeln!(out, "{}", counting::divide(numerator, denominator, PRIME)?)?)
}
