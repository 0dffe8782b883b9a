//! Input, output and the checker shared by the Hanoi problems.

use recurrences::hanoi::{self, Towers};

use crate::problems::prelude::*;

pub const NO_FIXED_SPLIT: &str =
    "the best number of discs to park follows no fixed fraction";
pub const CANDIDATE_OVERFLOW: &str =
    "the three-peg counts overflow under a small answer";

pub fn read_disc_count(input: &mut InputReader) -> Result<u64> {
    input.read_bounded_count("a number of discs", 0, limits::DISCS)
}

pub fn read_peg_count(input: &mut InputReader) -> Result<u64> {
    input.read_bounded_count("a number of pegs", 3, limits::PEGS)
}

pub fn validate_disc_and_peg_counts(
    input: &InputReader,
    discs: u64,
    pegs: u64,
) -> Result<(u64, u64)> {
    hanoi::check_count(discs, pegs).map_err(|error| {
        input.add_line_number_to_error(format!(
            "{discs} discs on {pegs} pegs: {error}"
        ))
    })?;
    Ok((discs, pegs))
}

pub fn write_min_move_count(
    discs: u64,
    pegs: u64,
    out: &mut dyn Write,
) -> Result<()> {
    let count = hanoi::fewest_moves(discs, pegs)?;
    // A machine integer prints several times faster.
    Ok(match u128::try_from(&count) {
        Ok(small) => writeln!(out, "{small}"),
        Err(_) => writeln!(out, "{count}"),
    }?)
}

/// Accepts any shortest list of moves; `apply_move` reads and applies one.
pub fn check_shortest_move_sequence(
    discs: u64,
    pegs: u64,
    actual: &str,
    apply_move: fn(&mut OutputReader, &mut Towers) -> Result<()>,
) -> Result<()> {
    let (mut answer, mut towers) =
        (OutputReader::new(actual), Towers::new(discs, pegs)?);
    let move_count = hanoi::moves(discs, pegs)?.len();
    answer.expect_optimal_value("the number of moves", move_count as i64)?;
    for number in 1..=move_count {
        apply_move(&mut answer, &mut towers)
            .with_context(|| format!("move {number}"))?;
    }
    ensure!(towers.finished(), "the discs do not all end on peg {pegs}");
    answer.expect_end_of_output()
}
