use recurrences::coins::nim_move;

use super::common::write_heap_game_winners;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1730",
    title: "Nim Game I",
    page: "coins/nim",
    statement: "There are n heaps, and heap i has x[i] sticks. Two players \
        take turns to remove any positive number of sticks from one heap. \
        Whoever removes the last stick wins. Decide t such games.",
    output_format: "`first` or `second` for each game: the player who wins.",
    input_spec: "t:1..2e5 / t times (n:1..2e5 sum 2e5 / x[n]:1..1e9)",
    sample: ("2\n3\n3 4 5\n3\n1 4 5\n", "first\nsecond\n"),
    edge_cases: &[EdgeCase(
        "2\n3\n536870912 1 536870913\n2\n1 536870913\n",
        "every bit of every heap counts",
        "coins/nim",
    )],
    solve,
    cpp_solution: include_str!("cses_1730.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    write_heap_game_winners(
        input,
        out,
        |input| input.read_u64("a heap"),
        nim_move,
    )
}
