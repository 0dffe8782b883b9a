//! Guessing a recurrence whose coefficients are polynomials in n.

use num_bigint::BigInt;

use super::crt::reduce_all;
use super::guess::{convert_terms_to_bigints, count_bits_per_term};
use super::modular::{check_prime, generate_primes, to_signed_residue};
use super::null_space::{
    compute_dot_product, find_integer_null_vector, find_null_vector,
};
use super::p_recursive::{
    PRecursiveGuess, count_terms_to_determine_recurrence,
};
use super::rational_reconstruction::RationalRecurrence;
use crate::{Result, limits};

const MAX_ORDER: usize = 8;
const MAX_DEGREE: usize = 6;
/// How many initial terms may be exceptions.
const MAX_SKIPPED: usize = 3;
const MIN_SPARE: usize = 5;
/// Higher than for constant coefficients, since many systems are tried.
const MIN_EVIDENCE_BITS: f64 = 12.0;
/// How many windows of consecutive equations have their rank checked.
const MAX_WINDOWS: usize = 64;

/// Guesses a P-recursive (holonomic) recurrence for `terms`, the first of which
/// is a(`start`). It works over the rationals, or modulo `prime` if given.
///
/// It tries orders up to 8 and degrees from 1 to 6, with up to 3 exceptional
/// initial terms, and prefers the recurrence that the fewest terms determine.
/// A result fits every term, with at least 5 spare equations. Try
/// [`guess`](fn@super::guess) first, for constant coefficients.
///
/// # Errors
/// If `prime` is not a prime within [`limits::MODULUS`], or there are more than
/// [`limits::MODULAR_TERMS`] terms.
///
/// # Complexity
/// O(U³) for each system of U = (order + 1)(degree + 1) unknowns, and O(U) for
/// each term to check a solution.
///
/// # Examples
/// ```
/// let catalan = [1, 1, 2, 5, 14, 42, 132, 429, 1430];
/// let guess = recurrences::counting::guess_p_recursive(&catalan, 0, None)?;
/// assert_eq!(guess.unwrap().to_string(), "(n + 1) a(n) = (4n - 2) a(n-1)");
/// # Ok::<(), recurrences::Error>(())
/// ```
#[doc(alias("holonomic", "D-finite", "polynomial coefficients"))]
pub fn guess_p_recursive<T: Clone + Into<BigInt>>(
    terms: &[T],
    start: u32,
    prime: Option<u64>,
) -> Result<Option<PRecursiveGuess>> {
    let mut terms = convert_terms_to_bigints(terms, limits::MODULAR_TERMS)?;
    prime.map(check_prime).transpose()?;
    let p = prime.or_else(|| generate_primes().next()).expect("primes exist");
    let residues = reduce_all(&terms, p);
    if prime.is_some() {
        terms = residues.iter().map(|&x| x.into()).collect();
    }
    let bits_per_term = count_bits_per_term(&terms, prime);
    let mut systems = Vec::new();
    for order in 1..=MAX_ORDER {
        for degree in 1..=MAX_DEGREE {
            for skipped in 0..=MAX_SKIPPED {
                let used = skipped
                    + count_terms_to_determine_recurrence(order, degree);
                let spare = terms.len().saturating_sub(used);
                let evidence = spare as f64 * bits_per_term;
                if spare >= MIN_SPARE && evidence >= MIN_EVIDENCE_BITS {
                    systems.push((used, order, degree, skipped));
                }
            }
        }
    }
    systems.sort_unstable();
    let start = u64::from(start);
    Ok(systems.into_iter().find_map(|(_, order, degree, skipped)| {
        let (shape, first) = ((order, degree), start + skipped as u64);
        let x = solve_recurrence_system_mod_prime(
            &residues[skipped..],
            first,
            shape,
            p,
        )?;
        let x = match prime {
            Some(p) => scale_to_small_integers(&x, p),
            None => solve_recurrence_system_exactly(
                &terms[skipped..],
                first,
                shape,
            )?,
        };
        let (polynomials, terms) =
            (split_solution_into_polynomials(&x, degree), terms.clone());
        Some(PRecursiveGuess { polynomials, terms, start, skipped, prime })
    }))
}

impl PRecursiveGuess {
    /// Lists, for each order from 1, the highest degree that
    /// [`guess_p_recursive`] can find from `term_count` terms.
    pub fn list_max_degrees(term_count: usize) -> Vec<usize> {
        let find_max_degree = |order| {
            (1..=MAX_DEGREE).rfind(|&degree| {
                count_terms_to_determine_recurrence(order, degree) + MIN_SPARE
                    <= term_count
            })
        };
        (1..=MAX_ORDER).map_while(find_max_degree).collect()
    }
}

// ANCHOR: equation
/// Returns the equation for term n: each of `window`, which is a(n - order) to
/// a(n), times each of 1, n, …, n^degree.
fn build_equation(window: &[u64], n: u64, degree: usize, p: u64) -> Vec<u64> {
    let mut row = Vec::new();
    for &term in window {
        let mut entry = term;
        for _ in 0..=degree {
            row.push(entry);
            entry = entry * (n % p) % p;
        }
    }
    row
}
// ANCHOR_END: equation

/// Does the job of [`build_equation`] over the integers.
pub(crate) fn build_exact_equation(
    window: &[BigInt],
    n: u64,
    degree: usize,
) -> Vec<BigInt> {
    let powers = (0..=degree as u32).map(|j| BigInt::from(n).pow(j));
    window.iter().flat_map(|a| powers.clone().map(move |x| a * x)).collect()
}

/// Returns the solution of every equation, if it involves a(n) and each checked
/// window of U consecutive equations determines it, for U unknowns.
///
/// Spare equations alone are weak evidence: the roots of a polynomial can
/// absorb the corners of a piecewise linear sequence. A window between two
/// corners then has many solutions.
fn solve_recurrence_system_mod_prime(
    a: &[u64],
    start: u64,
    (order, degree): (usize, usize),
    p: u64,
) -> Option<Vec<u64>> {
    let unknown_count = (order + 1) * (degree + 1);
    let rows = a.windows(order + 1).zip(start + order as u64..);
    let rows = rows.map(|(window, n)| build_equation(window, n, degree, p));
    let x = find_null_vector(rows.clone().take(unknown_count).collect(), p)?;
    let is_solved = |row: Vec<u64>| {
        row.iter().zip(&x).fold(0, |sum, (a, x)| (sum + a * x) % p) == 0
    };
    let is_leading_zero = x[order * (degree + 1)..].iter().all(|&c| c == 0);
    if is_leading_zero || !rows.clone().all(is_solved) {
        return None;
    }
    let rows: Vec<_> = rows.take(unknown_count + MAX_WINDOWS - 1).collect();
    let is_determined = |w: &[_]| find_null_vector(w.to_vec(), p).is_some();
    rows.windows(unknown_count).all(is_determined).then_some(x)
}

fn solve_recurrence_system_exactly(
    a: &[BigInt],
    start: u64,
    (order, degree): (usize, usize),
) -> Option<Vec<BigInt>> {
    let rows = a.windows(order + 1).zip(start + order as u64..);
    let mut rows = rows.map(|(w, n)| build_exact_equation(w, n, degree));
    let window = rows.by_ref().take((order + 1) * (degree + 1));
    let x = find_integer_null_vector(&Vec::from_iter(window))?;
    rows.all(|row| compute_dot_product(&row, &x).bits() == 0).then_some(x)
}

/// Returns a multiple of `x` modulo `p`, with small entries if there is one.
fn scale_to_small_integers(x: &[u64], p: u64) -> Vec<BigInt> {
    let x = match RationalRecurrence::reconstruct(&[(p, x)]) {
        Some(scaled) => reduce_all(&scaled.numerators, p),
        None => x.to_vec(),
    };
    x.into_iter().map(|x| to_signed_residue(x, p).into()).collect()
}

/// Converts a solution of the equations to the polynomials p₀, p₁, ….
pub(crate) fn split_solution_into_polynomials(
    x: &[BigInt],
    degree: usize,
) -> Vec<Vec<BigInt>> {
    let mut polynomials = Vec::from_iter(x.rchunks(degree + 1).map(Vec::from));
    polynomials[1..].iter_mut().flatten().for_each(|c| *c = -&*c);
    polynomials
}
