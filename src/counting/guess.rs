//! Finding a linear recurrence from its first terms.

use std::f64::consts::LOG10_2;
use std::fmt;

use num_bigint::BigInt;

use super::crt::reduce_all;
use super::fraction::Fraction;
use super::interpolation::find_polynomial_degree;
use super::modular::{check_prime, generate_primes, to_signed_residue};
use super::rational_reconstruction::RationalRecurrence;
use super::term::term;
use crate::polynomial::find_recurrence_unchecked;
use crate::{Result, limits};

/// Low enough for the terms 0 1 1 2 3 5, and high enough to admit under 1% of
/// the strings of 12 bits.
const MIN_EVIDENCE_BITS: f64 = 5.0;

/// The shortest linear recurrence that fits some terms, with two spare terms.
///
/// It fits every given term, but may not fit the next. It prints as `a(n) = 6
/// a(n-1) - 7 a(n-2)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub(super) recurrence: RationalRecurrence,
    pub(super) terms: Vec<BigInt>,
    pub(super) prime: Option<u64>,
}

/// Finds the shortest linear recurrence of `terms` over the rationals, by
/// Berlekamp–Massey.
///
/// Almost any 2d terms fit a recurrence of order d, so the result is `None`
/// unless at least 2d + 2 are given. Both results are exact.
///
/// # Errors
/// If there are more than [`limits::TERMS`] terms, or the work reaches
/// [`limits::COUNT_STEPS`].
///
/// # Complexity
/// O(n·d) for n terms, for each 15 bits of the largest coefficient.
///
/// # Examples
/// ```
/// let guess = recurrences::counting::guess(&[1, 1, 2, 3, 5, 8])?.unwrap();
/// assert_eq!(guess.to_string(), "a(n) = a(n-1) + a(n-2)");
/// assert_eq!(guess.term(10)?.to_string(), "89");
/// # Ok::<(), recurrences::Error>(())
/// ```
#[doc(alias("Berlekamp-Massey", "BM", "find linear recurrence"))]
pub fn guess<T: Clone + Into<BigInt>>(terms: &[T]) -> Result<Option<Guess>> {
    let terms = convert_terms_to_bigints(terms, limits::TERMS)?;
    let recurrence = match get_max_order(&terms) {
        Some(max_order) => find_exact_recurrence(&terms, max_order)?,
        None => None,
    };
    Ok(recurrence.map(|recurrence| Guess { recurrence, terms, prime: None }))
}

/// Runs Berlekamp–Massey modulo `prime`, as [`guess`] does over the rationals.
///
/// The `terms` may be exact or already reduced.
///
/// # Errors
/// If `prime` is not a prime within [`limits::MODULUS`], or there are more than
/// [`limits::MODULAR_TERMS`] terms.
///
/// # Complexity
/// O(n·d) for n terms and order d.
#[doc(alias("Berlekamp-Massey"))]
pub fn guess_modulo<T: Clone + Into<BigInt>>(
    terms: &[T],
    prime: u64,
) -> Result<Option<Guess>> {
    check_prime(prime)?;
    let a = reduce_all(
        &convert_terms_to_bigints(terms, limits::MODULAR_TERMS)?,
        prime,
    );
    let c = find_recurrence_unchecked(&a, prime);
    if Some(c.len()) > get_max_order(&a) {
        return Ok(None);
    }
    let numerators =
        c.into_iter().map(|x| to_signed_residue(x, prime).into()).collect();
    Ok(Some(Guess {
        recurrence: RationalRecurrence { numerators, denominator: 1.into() },
        terms: a.into_iter().map(BigInt::from).collect(),
        prime: Some(prime),
    }))
}

pub(super) fn convert_terms_to_bigints<T: Clone + Into<BigInt>>(
    terms: &[T],
    limit: limits::Limit,
) -> Result<Vec<BigInt>> {
    limit.check(terms.len())?;
    Ok(terms.iter().cloned().map(T::into).collect())
}

/// Returns log₂ of the number of values in the range of `terms`: the evidence
/// that one correct prediction gives. Modulo `prime`, −1 is next to 0.
pub(super) fn count_bits_per_term(terms: &[BigInt], prime: Option<u64>) -> f64 {
    let (Some(min), Some(max)) = (terms.iter().min(), terms.iter().max())
    else {
        return 0.0;
    };
    let mut range = u64::try_from(max - min).unwrap_or(u64::MAX);
    if let Some(p) = prime {
        let magnitudes = reduce_all(terms, p).into_iter().map(|x| x.min(p - x));
        range = range.min(2 * magnitudes.max().unwrap_or(0));
    }
    (range as f64 + 1.0).log2()
}

/// Returns the maximum order that leaves two spare terms.
fn get_max_order<T>(terms: &[T]) -> Option<usize> {
    (terms.len() / 2).checked_sub(1)
}

/// Runs Berlekamp–Massey modulo successive primes, until exact arithmetic
/// confirms a recurrence or shows that none has order at most `max_order`.
///
/// Both negative results use Massey's lemma: if a recurrence of order d first
/// fails at term m, one that also fits that term has order at least m + 1 − d.
fn find_exact_recurrence(
    terms: &[BigInt],
    max_order: usize,
) -> Result<Option<RationalRecurrence>> {
    let n = terms.len();
    let words: u64 = terms.iter().map(|term| 1 + term.bits() / 64).sum();
    let (mut fits, mut steps) = (Vec::new(), 0);
    for p in generate_primes() {
        let a = reduce_all(terms, p);
        let (mut prefix_length, mut c) = (n, find_recurrence_unchecked(&a, p));
        steps += 16 * words + 4 * (n * c.len().min(max_order + 1)) as u64;
        if c.len() > max_order {
            // A short rational recurrence would stay short modulo p, unless p
            // divides its denominator. Then it would fit all but the last
            // few terms, and by the lemma the order would jump past this.
            if c.len() + max_order <= n {
                return Ok(None);
            }
            // Follow the short recurrence that fitted before the jump instead.
            let is_short = |&m: &usize| {
                find_recurrence_unchecked(&a[..m], p).len() <= max_order
            };
            prefix_length = Vec::from_iter(1..=n).partition_point(is_short);
            c = find_recurrence_unchecked(&a[..prefix_length], p);
            steps += u64::from(4 * n.ilog2()) * (n * c.len()) as u64;
        }
        let signature = (prefix_length, c.len());
        fits.push((signature, p, c));
        // Reconstruction costs the square of the number of primes.
        steps += 16 * (fits.len() + 64 * signature.1) as u64;
        limits::COUNT_STEPS.check(steps)?;
        if !fits.len().is_power_of_two() {
            continue;
        }
        // Skip unlucky primes, which divide a discrepancy or denominator.
        let matching = fits.iter().filter(|fit| fit.0 == signature);
        let matching: Vec<_> =
            matching.map(|fit| (fit.1, &fit.2[..])).collect();
        let Some(recurrence) = RationalRecurrence::reconstruct(&matching)
        else {
            continue;
        };
        match recurrence.count_fitted_terms(terms) {
            m if m == n => return Ok(Some(recurrence)),
            m if m + 1 - signature.1 > max_order => return Ok(None),
            _ => {}
        }
    }
    unreachable!("the limit on steps comes before the last prime")
}

impl Guess {
    /// Returns the order d. The recurrence holds from term d on.
    ///
    /// If the first terms are exceptions, the last coefficients are zero.
    pub fn order(&self) -> usize {
        self.recurrence.numerators.len()
    }

    /// Returns the number of terms beyond the 2d that determine the recurrence.
    pub fn spare(&self) -> usize {
        self.terms.len() - 2 * self.order()
    }

    /// Returns whether the spare terms give at least 5 bits of evidence, or all
    /// the terms are equal.
    ///
    /// Each spare term counts log₂ of the number of values in the terms' range.
    /// Two are enough for a growing sequence, but zeros and ones need five.
    ///
    /// Spare terms that only continue an arithmetic progression say nothing of
    /// the next corner in a piecewise linear sequence. Order d then needs d − 1.
    pub fn is_significant(&self) -> bool {
        let mut tail = self.terms.windows(3).rev().take(self.spare());
        let is_progression = tail.all(|w| {
            let difference: BigInt = &w[0] + &w[2] - &w[1] * 2;
            self.prime.map_or(difference.bits(), |p| (&difference % p).bits())
                == 0
        });
        if is_progression && self.spare() + 1 < self.order() {
            return false;
        }
        let bits = count_bits_per_term(&self.terms, self.prime);
        bits == 0.0 || self.spare() as f64 * bits >= MIN_EVIDENCE_BITS
    }

    /// Returns the integers c₀ > 0, c₁, … of c₀ a(n) = c₁ a(n − 1) + ….
    pub fn integer_coefficients(&self) -> Vec<BigInt> {
        let RationalRecurrence { numerators, denominator } = &self.recurrence;
        [denominator].into_iter().chain(numerators).cloned().collect()
    }

    /// Returns the coefficients of a(n − 1), a(n − 2) and so on. Modulo a
    /// prime, each is the residue of least absolute value.
    pub fn coefficients(&self) -> Vec<Fraction> {
        self.recurrence.coefficients()
    }

    /// Returns the degree of the polynomial that the terms follow, if any.
    ///
    /// The terms before index `order() - degree - 1` may be exceptions.
    pub fn degree(&self) -> Option<usize> {
        let RationalRecurrence { numerators, denominator } = &self.recurrence;
        find_polynomial_degree(numerators, denominator)
    }

    /// Returns term `n`, counting from 0, assuming that the recurrence holds.
    ///
    /// After [`guess_modulo`], the term is reduced modulo the prime.
    ///
    /// # Errors
    /// If an exact term may exceed [`limits::EXACT_DIGITS`], or
    /// [`limits::FRACTION_DIGITS`] with fractional coefficients, or the work
    /// exceeds [`limits::COUNT_STEPS`].
    ///
    /// # Complexity
    /// That of [`term`].
    pub fn term(&self, n: u64) -> Result<Fraction> {
        let known = usize::try_from(n).ok().and_then(|n| self.terms.get(n));
        if let Some(known) = known {
            return Ok(known.clone().into());
        }
        let RationalRecurrence { numerators, denominator } = &self.recurrence;
        let first = &self.terms[..self.order()];
        if let Some(prime) = self.prime {
            return Ok(
                BigInt::from(term(numerators, first, n).modulo(prime)?).into()
            );
        }
        if denominator.bits() == 1 {
            return Ok(term(numerators, first, n).exact()?.into());
        }
        // The sequence bottom^n · a(n) obeys a recurrence over the integers.
        let digits = n as f64 * (denominator - 1u8).bits() as f64 * LOG10_2;
        limits::FRACTION_DIGITS.check(digits as u64)?;
        let scale = |list: &[BigInt]| -> Vec<BigInt> {
            (0..).zip(list).map(|(i, x)| x * denominator.pow(i)).collect()
        };
        let numerator = term(&scale(numerators), &scale(first), n);
        let numerator =
            numerator.compute_exact_within_limits(limits::FRACTION_DIGITS)?;
        Ok(Fraction::new(numerator, denominator.pow(n as u32)))
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recurrence.fmt(f)
    }
}
