use recurrences::hanoi::{self, Move, Towers};

use super::common::{check_shortest_move_sequence, read_disc_count};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2165",
    title: "Tower of Hanoi",
    page: "hanoi/three-pegs",
    statement: "Of three pegs, peg 1 holds n discs of different sizes, the \
        largest at the bottom. A move takes the top disc of one peg to \
        another, but never onto a smaller disc. Bring all the discs to peg 3 \
        in the fewest moves.",
    output_format: "The number of moves, and then each as `a b`: from peg a to peg b.",
    input_spec: "n:1..16",
    sample: ("2\n", "3\n1 2\n1 3\n2 3\n"),
    edge_cases: &[EdgeCase(
        "3\n",
        "odd and even towers start on different pegs",
        "hanoi/three-pegs",
    )],
    solve,
    check_output: |input, _, actual| {
        check_shortest_move_sequence(
            read_disc_count(input)?,
            3,
            actual,
            apply_move,
        )
    },
    cpp_solution: include_str!("cses_2165.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let discs = read_disc_count(input)?;
    input.expect_end_of_input()?;
    let moves = hanoi::moves(discs, 3)?;
    writeln!(out, "{}", moves.len())?;
    for Move { from, to, .. } in moves {
        out.write_all(&[b'0' + from as u8, b' ', b'0' + to as u8, b'\n'])?;
    }
    Ok(())
}

fn apply_move(answer: &mut OutputReader, towers: &mut Towers) -> Result<()> {
    let from = answer.read_number("a peg")? as u64;
    let to = answer.read_number("a peg")? as u64;
    let disc =
        towers.top(from).with_context(|| format!("peg {from} has no disc"))?;
    Ok(towers.play(Move { disc, from, to })?)
}
