use recurrences::hanoi::{self, Move, Towers};

use super::common::{
    CANDIDATE_OVERFLOW, NO_FIXED_SPLIT, check_shortest_move_sequence,
    read_disc_count, read_peg_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "sgu-202",
    title: "The Towers of Hanoi Revisited",
    judge: "SGU",
    url_template: "https://codeforces.com/problemsets/acmsguru/problem/99999/{}",
    page: "hanoi/moves",
    seconds: 2.0,
    statement: "Of p pegs, peg 1 holds the discs 1 to n, with the largest, \
        disc n, at the bottom. A move takes the top disc of one peg to \
        another, but never onto a smaller disc. Bring all the discs to peg p \
        in as few moves as the best known strategy.",
    output_format: "The number of moves, and then each as `move d from a to b`, \
        followed by `atop t` if it lands on disc t. Any such list is right.",
    note: "The memory is our figure.",
    input_spec: "n:1..64 p:4..65",
    sample: (
        "2 4\n",
        "3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\n\
         move 1 from 3 to 4 atop 2\n",
    ),
    edge_cases: &[
        EdgeCase("6 4\n", NO_FIXED_SPLIT, "hanoi/four-pegs"),
        EdgeCase("64 4\n", CANDIDATE_OVERFLOW, "hanoi/closed-form"),
    ],
    solve,
    check_output: |input, _, actual| {
        check_shortest_move_sequence(
            read_disc_count(input)?,
            read_peg_count(input)?,
            actual,
            apply_move,
        )
    },
    cpp_solution: include_str!("sgu_202.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let (discs, pegs) = (read_disc_count(input)?, read_peg_count(input)?);
    input.expect_end_of_input()?;
    let moves = hanoi::moves(discs, pegs)?;
    let mut towers = Towers::new(discs, pegs)?;
    writeln!(out, "{}", moves.len())?;
    for disc_move @ Move { disc, from, to } in moves {
        write!(out, "move {disc} from {from} to {to}")?;
        match towers.top(to) {
            Some(top) => writeln!(out, " atop {top}")?,
            None => writeln!(out)?,
        }
        towers.play(disc_move)?;
    }
    Ok(())
}

fn apply_move(answer: &mut OutputReader, towers: &mut Towers) -> Result<()> {
    let mut read_after = |keyword| {
        answer.expect_tokens(keyword)?;
        answer.read_number("a number").map(|number| number as u64)
    };
    let (disc, from, to) =
        (read_after("move")?, read_after("from")?, read_after("to")?);
    let under = towers.top(to);
    towers.play(Move { disc, from, to })?;
    let reported_disc =
        answer.consume_token("atop").then(|| answer.read_number("a disc"));
    ensure!(
        reported_disc.transpose()?.map(|disc| disc as u64) == under,
        "\"atop\" must name the disc underneath, if and only if there is one"
    );
    Ok(())
}
