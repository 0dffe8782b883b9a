//! Polynomials and power series: convolution by the number-theoretic transform
//! (NTT), and the algorithms that rest on it.
//!
//! | Computes | Entry point |
//! |---|---|
//! | a product | [`convolve_modulo`], [`convolve_exact`] |
//! | a far term of a linear recurrence, or of P(x) / Q(x) | [`compute_term`], [`compute_coefficient`] |
//! | a shortest linear recurrence | [`find_recurrence`] |
//! | 1 / F(x), and the partition numbers | [`invert_series`], [`count_partitions`] |
//!
//! A polynomial is the list of its coefficients, from the constant term up.
//! Any modulus from 2 to [`limits::MODULUS`] works, and inputs need not be
//! reduced. [`NTT_PRIME`] takes one transform, and any other modulus up to
//! three.
//!
//! With the `simd` feature on x86-64, the kernels use AVX2 or AVX-512 if the
//! processor has them. Otherwise the same code runs with one lane.
//!
//! ```
//! use recurrences::polynomial::{self, NTT_PRIME};
//!
//! let product = polynomial::convolve_modulo(&[1, 2], &[3, 4], NTT_PRIME)?;
//! assert_eq!(product, [3, 10, 8]);
//! assert_eq!(polynomial::compute_term(&[1, 1], &[0, 1], 10, 1000)?, 55);
//! # Ok::<(), recurrences::Error>(())
//! ```

mod berlekamp_massey;
mod bostan_mori;
mod butterflies;
mod convolution;
mod modular;
mod ntt;
mod series;
mod simd;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod x86;

use self::modular::Modulus;
use self::simd::InstructionSet;
use crate::{Error, Result, limits};

/// 998244353 = 119 × 2^23 + 1, the modulus for which these functions are
/// fastest.
pub const NTT_PRIME: u64 = ntt::PRIMES[0].0 as u64;

/// Multiplies two polynomials modulo `modulus`. The product has `a.len()` +
/// `b.len()` − 1 coefficients, or none if either list is empty.
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], or the product exceeds
/// [`limits::SERIES_LENGTH`].
///
/// # Complexity
/// O(n log n) time and O(n) memory, for a product of n coefficients.
#[doc(alias = "convolution", alias = "ntt", alias = "fft", alias = "multiply")]
pub fn convolve_modulo(a: &[u64], b: &[u64], modulus: u64) -> Result<Vec<u64>> {
    let modulus = create_modulus(modulus)?;
    if a.is_empty() || b.is_empty() {
        return Ok(Vec::new());
    }
    limits::SERIES_LENGTH.check(a.len() + b.len() - 1)?;
    let (a, b) = (modulus.reduce_all(a), modulus.reduce_all(b));
    Ok(widen_to_u64(convolution::convolve_modulo(&a, &b, modulus)))
}

/// Multiplies two polynomials over the integers. The product has `a.len()` +
/// `b.len()` − 1 coefficients, or none if either list is empty.
///
/// # Errors
/// If the product exceeds [`limits::SERIES_LENGTH`].
///
/// # Complexity
/// O(n log n) time and O(n) memory, for a product of n coefficients.
///
/// ```
/// use recurrences::polynomial::convolve_exact;
///
/// let product = convolve_exact(&[1 << 31; 2], &[4, 6]);
/// assert_eq!(product, Ok(vec![4 << 31, 10 << 31, 6 << 31]));
/// ```
#[doc(alias = "convolution_ll", alias = "convolution_i64")]
pub fn convolve_exact(a: &[u32], b: &[u32]) -> Result<Vec<u128>> {
    if a.is_empty() || b.is_empty() {
        return Ok(Vec::new());
    }
    limits::SERIES_LENGTH.check(a.len() + b.len() - 1)?;
    Ok(convolution::convolve_exact(a, b, InstructionSet::detect_fastest()))
}

/// Returns term `n` of a linear recurrence modulo `modulus`, by the Bostan–Mori
/// algorithm.
///
/// The sequence starts with `first_terms`, from index 0, and continues by
/// a(i) = c₁ a(i − 1) + c₂ a(i − 2) + …, where `coefficients` are c₁, c₂, ….
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], the lists differ in
/// length, or they exceed [`limits::RECURRENCE_ORDER`].
///
/// # Complexity
/// O(d log d log n) time and O(d) memory, for order d.
#[doc(alias = "kth_term", alias = "linear_recurrence", alias = "kitamasa")]
pub fn compute_term(
    coefficients: &[u64],
    first_terms: &[u64],
    n: u64,
    modulus: u64,
) -> Result<u64> {
    let (modulus, order) = (create_modulus(modulus)?, coefficients.len());
    if first_terms.len() != order {
        return Err(Error::invalid_argument(
            "first_terms.len()",
            first_terms.len(),
            format!("must equal coefficients.len() = {order}"),
        ));
    }
    limits::RECURRENCE_ORDER.check(order)?;
    let [c, first] = [coefficients, first_terms].map(|x| modulus.reduce_all(x));
    Ok(bostan_mori::compute_term(&c, &first, n, modulus).into())
}

/// Returns the coefficient of x^`n` in the power series `numerator` /
/// `denominator` modulo `modulus`, by the Bostan–Mori algorithm.
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], the constant term of
/// `denominator` is not coprime to it, or a degree exceeds
/// [`limits::RECURRENCE_ORDER`].
///
/// # Complexity
/// O(d log d log n) time and O(d) memory, for degrees up to d.
///
/// ```
/// use recurrences::polynomial::compute_coefficient;
///
/// // 1 / (1 − x)² = 1 + 2x + 3x² + …
/// assert_eq!(compute_coefficient(&[1], &[1, 98, 1], 41, 100), Ok(42));
/// ```
#[doc(alias = "bostan_mori", alias = "generating_function")]
pub fn compute_coefficient(
    numerator: &[u64],
    denominator: &[u64],
    n: u64,
    modulus: u64,
) -> Result<u64> {
    let modulus = create_modulus(modulus)?;
    check_invertible("denominator[0]", denominator, modulus)?;
    limits::RECURRENCE_ORDER
        .check(numerator.len().max(denominator.len()) - 1)?;
    let [p, q] = [numerator, denominator].map(|x| modulus.reduce_all(x));
    Ok(bostan_mori::compute_coefficient(p, q, n, modulus).into())
}

/// Returns the first `count` coefficients of 1 / `series` modulo `modulus`, by
/// Newton's iteration.
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], the constant term of
/// `series` is not coprime to it, or `count` exceeds [`limits::SERIES_LENGTH`].
///
/// # Complexity
/// O(`count` log `count`) time and O(`count`) memory.
///
/// ```
/// // 1 / (1 − x − x²) generates the Fibonacci numbers.
/// let inverse = recurrences::polynomial::invert_series(&[1, 99, 99], 6, 100);
/// assert_eq!(inverse, Ok(vec![1, 1, 2, 3, 5, 8]));
/// ```
#[doc(alias = "inv", alias = "fps_inverse", alias = "reciprocal")]
pub fn invert_series(
    series: &[u64],
    count: usize,
    modulus: u64,
) -> Result<Vec<u64>> {
    let modulus = create_modulus(modulus)?;
    check_invertible("series[0]", series, modulus)?;
    limits::SERIES_LENGTH.check(count)?;
    let series = modulus.reduce_all(&series[..series.len().min(count + 1)]);
    Ok(widen_to_u64(series::invert_series(&series, count, modulus)))
}

/// Returns the partition numbers p(0) to p(`max_n`) modulo `modulus`.
///
/// # Errors
/// If `modulus` is below 2 or above [`limits::MODULUS`], or `max_n` + 1 exceeds
/// [`limits::SERIES_LENGTH`].
///
/// # Complexity
/// O(`max_n` log `max_n`) time and O(`max_n`) memory.
///
/// ```
/// let counts = recurrences::polynomial::count_partitions(6, 1000);
/// assert_eq!(counts, Ok(vec![1, 1, 2, 3, 5, 7, 11]));
/// ```
#[doc(alias = "partition_function", alias = "pentagonal")]
pub fn count_partitions(max_n: usize, modulus: u64) -> Result<Vec<u64>> {
    let modulus = create_modulus(modulus)?;
    limits::SERIES_LENGTH.check(max_n as u128 + 1)?;
    Ok(widen_to_u64(series::count_partitions(max_n, modulus)))
}

/// Returns the coefficients c₁, c₂, … of a shortest recurrence
/// a(i) = c₁ a(i − 1) + c₂ a(i − 2) + … that `terms` satisfy modulo `prime`, by
/// the Berlekamp–Massey algorithm.
///
/// It is unique only if there are at least twice as many terms as coefficients.
///
/// # Errors
/// If `prime` is not a prime within [`limits::MODULUS`], or `terms` exceeds
/// [`limits::MODULAR_TERMS`].
///
/// # Complexity
/// O(n d) time and O(n) memory, for n terms and order d.
///
/// ```
/// let c = recurrences::polynomial::find_recurrence(&[1, 1, 2, 3, 5, 8], 101);
/// assert_eq!(c, Ok(vec![1, 1]));
/// ```
#[doc(alias = "berlekamp_massey", alias = "find_linear_recurrence")]
pub fn find_recurrence(terms: &[u64], prime: u64) -> Result<Vec<u64>> {
    if prime > limits::MODULUS.most {
        return Err(limits::MODULUS.exceeded_by(prime));
    }
    if prime < 2 || (2..=prime.isqrt()).any(|divisor| prime % divisor == 0) {
        return Err(Error::invalid_argument("prime", prime, "must be prime"));
    }
    limits::MODULAR_TERMS.check(terms.len())?;
    Ok(find_recurrence_unchecked(terms, prime))
}

/// As [`find_recurrence`], for a caller that has checked `prime`.
pub(crate) fn find_recurrence_unchecked(terms: &[u64], prime: u64) -> Vec<u64> {
    let prime = create_modulus(prime).expect("the caller checked the prime");
    widen_to_u64(berlekamp_massey::find_recurrence(
        &prime.reduce_all(terms),
        prime,
    ))
}

fn create_modulus(modulus: u64) -> Result<Modulus> {
    if modulus < 2 {
        let requirement = "must be at least 2";
        return Err(Error::invalid_argument("modulus", modulus, requirement));
    }
    limits::MODULUS.check(modulus)?;
    let instruction_set = InstructionSet::detect_fastest();
    Ok(Modulus { value: modulus as u32, instruction_set })
}

/// Checks that `series` has an inverse. An empty one is the zero series.
fn check_invertible(
    name: &str,
    series: &[u64],
    modulus: Modulus,
) -> Result<()> {
    let constant = series.first().copied().unwrap_or(0);
    if modulus.invert(modulus.reduce(constant)).is_none() {
        let requirement =
            format!("must be coprime to modulus = {}", modulus.value);
        return Err(Error::invalid_argument(name, constant, requirement));
    }
    Ok(())
}

fn widen_to_u64(values: Vec<u32>) -> Vec<u64> {
    values.into_iter().map(u64::from).collect()
}
