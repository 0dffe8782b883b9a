//! The Tower of Hanoi on three, four or more pegs.
//!
//! | Question | Entry point | Other algorithms |
//! |---|---|---|
//! | how many moves | [`fewest_moves`] | [`by_search`], [`by_formula`], [`runs`] |
//! | the same, for every tower up to a size | [`table`] | [`by_recurrence_on`] |
//! | how many discs to park | [`best_splits`] | |
//! | which moves | [`moves`], and [`Towers`] to replay them | |
//!
//! All of those validate their input. [`three_pegs()`] and [`by_recurrence`]
//! are listings as the book prints them, and validate nothing.
//!
//! All but the search follow the Frame–Stewart algorithm: park some discs, move
//! the rest with one peg fewer, and bring the parked discs back. It is optimal
//! on three pegs, or on four (Bousch, 2014). **On five or more pegs that is
//! an open conjecture**, and "fewest" means fewest by that algorithm.

mod bfs;
mod closed_form;
mod count;
mod differences;
mod four_pegs;
mod frame_stewart;
mod moves;
#[cfg(test)]
mod recursive_moves;
mod runs;
mod three_pegs;
mod towers;
mod validation;

pub use bfs::by_search;
pub use closed_form::by_formula;
pub use count::fewest_moves;
pub use differences::table;
pub use four_pegs::by_recurrence;
pub use frame_stewart::by_recurrence_on;
pub use moves::{Move, Moves, moves};
pub use runs::{Run, best_splits, runs};
pub use three_pegs::three_pegs;
pub use towers::{Foul, Towers};
pub use validation::check_count;
