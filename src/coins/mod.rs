//! Two-player games with coins: game DP, Nim and Grundy values.
//!
//! | Game | Entry point | Slower algorithms |
//! |---|---|---|
//! | take one or two | [`first_player_wins`] | [`by_tree`], [`by_memo`], [`by_table`] |
//! | a subtraction game, on one heap or several | [`Game`] | |
//! | Nim | [`nim_move`] | |
//! | staircase Nim | [`staircase_move`] | |
//! | Kayles, where a move can split a row | [`kayles_move`] | |
//! | values, one end | [`one_end`] | |
//! | values, either end | [`either_end`] | [`by_intervals`] |
//!
//! [`subtraction`], [`period`] and [`grundy`] hold the listings behind
//! [`Game`]. They assume positive moves and tables that fit in memory;
//! [`Game`] validates both.

mod bitset;
mod bottom_up;
mod game;
mod game_tree;
pub mod grundy;
mod interval_dp;
mod kayles;
mod memoization;
mod modulo_three;
mod nim;
mod one_end;
mod peak_fusion;
pub mod period;
#[cfg(test)]
mod plain_bitset;
mod score;
mod staircase;
pub mod subtraction;

pub use bottom_up::by_table;
pub use game::Game;
pub use game_tree::by_tree;
pub use interval_dp::by_intervals;
pub use kayles::{kayles_move, kayles_values};
pub use memoization::by_memo;
pub use modulo_three::first_player_wins;
pub use nim::nim_move;
pub use one_end::one_end;
pub use peak_fusion::{either_end, fuse};
pub use period::Period;
pub use score::Score;
pub use staircase::staircase_move;
