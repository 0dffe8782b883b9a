//! Any term of a linear recurrence.

use std::rc::Rc;

use num_bigint::BigInt;

use super::bostan_mori::{estimate_cost, find_term_bostan_mori};
use super::count::{Algorithm, Count, Method, get_bit_length_plus_one};
use super::crt::reduce_all;
use super::interpolation::{find_polynomial_degree, interpolate};
use super::kitamasa::find_term_kitamasa;
use super::term_size::{bound_polynomial_bits, bound_term_bits};
use crate::Error;

/// Returns term `n` of the linear recurrence a(n) = c₁ a(n − 1) + c₂ a(n − 2) +
/// …, given its `coefficients` c₁, c₂, … and its `first` terms.
///
/// Terms count from 0, and may be negative.
///
/// # Errors
/// The [`Count`] returns an error if `first` and `coefficients` differ in
/// length.
///
/// # Complexity
/// For order d, [`Method::Weights`] is O(d² log n), and [`Method::Halving`] is
/// O(d log d log n). Both accept any modulus. If the coefficients define a
/// polynomial, [`Method::Interpolation`] is O(d).
///
/// # Examples
/// ```
/// let term = recurrences::counting::term(&[3, -3, 1], &[0, 1, 4], 1 << 40);
/// assert_eq!(term.exact(), Ok((1u128 << 80).into()));
/// ```
#[doc(alias("linear recurrence", "Kitamasa", "Bostan-Mori", "kth term"))]
pub fn term<T: Clone + Into<BigInt>>(
    coefficients: &[T],
    first: &[T],
    n: u64,
) -> Count<'static> {
    Count::try_new(|| {
        if coefficients.len() != first.len() {
            return Err(Error::invalid_argument(
                "first.len()",
                first.len(),
                format!(
                    "must equal coefficients.len() = {}",
                    coefficients.len()
                ),
            ));
        }
        let [c, first] = [coefficients, first].map(|list| -> Rc<[BigInt]> {
            list.iter().cloned().map(T::into).collect()
        });
        let d = c.len() as f64;
        let words: u64 = c.iter().chain(&*first).map(|x| x.bits() / 64).sum();
        let algorithm = |method,
                         find_term: fn(&[u64], &[u64], u64, u64) -> u64,
                         (steps, entries): (f64, f64)| {
            let steps = steps + 4.0 * words as f64;
            let (c, first) = (c.clone(), first.clone());
            Algorithm::new(method, (steps, entries), move |p| {
                find_term(&reduce_all(&c, p), &reduce_all(&first, p), n, p)
            })
        };
        let quadratic_cost =
            (4.0 * d * d * get_bit_length_plus_one(n), 4.0 * d);
        let mut algorithms = vec![
            algorithm(Method::Weights, find_term_kitamasa, quadratic_cost),
            algorithm(
                Method::Halving,
                find_term_bostan_mori,
                estimate_cost(c.len(), n),
            ),
        ];
        if let Some(degree) = find_polynomial_degree(&c, &1.into()) {
            // Trailing zero coefficients make the first terms exceptions.
            let start = c.len() - 1 - degree;
            if let Some(x) = n.checked_sub(start as u64) {
                let y = first[start..].to_vec();
                let bits = bound_polynomial_bits(&y, x);
                let cost = (16.0 * d + 64.0 + 4.0 * words as f64, 4.0 * d);
                let run = move |p| interpolate(&reduce_all(&y, p), x, p);
                algorithms.push(
                    Algorithm::new(Method::Interpolation, cost, run)
                        .with_prime_above(degree as u64),
                );
                return Ok(Count::new(move || bits, algorithms));
            }
        }
        Ok(Count::new(move || bound_term_bits(&c, &first, n), algorithms))
    })
}
