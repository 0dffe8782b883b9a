use recurrences::advanced::count_mask_relations;

use super::common::{read_list_and_expect_eof, write_rows};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1654",
    title: "SOS Bit Problem",
    page: "advanced/sum-over-subsets",
    statement: "For each x[i], count the entries y of the list for which `x[i] | \
        y` equals x[i]; those for which `x[i] & y` equals x[i]; and those \
        for which `x[i] & y` is not 0.",
    output_format: "The three counts, on one line for each x[i].",
    input_spec: "n:1..2e5 / x[n]:1..1e6",
    extra_input_specs: &["n:1..200 / x[n]:1..63"],
    sample: ("5\n1 3 5 6 7\n", "1 4 4\n2 2 5\n2 2 5\n1 2 4\n5 1 5\n"),
    edge_cases: &[
        EdgeCase(
            "2\n5 5\n",
            "equal entries count separately",
            "advanced/sum-over-subsets",
        ),
        EdgeCase(
            "3\n1 524288 524289\n",
            "the values have 20 bits",
            "advanced/sum-over-subsets",
        ),
        EdgeCase(
            "2\n1 1000000\n",
            "a complement can exceed every value",
            "advanced/sum-over-subsets",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1654.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of values", 0, limits::LIST)?;
    let masks = read_list_and_expect_eof(input, n, |input| {
        Ok(input.read_bounded_count("a value", 0, limits::TABLE_INDEX)? as u32)
    })?;
    write_rows(
        out,
        count_mask_relations(&masks)?.into_iter().map(|row| row.map(i64::from)),
    )
}
