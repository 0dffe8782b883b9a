//! Rational reconstruction of a recurrence from its residues modulo primes.

use std::fmt;

use num_bigint::{BigInt, Sign};

use super::crt::CrtBasis;
use super::fraction::Fraction;

/// A recurrence whose coefficients are `numerators[i] / denominator`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RationalRecurrence {
    pub numerators: Vec<BigInt>,
    pub denominator: BigInt,
}

impl RationalRecurrence {
    /// Finds small fractions that agree with each (prime, coefficients) in
    /// `fits`.
    ///
    /// With too few primes the result may be `None`, or wrong.
    pub fn reconstruct(fits: &[(u64, &[u64])]) -> Option<Self> {
        let primes: Vec<u64> = fits.iter().map(|fit| fit.0).collect();
        let basis = CrtBasis::new(&primes);
        let mut recurrence =
            Self { numerators: Vec::new(), denominator: 1.into() };
        for i in 0..fits[0].1.len() {
            let residues: Vec<u64> = fits.iter().map(|fit| fit.1[i]).collect();
            let scaled = basis.reconstruct(&residues) * &recurrence.denominator
                % &basis.product;
            let (numerator, denominator) =
                reconstruct_fraction(scaled, &basis.product);
            if denominator.bits() > 1 {
                recurrence
                    .numerators
                    .iter_mut()
                    .for_each(|numerator| *numerator *= &denominator);
                recurrence.denominator *= denominator;
            }
            if 2 * recurrence.denominator.bits() > basis.product.bits() {
                return None;
            }
            recurrence.numerators.push(numerator);
        }
        Some(recurrence)
    }

    /// Returns the predicted term after `terms`, times `denominator`.
    pub fn predict_next(&self, terms: &[BigInt]) -> BigInt {
        let pairs = self.numerators.iter().zip(terms.iter().rev());
        pairs.map(|(numerator, term)| numerator * term).sum()
    }

    /// Returns the index of the first mispredicted term, or `terms.len()`.
    pub fn count_fitted_terms(&self, terms: &[BigInt]) -> usize {
        let is_wrong = |&n: &usize| {
            self.predict_next(&terms[..n]) != &terms[n] * &self.denominator
        };
        (self.numerators.len()..terms.len())
            .find(is_wrong)
            .unwrap_or(terms.len())
    }

    pub fn coefficients(&self) -> Vec<Fraction> {
        let to_fraction = |numerator: &BigInt| {
            Fraction::new(numerator.clone(), self.denominator.clone())
        };
        self.numerators.iter().map(to_fraction).collect()
    }
}

/// Runs the extended Euclidean algorithm half way. Each pair satisfies
/// numerator ≡ `value` · denominator (mod `modulus`).
fn reconstruct_fraction(value: BigInt, modulus: &BigInt) -> (BigInt, BigInt) {
    let mut previous = (modulus.clone(), BigInt::ZERO);
    let mut current = (value, BigInt::from(1));
    while 2 * current.0.bits() >= modulus.bits() {
        let quotient = &previous.0 / &current.0;
        let next = (
            previous.0 - &quotient * &current.0,
            previous.1 - quotient * &current.1,
        );
        (previous, current) = (current, next);
    }
    match current.1.sign() {
        Sign::Minus => (-current.0, -current.1),
        _ => current,
    }
}

impl fmt::Display for RationalRecurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a(n) =")?;
        let mut started = false;
        for (lag, c) in (1..).zip(self.coefficients()) {
            let sign = match (c.numerator.sign(), started) {
                (Sign::NoSign, _) => continue,
                (Sign::Plus, false) => " ",
                (Sign::Minus, false) => " -",
                (Sign::Plus, true) => " + ",
                (Sign::Minus, true) => " - ",
            };
            started = true;
            write!(f, "{sign}")?;
            let (numerator, denominator) =
                (c.numerator.magnitude(), &c.denominator);
            if denominator.bits() > 1 {
                write!(f, "({numerator}/{denominator}) ")?;
            } else if numerator.bits() > 1 {
                write!(f, "{numerator} ")?;
            }
            write!(f, "a(n-{lag})")?;
        }
        if !started {
            write!(f, " 0")?;
        }
        Ok(())
    }
}
