//! Input and output shared by the coin problems.

use recurrences::coins::{self, Game, Score};

use crate::problems::prelude::*;

pub const GREEDY_FAILS: &str = "the larger end is not always the better one";
pub const PARITY_FAILS: &str =
    "odd against even indices does not settle the game";

pub fn read_move_count(input: &mut InputReader) -> Result<usize> {
    let limit = Limit { what: "takes", ..limits::TAKE };
    input.read_bounded_usize("the number of takes", 1, limit)
}

pub fn read_subtraction_game(
    input: &mut InputReader,
    k: usize,
) -> Result<Game> {
    let takes = input.read_list(k, |input| {
        input.read_bounded_usize("a take", 1, limits::TAKE)
    })?;
    Ok(Game::new(&takes)?)
}

pub fn read_and_solve_deque_game(input: &mut InputReader) -> Result<Score> {
    let n =
        input.read_bounded_usize("the number of coins", 0, limits::VALUES)?;
    let values =
        input.read_list(n, |input| input.read_i64("a coin's value"))?;
    input.expect_end_of_input()?;
    Ok(coins::either_end(&values)?)
}

/// Writes the winner of each of several games, which are lists of heaps.
pub fn write_heap_game_winners(
    input: &mut InputReader,
    out: &mut dyn Write,
    read_heap: impl Fn(&mut InputReader) -> Result<u64>,
    winning_move: fn(&[u64]) -> Option<(usize, u64)>,
) -> Result<()> {
    let games = input.read_item_count("the number of games")?;
    let wins = input.read_list(games, |input| {
        let n = input.read_item_count("the number of heaps")?;
        Ok(winning_move(&input.read_list(n, &read_heap)?).is_some())
    })?;
    input.expect_end_of_input()?;
    for first in wins {
        out.write_all(if first { b"first\n" } else { b"second\n" })?;
    }
    Ok(())
}
