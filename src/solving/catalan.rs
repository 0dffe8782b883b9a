//! The Catalan numbers, by the ratio of consecutive terms.

use crate::counting::{self, modular::inv_mod};
use crate::{Error, Result, limits};

/// Counts the balanced sequences of `pair_count` pairs of brackets, modulo
/// `prime`. This is the Catalan number of index `pair_count`.
///
/// # Errors
/// If `prime` is not a prime within [`limits::MODULUS`], or is at most
/// `pair_count` + 1, or `pair_count` exceeds [`limits::SEQUENCE_INDEX`].
///
/// # Complexity
/// O(`pair_count` + log `prime`) time and O(1) memory.
#[doc(alias = "catalan", alias = "dyck_paths")]
pub fn count_bracket_sequences(pair_count: u64, prime: u64) -> Result<u64> {
    // Division rejects a modulus that is not a prime.
    counting::divide(1, 1, prime)?;
    limits::SEQUENCE_INDEX.check(pair_count)?;
    let max_divisor = pair_count + 1;
    if prime <= max_divisor {
        let requirement = format!("must exceed pair_count + 1 = {max_divisor}");
        return Err(Error::invalid_argument("prime", prime, requirement));
    }
    Ok(compute_catalan(pair_count, prime))
}

// ANCHOR: compute_catalan
// USES: src/counting/modular.rs:pow_mod
/// Returns the n-th Catalan number modulo a prime p > n + 1.
fn compute_catalan(n: u64, p: u64) -> u64 {
    let (mut numerator, mut denominator) = (1, 1);
    for i in 0..n {
        numerator = numerator * (4 * i + 2) % p;
        denominator = denominator * (i + 2) % p;
    }
    numerator * inv_mod(denominator, p) % p
}
// ANCHOR_END: compute_catalan
