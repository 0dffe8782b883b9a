use super::common::{
    GREEDY_FAILS, TIED_SAVINGS, read_and_solve_elevator_stops,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2087",
    title: "Houses and Schools",
    page: "elevator/halving",
    statement: "A street has the houses 1 to n, one step apart, and c[i] \
        children live in house i. Open schools in k of the houses. Each child \
        walks to the nearest school. How small can the total distance be?",
    output_format: "The minimum total.",
    input_spec: "n:1..3000 k:1..n / c[n]:1..1e9",
    sample: ("6 2\n2 7 1 4 6 4\n", "11\n"),
    edge_cases: &[
        EdgeCase("3 2\n2 1 2\n", GREEDY_FAILS, "elevator/k-stops"),
        EdgeCase("5 3\n1 1 1 1 1\n", TIED_SAVINGS, "elevator/ties"),
        EdgeCase(
            "5 1\n1000000000 1000000000 1000000000 1000000000 1000000000\n",
            "totals exceed 32 bits",
            "elevator/disguises",
        ),
    ],
    solve: |input, out| {
        Ok(writeln!(out, "{}", read_and_solve_elevator_stops(input)?.cost)?)
    },
    cpp_solution: include_str!("cses_2087.cpp"),
    ..CSES
};
