//! Modular arithmetic. Every modulus is below 2^32, so that a product of two
//! residues, plus a third, fits in a `u64`.

use crate::{Error, Result, limits};

/// 10^9 + 7, the prime that most judges choose as their modulus.
pub const PRIME: u64 = 1_000_000_007;

/// Returns `numerator` times the modular inverse of `denominator`, modulo
/// `prime`.
///
/// # Errors
/// If `prime` is not a prime within [`limits::MODULUS`], or divides
/// `denominator`.
///
/// # Complexity
/// O(log `prime`).
///
/// # Examples
/// ```
/// assert_eq!(recurrences::counting::divide(1, 2, 7), Ok(4));
/// ```
#[doc(alias("modular inverse", "inv_mod"))]
pub fn divide(numerator: u64, denominator: u64, prime: u64) -> Result<u64> {
    check_prime(prime)?;
    if denominator % prime == 0 {
        return Err(Error::invalid_argument(
            "denominator",
            denominator,
            format!("has no inverse modulo {prime}"),
        ));
    }
    Ok(numerator % prime * inv_mod(denominator % prime, prime) % prime)
}

pub(crate) fn check_modulus(modulus: u64) -> Result<()> {
    if modulus < 2 {
        return Err(Error::invalid_argument(
            "modulus",
            modulus,
            "must be at least 2",
        ));
    }
    limits::MODULUS.check(modulus)
}

pub(super) fn check_prime(modulus: u64) -> Result<()> {
    check_modulus(modulus)?;
    if !is_prime(modulus) {
        return Err(Error::invalid_argument(
            "modulus",
            modulus,
            "must be a prime",
        ));
    }
    Ok(())
}

/// Returns `x` or `x - p`, whichever has the smaller absolute value.
pub(crate) fn to_signed_residue(x: u64, p: u64) -> i64 {
    x as i64 - if 2 * x > p { p as i64 } else { 0 }
}

// ANCHOR: pow_mod
/// Returns x^n modulo p, for x < p.
fn pow_mod(x: u64, n: u64, p: u64) -> u64 {
    if n == 0 {
        return 1;
    }
    let half = pow_mod(x, n / 2, p);
    let square = half * half % p;
    if n % 2 == 0 { square } else { square * x % p }
}

/// Returns the inverse of x modulo a prime p, for 0 < x < p.
pub(crate) fn inv_mod(x: u64, p: u64) -> u64 {
    pow_mod(x, p - 2, p)
}
// ANCHOR_END: pow_mod

/// The Miller–Rabin test. No composite below 2^32 passes it for 2, 7 and 61.
fn is_prime(n: u64) -> bool {
    let small = [2, 3, 5, 7, 11, 13, 61];
    if let Some(&factor) = small.iter().find(|&&factor| n % factor == 0) {
        return n == factor;
    }
    let exponent = (n - 1).trailing_zeros();
    [2, 7, 61].iter().all(|&base| {
        let first = pow_mod(base % n, (n - 1) >> exponent, n);
        let squares = std::iter::successors(Some(first), |x| Some(x * x % n));
        first == 1 || squares.take(exponent as usize).any(|x| x == n - 1)
    })
}

/// The primes of 30 bits, from the largest down. Each is above 2^29.
pub(crate) fn generate_primes() -> impl Iterator<Item = u64> {
    (1 << 29..1 << 30).rev().filter(|&n| is_prime(n))
}
