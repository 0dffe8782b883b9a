//! Closed forms and generating functions.
//!
//! | Computes | Entry point |
//! |---|---|
//! | the Josephus problem, with every second child removed | [`find_josephus_survivor`], [`find_josephus_removed`] |
//! | permutations with no fixed point | [`count_derangements`] |
//! | Catalan numbers | [`count_bracket_sequences`] |
//!
//! Convolution, series inverses and partition numbers are in
//! [`crate::polynomial`].
//!
//! ```
//! use recurrences::{counting::PRIME, solving};
//!
//! assert_eq!(solving::find_josephus_survivor(41)?, 19);
//! assert_eq!(solving::count_derangements(4, PRIME)?, 9);
//! assert_eq!(solving::count_bracket_sequences(4, PRIME)?, 14);
//! # Ok::<(), recurrences::Error>(())
//! ```

mod catalan;
mod derangements;
mod josephus;

// Plain versions of what `polynomial` and `counting::term` compute. The book
// prints these, and each listing's hidden lines test it against a brute force.
#[allow(dead_code)]
mod binet;
#[allow(dead_code)]
mod bostan_mori;
#[allow(dead_code)]
mod karatsuba;
#[allow(dead_code)]
pub(crate) mod ntt;
#[allow(dead_code)]
mod series;

pub use catalan::count_bracket_sequences;
pub use derangements::count_derangements;
pub use josephus::{find_josephus_removed, find_josephus_survivor};
