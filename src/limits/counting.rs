use crate::error::{Limit, limit};

/// The modulus of a count, so that a product of two residues fits a `u64`.
pub const MODULUS: Limit = limit(u32::MAX as u64, "for a modulus");
/// Arithmetic operations for one count or guess: a few seconds of CPU time.
pub const COUNT_STEPS: Limit = limit(2_000_000_000, "arithmetic operations");
/// Table entries in memory at once for a count.
pub const COUNT_ENTRIES: Limit = limit(50_000_000, "entries in a table");
/// The shorter side of a board that is tiled.
pub const BOARD_HEIGHT: Limit = limit(16, "cells on the shorter side");
/// Piles in [`crate::counting::expected_turns`].
pub const PILES: Limit = limit(500, "piles");
/// Terms from which a recurrence is guessed.
pub const TERMS: Limit = limit(10_000, "terms");
/// Digits in an exact count or term, by an upper bound computed in advance.
pub const EXACT_DIGITS: Limit = limit(500_000, "digits in an exact answer");
/// The same, for a recurrence with fractional coefficients.
pub const FRACTION_DIGITS: Limit = limit(30_000, "digits in an exact fraction");
