use super::common::{GREEDY_FAILS, PARITY_FAILS, read_and_solve_deque_game};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "atcoder-dp-l",
    title: "Deque",
    page: "coins/values",
    statement: "Two players take turns to remove the first or the last number \
        of the list a, until none is left. Each adds up the numbers that they \
        remove, and plays to finish as far ahead of the other as possible.",
    output_format: "The first player's total minus the second player's.",
    input_spec: "n:1..3000 / a[n]:1..1e9",
    sample: ("4\n10 80 90 30\n", "10\n"),
    edge_cases: &[
        EdgeCase("4\n2 1 4 3\n", GREEDY_FAILS, "coins/values"),
        EdgeCase("7\n1 1 2 1 1 3 3\n", PARITY_FAILS, "coins/card"),
    ],
    solve: |input, out| {
        Ok(writeln!(out, "{}", read_and_solve_deque_game(input)?.margin())?)
    },
    cpp_solution: include_str!("atcoder_dp_l.cpp"),
    ..ATCODER
};
