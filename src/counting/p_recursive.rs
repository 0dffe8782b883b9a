//! A recurrence whose coefficients are polynomials in n, and its terms.

use std::f64::consts::LOG10_2;
use std::fmt;

use num_bigint::BigInt;

use super::crt::reduce_all;
use super::formula::{
    format_factor, format_product, join_signed, list_monomials,
};
use super::fraction::Fraction;
use super::modular::inv_mod;
use crate::{Error, Result, limits};

/// A recurrence p₀(n) a(n) = p₁(n) a(n − 1) + … + pᵣ(n) a(n − r), with
/// polynomials pᵢ, that fits some terms.
///
/// It may not fit the next term. It prints as `(n + 1) a(n) = (4n - 2) a(n-1)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PRecursiveGuess {
    pub(super) polynomials: Vec<Vec<BigInt>>,
    pub(super) terms: Vec<BigInt>,
    pub(super) start: u64,
    pub(super) skipped: usize,
    pub(super) prime: Option<u64>,
}

/// Returns how many terms determine a recurrence, up to a constant factor.
pub(super) fn count_terms_to_determine_recurrence(
    order: usize,
    degree: usize,
) -> usize {
    order + (order + 1) * (degree + 1) - 1
}

/// Formats p₀(n) a(n) = p₁(n) a(n − 1) + ….
pub(crate) fn format_recurrence(polynomials: &[Vec<BigInt>]) -> String {
    let mut parts = polynomials.iter().enumerate().map(|(lag, polynomial)| {
        let mut monomials = list_monomials(polynomial, "n", 0);
        monomials.reverse();
        let term = if lag == 0 { "a(n)".into() } else { format!("a(n-{lag})") };
        format_product(&format_factor(&monomials, &1.into()), " ", &term)
    });
    format!("{} = {}", parts.next().unwrap_or_default(), join_signed(parts))
}

fn evaluate(polynomial: &[BigInt], n: u64) -> BigInt {
    polynomial.iter().rfold(BigInt::ZERO, |value, c| value * n + c)
}

fn evaluate_polynomial_mod_prime(polynomial: &[u64], n: u64, p: u64) -> u64 {
    let x = n % p;
    polynomial.iter().rfold(0, |value, c| (value * x + c) % p)
}

impl PRecursiveGuess {
    /// Returns the order r.
    pub fn order(&self) -> usize {
        self.polynomials.len() - 1
    }

    /// Returns the highest degree of a coefficient.
    pub fn degree(&self) -> usize {
        self.polynomials[0].len() - 1
    }

    /// Returns the number of terms beyond those that determine the recurrence.
    pub fn spare(&self) -> usize {
        let used =
            count_terms_to_determine_recurrence(self.order(), self.degree());
        self.terms.len() - self.skipped - used
    }

    /// Returns the first n for which the recurrence holds.
    pub fn first_index(&self) -> u64 {
        self.start + (self.skipped + self.order()) as u64
    }

    /// Returns p₀, p₁ and so on, each from its constant coefficient up.
    pub fn polynomials(&self) -> &[Vec<BigInt>] {
        &self.polynomials
    }

    /// Returns the shortest prefix of the terms that determines the others.
    pub fn initial_terms(&self) -> &[BigInt] {
        let is_undetermined = |&index: &usize| {
            let p0 = evaluate(&self.polynomials[0], self.start + index as u64);
            self.prime.map_or(p0.bits(), |p| (&p0 % p).bits()) == 0
        };
        let min_length = self.skipped + self.order();
        let last = (min_length..self.terms.len()).rfind(is_undetermined);
        &self.terms[..last.map_or(min_length, |index| index + 1)]
    }

    /// Returns a(`n`), assuming that the recurrence holds. It is reduced modulo
    /// the prime, if there is one.
    ///
    /// # Errors
    /// If `n` is before the first term, or p₀ is 0 at an index after the given
    /// terms and up to `n`. If the work exceeds [`limits::COUNT_STEPS`], or a
    /// term exceeds [`limits::EXACT_DIGITS`] or [`limits::FRACTION_DIGITS`].
    ///
    /// # Complexity
    /// O(`n` · order · degree) operations on terms.
    pub fn term(&self, n: u64) -> Result<Fraction> {
        let Some(index) = n.checked_sub(self.start) else {
            let requirement =
                format!("must be at least start = {}", self.start);
            return Err(Error::invalid_argument("n", n, requirement));
        };
        if index < self.terms.len() as u64 {
            return Ok(self.terms[index as usize].clone().into());
        }
        let next = self.start + self.terms.len() as u64;
        let window = &self.terms[self.terms.len() - self.order()..];
        let cost = 2 * (self.order() + 1) * (self.degree() + 2);
        limits::COUNT_STEPS.check(u128::from(n - next) * cost as u128)?;
        match self.prime {
            Some(p) => {
                self.compute_term_mod_prime(reduce_all(window, p), next, n, p)
            }
            None => self.compute_term_exactly(window.to_vec(), next, n),
        }
    }

    /// The terms before index k are `window` over a common denominator, so that
    /// one inverse serves every step.
    fn compute_term_mod_prime(
        &self,
        mut window: Vec<u64>,
        next: u64,
        n: u64,
        p: u64,
    ) -> Result<Fraction> {
        let polynomials = self.polynomials.iter().map(|c| reduce_all(c, p));
        let polynomials: Vec<_> = polynomials.collect();
        let (order, mut denominator) = (self.order(), 1);
        for k in next..=n {
            let leading = evaluate_polynomial_mod_prime(&polynomials[0], k, p);
            if leading == 0 {
                return Err(self.make_undetermined_term_error(n, k));
            }
            let mut sum = 0;
            for (a, polynomial) in
                window.iter_mut().rev().zip(&polynomials[1..])
            {
                sum = (sum
                    + *a * evaluate_polynomial_mod_prime(polynomial, k, p))
                    % p;
                *a = *a * leading % p;
            }
            denominator = denominator * leading % p;
            window.remove(0);
            window.push(sum);
        }
        Ok(BigInt::from(window[order - 1] * inv_mod(denominator, p) % p).into())
    }

    fn compute_term_exactly(
        &self,
        mut window: Vec<BigInt>,
        next: u64,
        n: u64,
    ) -> Result<Fraction> {
        let (order, mut denominator) = (self.order(), BigInt::from(1));
        let mut steps = 0;
        for k in next..=n {
            let leading = evaluate(&self.polynomials[0], k);
            if leading.bits() == 0 {
                return Err(self.make_undetermined_term_error(n, k));
            }
            let pairs = window.iter().rev().zip(&self.polynomials[1..]);
            let mut sum: BigInt = pairs.map(|(a, c)| a * evaluate(c, k)).sum();
            // The factor of `leading` that does not divide `sum`.
            let magnitude = leading.magnitude().clone().into();
            let scale = Fraction::new(&sum % &leading, magnitude).denominator;
            if scale.bits() > 1 {
                let scaled =
                    window.iter_mut().chain([&mut sum, &mut denominator]);
                scaled.for_each(|x| *x *= &scale);
            }
            let bits = sum.bits().max(denominator.bits());
            let limit = match denominator.bits() {
                1 => limits::EXACT_DIGITS,
                _ => limits::FRACTION_DIGITS,
            };
            limit.check((bits as f64 * LOG10_2) as u64)?;
            // Refuse early, assuming that the remaining terms are no shorter.
            let cost =
                (bits / 64 + 16 * self.degree() as u64) * (order as u64 + 4);
            steps += cost;
            limits::COUNT_STEPS.check(steps + cost * (n - k))?;
            window.remove(0);
            window.push(sum / leading);
        }
        Ok(Fraction::new(window.swap_remove(order - 1), denominator))
    }

    fn make_undetermined_term_error(&self, n: u64, root: u64) -> Error {
        let modulo =
            self.prime.map_or(String::new(), |p| format!(" modulo {p}"));
        let reason = format!("the coefficient of a({root}) is 0{modulo}");
        Error::invalid_argument("n", n, format!("is not determined: {reason}"))
    }
}

impl fmt::Display for PRecursiveGuess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format_recurrence(&self.polynomials))
    }
}
