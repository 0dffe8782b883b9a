use recurrences::shapes::count_unlike_neighbours;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2220",
    title: "Counting Numbers",
    page: "shapes/zeros",
    statement: "How many of the whole numbers from a to b, both included, have \
        no two equal digits side by side?",
    output_format: "The exact count.",
    input_spec: "a:0..1e18 b:a..1e18",
    extra_input_specs: &["a:0..2000 b:a..2000"],
    sample: ("98 123\n", "13\n"),
    edge_cases: &[
        EdgeCase("0 10\n", "leading zeros are not digits", "shapes/zeros"),
        EdgeCase(
            "0 0\n",
            "zero counts, and nothing lies below it",
            "shapes/zeros",
        ),
    ],
    solve: |input, out| {
        let a = input.read_u64("the start of the range")?;
        let b = input.read_in_range("the end of the range", a..=u64::MAX)?;
        input.expect_end_of_input()?;
        Ok(writeln!(out, "{}", count_unlike_neighbours(a, b)?)?)
    },
    cpp_solution: include_str!("cses_2220.cpp"),
    ..CSES
};
