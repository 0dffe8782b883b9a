use recurrences::advanced::count_cyclic_segments;

use super::common::read_list_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1191",
    title: "Cyclic Array",
    page: "advanced/min-plus",
    statement: "The values x[i] stand in a circle, so the last is next to the \
        first. Cut the circle into as few segments as you can, each with a \
        sum of at most k.",
    output_format: "The number of segments.",
    input_spec: "n:1..2e5 k:1..1e18 / x[n]:1..min(k,1e9)",
    extra_input_specs: &[
        "n:1..2e5 k:1..1e10 / x[n]:1..min(k,1e9)",
        "n:1..30 k:9..30 / x[n]:1..9",
    ],
    sample: ("6 5\n2 2 3 4 1 3\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "3 4\n2 4 2\n",
            "a segment may wrap around",
            "advanced/min-plus",
        ),
        EdgeCase(
            "2 1000000000000000000\n1 1\n",
            "the whole circle can be one segment",
            "advanced/min-plus",
        ),
        EdgeCase(
            "3 1\n1 1 1\n",
            "every value may need its own segment",
            "advanced/min-plus",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1191.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of values", 1, limits::LIST)?;
    let k = input.read_u64("the maximum sum")?;
    let range = 0..=k.min(u32::MAX.into());
    let values = read_list_and_expect_eof(input, n, |input| {
        Ok(input.read_in_range("a value", range.clone())? as u32)
    })?;
    Ok(writeln!(out, "{}", count_cyclic_segments(&values, k)?)?)
}
