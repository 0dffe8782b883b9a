use recurrences::advanced::compute_max_subarray_sums;

use super::common::{read_i32, read_list_and_expect_eof, write_rows};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-3226",
    title: "Subarray Sum Queries II",
    page: "advanced/segment-tree-dp",
    statement: "Each of q queries gives two indices a and b, counted from 1. Find \
        the maximum sum of consecutive values among x[a] to x[b]. Taking \
        no values is allowed, and gives 0.",
    output_format: "One sum a line.",
    input_spec: "n:1..2e5 q:1..2e5 / x[n]:-1e9..1e9 / q times (a:1..n b:a..n)",
    sample: ("8 3\n2 -5 4 1 -2 6 -7 3\n1 8\n2 2\n4 7\n", "9\n0\n6\n"),
    edge_cases: &[
        EdgeCase(
            "1 1\n-1\n1 1\n",
            "the subarray may be empty",
            "advanced/segment-tree-dp",
        ),
        EdgeCase(
            "8 1\n0 5 -9 5 0 0 0 0\n2 8\n",
            "nodes must be combined from left to right",
            "advanced/segment-tree-dp",
        ),
        EdgeCase(
            "8 1\n2 -5 4 1 -2 6 -7 3\n1 7\n",
            "nodes at the right end arrive in reverse order",
            "advanced/segment-tree-dp",
        ),
        EdgeCase(
            "3 1\n1000000000 1000000000 1000000000\n1 3\n",
            "a sum needs 64 bits",
            "advanced/segment-tree-dp",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_3226.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of values", 1, limits::LIST)?;
    let q =
        input.read_bounded_usize("the number of queries", 0, limits::LIST)?;
    let values = input.read_list(n, read_i32)?;
    let ranges = read_list_and_expect_eof(input, q, |input| {
        let a = input.read_in_range("the first index", 1..=n as u64)?;
        let b = input.read_in_range("the last index", a..=n as u64)?;
        Ok(a as usize - 1..b as usize)
    })?;
    write_rows(
        out,
        compute_max_subarray_sums(&values, &ranges)?
            .into_iter()
            .map(|sum| [sum]),
    )
}
