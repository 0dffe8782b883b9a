//! Counting DP, probability DP and linear recurrences.
//!
//! | What is counted | Function |
//! |---|---|
//! | compositions, partitions, subset sums | [`orders`], [`handfuls`], [`subsets`] |
//! | grid paths | [`routes`], [`routes_around`] |
//! | arrays and towers | [`gentle_arrays`], [`towers`] |
//! | walks and domino tilings | [`walks`], [`tilings`] |
//! | any linear recurrence | [`term`] |
//!
//! Each gives a [`Count`], which is evaluated [exactly](Count::exact) or
//! [modulo an integer](Count::modulo). [`guess`] and [`guess_modulo`] find a
//! recurrence from its first terms, and [`guess_p_recursive()`] finds one with
//! polynomial coefficients. [`chances`] and [`expected_turns`] compute
//! probabilities and expected values.
//!
//! ```
//! use recurrences::counting::{self, PRIME};
//!
//! assert_eq!(counting::tilings(8, 8).exact()?, 12_988_816.into());
//! let far = counting::orders(&[1, 2], 10u64.pow(18) - 1);
//! assert_eq!(far.modulo(PRIME)?, 209_783_453);
//! # Ok::<(), recurrences::Error>(())
//! ```

// The printed listing, which figures run. `polynomial` has the vectorized one.
#[cfg_attr(not(feature = "figures"), allow(dead_code))]
pub(crate) mod berlekamp_massey;
mod bostan_mori;
mod closed_form;
pub(crate) mod coin_change;
mod count;
pub(crate) mod crt;
mod fast_compositions;
mod fast_partitions;
mod formula;
mod fraction;
pub(crate) mod grid;
mod guess;
pub(crate) mod guess_p_recursive;
mod interpolation;
pub(crate) mod kitamasa;
pub(crate) mod last_choice;
pub(crate) mod matrix;
pub(crate) mod modular;
pub(crate) mod null_space;
pub(crate) mod p_recursive;
mod probability;
pub(crate) mod rational_reconstruction;
mod roots;
mod term;
mod term_size;
pub(crate) mod tilings;
mod vectorized;
mod walks;

pub use coin_change::{handfuls, orders, subsets};
pub use count::{Count, Method};
pub use fraction::Fraction;
pub use grid::{routes, routes_around};
pub use guess::{Guess, guess, guess_modulo};
pub use guess_p_recursive::guess_p_recursive;
pub use last_choice::{gentle_arrays, towers};
pub(crate) use modular::check_modulus;
pub use modular::{PRIME, divide};
pub use num_bigint::BigInt;
pub use p_recursive::PRecursiveGuess;
pub use probability::{chances, expected_turns};
pub use term::term;
pub use tilings::tilings;
pub use walks::walks;
