use super::common::{read_move_count, read_subtraction_game};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1729",
    title: "Stick Game",
    page: "coins/any-takes",
    statement: "Two players take turns to remove sticks from a heap. A move \
        removes exactly p[i] sticks, for any i, and whoever removes the last \
        stick wins. For each heap of 1 to n sticks, does the player who \
        starts win or lose?",
    output_format: "One word of n letters: `W` for a win and `L` for a loss.",
    input_spec: "n:1..1e6 k:1..min(n,100) / p[k]:1..n distinct with 1",
    sample: ("10 3\n1 3 4\n", "WLWWWWLWLW\n"),
    edge_cases: &[EdgeCase(
        "7 3\n4 1 3\n",
        "the moves need not be sorted",
        "coins/any-takes",
    )],
    solve,
    cpp_solution: include_str!("cses_1729.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of coins",
        0,
        limits::POSITIONS,
    )?;
    let k = read_move_count(input)?;
    let game = read_subtraction_game(input, k)?;
    input.expect_end_of_input()?;
    let letter = |wins| if wins { b'W' } else { b'L' };
    let letters: Vec<u8> = game.outcomes(n)?.into_iter().map(letter).collect();
    out.write_all(&letters[1..])?;
    Ok(writeln!(out)?)
}
