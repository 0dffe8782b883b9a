use recurrences::advanced::count_coprime_pairs;

use super::common::read_list_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2417",
    title: "Counting Coprime Pairs",
    page: "advanced/inclusion-exclusion",
    statement: "Count the pairs of indices i < j for which x[i] and x[j] have no \
        common divisor above 1.",
    output_format: "The count.",
    input_spec: "n:1..1e5 / x[n]:1..1e6",
    extra_input_specs: &["n:1..1e5 / x[n]:1..30"],
    sample: ("5\n2 3 4 6 9\n", "4\n"),
    edge_cases: &[
        EdgeCase(
            "2\n1 1\n",
            "1 is coprime to itself",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "2\n4 4\n",
            "a divisor with a square factor has no term",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "2\n30 30\n",
            "three shared primes are subtracted once",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "2\n999983 999983\n",
            "a shared prime can be as large as the values",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "2\n1 1000000\n",
            "the maximum value needs its own entry",
            "advanced/inclusion-exclusion",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2417.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of values", 0, limits::LIST)?;
    let values = read_list_and_expect_eof(input, n, |input| {
        Ok(input.read_bounded_count("a value", 1, limits::TABLE_INDEX)? as u32)
    })?;
    Ok(writeln!(out, "{}", count_coprime_pairs(&values)?)?)
}
