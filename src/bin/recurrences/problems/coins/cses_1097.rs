use super::common::{GREEDY_FAILS, PARITY_FAILS, read_and_solve_deque_game};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1097",
    title: "Removal Game",
    page: "coins/values",
    statement: "Two players take turns to remove the first or the last number \
        of the list x, until none is left. Each adds up the numbers that they \
        remove, and plays to make that total as large as possible.",
    output_format: "The first player's total.",
    input_spec: "n:1..5000 / x[n]:-1e9..1e9",
    sample: ("4\n4 5 1 3\n", "8\n"),
    edge_cases: &[
        EdgeCase("5\n3 6 4 0 2\n", GREEDY_FAILS, "coins/values"),
        EdgeCase("7\n0 0 1 0 0 2 2\n", PARITY_FAILS, "coins/card"),
        EdgeCase(
            "60\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
             0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n",
            "a memo cannot use 0 for \"not yet computed\"",
            "coins/card",
        ),
        EdgeCase(
            "81\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
             0 0 0 0 0 0 0 0 0 0 -1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
             0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n",
            "a memo cannot use -1 for \"not yet computed\"",
            "coins/card",
        ),
    ],
    solve: |input, out| {
        Ok(writeln!(out, "{}", read_and_solve_deque_game(input)?.first)?)
    },
    cpp_solution: include_str!("cses_1097.cpp"),
    ..CSES
};
