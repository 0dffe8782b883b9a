//! Contest recurrences, each from brute force to its fastest form.
//!
//! This is the code that the book *Recurrences* prints and tests. Each part's
//! top level holds its entry points, which validate their arguments and then
//! call the book's listings.
//!
//! ```
//! use recurrences::{coins, elevator, hanoi};
//!
//! assert!(!coins::first_player_wins(9));
//! assert_eq!(hanoi::fewest_moves(64, 4)?, 18433u32.into());
//! assert_eq!(elevator::plan(&[2, 7, 1, 4, 6, 4], 2)?.stops, [2, 5]);
//! # Ok::<(), recurrences::Error>(())
//! ```
//!
//! With `default-features = false` the only dependency is `num-bigint`.

#![warn(missing_docs)]

pub mod advanced;
pub mod coins;
pub mod counting;
pub mod elevator;
mod error;
#[cfg(feature = "figures")]
pub mod figures;
pub mod hanoi;
pub mod limits;
pub mod polynomial;
pub mod shapes;
pub mod solving;
#[cfg(feature = "figures")]
#[doc(hidden)]
pub mod text;

pub use error::{Error, Result};
pub use num_bigint::BigUint;
