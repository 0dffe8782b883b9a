//! A lazily evaluated count, and the choice of an algorithm for it.

use std::f64::consts::LOG10_2;

use num_bigint::BigInt;

use super::crt::CrtBasis;
use super::modular::{check_modulus, check_prime, generate_primes};
use crate::{Error, Result, limits};

/// An algorithm that evaluates a [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The plain DP table.
    Table,
    /// The same table, vectorized. Needs a modulus up to 2^30.
    Slices,
    /// Binomial coefficients. Needs a prime above the length of a path.
    Binomials,
    /// Matrix exponentiation.
    Matrix,
    /// Berlekamp–Massey on enough terms to prove the result. Needs a prime.
    Guess,
    /// Kitamasa's method.
    Weights,
    /// The Bostan–Mori algorithm, which halves the index or the total.
    Halving,
    /// Lagrange interpolation. Needs a prime above the degree.
    Interpolation,
}

/// One method and its estimated cost. Costs are floats, which cannot overflow.
pub(super) struct Algorithm<'a> {
    method: Method,
    steps: f64,
    entries: f64,
    prime_above: Option<u64>,
    max_modulus: u64,
    run: Box<dyn Fn(u64) -> u64 + 'a>,
}

impl<'a> Algorithm<'a> {
    pub fn new(
        method: Method,
        (steps, entries): (f64, f64),
        run: impl Fn(u64) -> u64 + 'a,
    ) -> Self {
        let (prime_above, max_modulus) = (None, limits::MODULUS.most);
        Self {
            method,
            steps,
            entries,
            prime_above,
            max_modulus,
            run: Box::new(run),
        }
    }

    pub fn with_prime_above(self, lower_bound: u64) -> Self {
        Self { prime_above: Some(lower_bound), ..self }
    }

    pub fn with_max_modulus(self, max_modulus: u64) -> Self {
        Self { max_modulus, ..self }
    }

    fn check(&self, modulus: u64, run_count: usize) -> Result<()> {
        check_modulus(modulus)?;
        limits::COUNT_ENTRIES.check(self.entries as u64)?;
        limits::COUNT_STEPS.check((self.steps * run_count as f64) as u64)?;
        limits::Limit {
            most: self.max_modulus,
            what: "for this method's modulus",
        }
        .check(modulus)?;
        match self.prime_above {
            Some(lower_bound) if modulus <= lower_bound => {
                Err(Error::invalid_argument(
                    "modulus",
                    modulus,
                    format!("must be a prime above {lower_bound}"),
                ))
            }
            Some(_) => check_prime(modulus),
            None => Ok(()),
        }
    }
}

/// An upper bound on the bit length of a count, and the algorithms for it.
struct Candidates<'a> {
    bits: Box<dyn Fn() -> f64 + 'a>,
    algorithms: Vec<Algorithm<'a>>,
}

impl Candidates<'_> {
    /// Returns the cheapest applicable algorithm, or else the error of the
    /// cheapest one.
    fn select_algorithm(
        &self,
        modulus: u64,
        run_count: usize,
    ) -> Result<&Algorithm<'_>> {
        let mut algorithms: Vec<&Algorithm> = self.algorithms.iter().collect();
        algorithms.sort_by_key(|algorithm| algorithm.steps as u64);
        match algorithms
            .iter()
            .find(|algorithm| algorithm.check(modulus, run_count).is_ok())
        {
            Some(algorithm) => Ok(algorithm),
            None => {
                algorithms[0].check(modulus, run_count).map(|()| algorithms[0])
            }
        }
    }
}

/// A lazily evaluated count.
///
/// Every method works modulo an integer, as in a contest. The exact count comes
/// from the same code, run modulo several primes and combined by the Chinese
/// remainder theorem.
///
/// Invalid arguments are reported on evaluation. So is work beyond
/// [`limits::COUNT_STEPS`] or [`limits::COUNT_ENTRIES`], before it starts.
#[must_use = "a count does nothing until `exact` or `modulo` is called"]
pub struct Count<'a>(Result<Candidates<'a>>);

impl<'a> Count<'a> {
    pub(super) fn new(
        bits: impl Fn() -> f64 + 'a,
        algorithms: Vec<Algorithm<'a>>,
    ) -> Self {
        Self(Ok(Candidates { bits: Box::new(bits), algorithms }))
    }

    /// Stores the error of `describe`, if any, until evaluation.
    pub(super) fn try_new(describe: impl FnOnce() -> Result<Self>) -> Self {
        Self(describe().and_then(|count| count.0))
    }

    /// Adds a method.
    pub(super) fn with_algorithm(mut self, algorithm: Algorithm<'a>) -> Self {
        if let Ok(candidates) = &mut self.0 {
            candidates.algorithms.push(algorithm);
        }
        self
    }

    fn get_candidates(&self) -> Result<&Candidates<'a>> {
        self.0.as_ref().map_err(Error::clone)
    }

    /// Returns the count modulo `modulus`, by the cheapest applicable method.
    ///
    /// # Errors
    /// If the count's arguments are invalid, `modulus` is not from 2 to
    /// [`limits::MODULUS`], or no method supports it within the limits.
    pub fn modulo(&self, modulus: u64) -> Result<u64> {
        Ok((self.get_candidates()?.select_algorithm(modulus, 1)?.run)(modulus))
    }

    /// Returns the count modulo `modulus`, computed by `method`.
    ///
    /// # Errors
    /// As for [`Count::modulo`], or if this count does not offer `method`.
    pub fn by(&self, method: Method, modulus: u64) -> Result<u64> {
        let algorithm = (self.get_candidates()?.algorithms.iter())
            .find(|algorithm| algorithm.method == method)
            .ok_or_else(|| {
                let requirement = "is not available for this count";
                Error::invalid_argument(
                    "method",
                    format!("{method:?}"),
                    requirement,
                )
            })?;
        algorithm.check(modulus, 1)?;
        Ok((algorithm.run)(modulus))
    }

    /// Returns the exact count.
    ///
    /// # Errors
    /// If the count's arguments are invalid, its upper bound exceeds
    /// [`limits::EXACT_DIGITS`], or the work exceeds the limits.
    ///
    /// # Complexity
    /// One modular evaluation for every 29 bits of the upper bound.
    #[doc(alias("CRT", "Chinese remainder theorem"))]
    pub fn exact(&self) -> Result<BigInt> {
        self.compute_exact_within_limits(limits::EXACT_DIGITS)
    }

    pub(super) fn compute_exact_within_limits(
        &self,
        digits: limits::Limit,
    ) -> Result<BigInt> {
        let candidates = self.get_candidates()?;
        let bits = (candidates.bits)();
        digits.check((bits * LOG10_2) as u64)?;
        // One bit more for the sign, and one for rounding.
        let run_count = (bits as usize + 2).div_ceil(29);
        let primes: Vec<u64> = generate_primes().take(run_count).collect();
        let algorithm =
            candidates.select_algorithm(primes[run_count - 1], run_count)?;
        let residues: Vec<u64> =
            primes.iter().map(|&p| (algorithm.run)(p)).collect();
        Ok(CrtBasis::new(&primes).reconstruct(&residues))
    }
}

/// Returns log₂ of `options` to the power `picks`.
pub(super) fn compute_log2_of_power(picks: f64, options: usize) -> f64 {
    picks * (options.max(1) as f64).log2()
}

/// Returns the bit length of `n`, plus one.
pub(super) fn get_bit_length_plus_one(n: u64) -> f64 {
    f64::from(65 - n.leading_zeros())
}
