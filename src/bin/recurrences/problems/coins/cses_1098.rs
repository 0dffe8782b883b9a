use recurrences::coins::nim_move;

use super::common::write_heap_game_winners;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1098",
    title: "Nim Game II",
    page: "coins/rows",
    statement: "There are n heaps, and heap i has x[i] sticks. Two players \
        take turns to remove one, two or three sticks from one heap. Whoever \
        removes the last stick wins. Decide t such games.",
    output_format: "`first` or `second` for each game: the player who wins.",
    input_spec: "t:1..2e5 / t times (n:1..2e5 sum 2e5 / x[n]:1..1e9)",
    sample: ("1\n3\n4 4 4\n", "second\n"),
    edge_cases: &[EdgeCase(
        "2\n2\n1 2\n2\n1 3\n",
        "Grundy values combine by xor, not by counting wins or adding",
        "coins/rows",
    )],
    solve,
    cpp_solution: include_str!("cses_1098.cpp"),
    ..CSES
};

/// A heap's Grundy value is its size modulo 4.
fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    write_heap_game_winners(
        input,
        out,
        |input| input.read_big_number_mod("a heap", 4),
        nim_move,
    )
}
