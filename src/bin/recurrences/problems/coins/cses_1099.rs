use recurrences::coins::staircase_move;

use super::common::write_heap_game_winners;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1099",
    title: "Stair Game",
    page: "coins/staircase",
    statement: "A staircase has n stairs, numbered from the bottom, and \
        stair i holds p[i] balls. Two players take turns to move any positive \
        number of balls from one stair to the stair below. Balls on stair 1 \
        stay there. A player who cannot move loses. Decide t such games.",
    output_format: "`first` or `second` for each game: the player who wins.",
    input_spec: "t:1..2e5 / t times (n:1..2e5 sum 2e5 / p[n]:0..1e9)",
    sample: ("2\n3\n0 2 1\n4\n0 3 0 3\n", "first\nsecond\n"),
    edge_cases: &[
        EdgeCase("1\n1\n1\n", "not every stair counts", "coins/staircase"),
        EdgeCase(
            "2\n6\n7 536870912 7 1 7 536870913\n4\n0 1 0 536870913\n",
            "every bit of a stair counts",
            "coins/staircase",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1099.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    write_heap_game_winners(
        input,
        out,
        |input| input.read_u64("a heap"),
        staircase_move,
    )
}
