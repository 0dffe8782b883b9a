//! Lagrange interpolation, for a recurrence whose terms follow a polynomial.

use num_bigint::BigInt;

use super::grid::compute_factorials;

/// Returns the degree of the polynomial that a recurrence generates, if its
/// coefficients `numerators[i] / denominator` say that a finite difference is 0.
pub fn find_polynomial_degree(
    numerators: &[BigInt],
    denominator: &BigInt,
) -> Option<usize> {
    let degree = numerators.iter().rposition(|x| x.bits() > 0)?;
    // Taking differences degree + 1 times gives binomial coefficients.
    let mut binomial = -denominator;
    let is_difference = (0..=degree).all(|i| {
        binomial = -&binomial * (degree + 1 - i) / (i + 1);
        numerators[i] == binomial
    });
    is_difference.then_some(degree)
}

/// Returns f(n) modulo a prime p >= `y.len()`, where f is the polynomial of
/// degree below `y.len()` with f(i) = `y[i]`. It takes O(`y.len()` + log p).
pub fn interpolate(y: &[u64], n: u64, p: u64) -> u64 {
    let degree = y.len() - 1;
    let (_, inv_fact) = compute_factorials(degree, p);
    let factor = |i: usize| (n % p + p - i as u64) % p;
    // suffix[i] is the product of n - j over j > i, and prefix over j < i.
    let mut suffix = vec![1; degree + 1];
    for i in (0..degree).rev() {
        suffix[i] = suffix[i + 1] * factor(i + 1) % p;
    }
    let (mut sum, mut prefix) = (0, 1);
    for i in 0..=degree {
        let scale = inv_fact[i] * inv_fact[degree - i] % p;
        let term = y[i] * prefix % p * suffix[i] % p * scale % p;
        sum = (sum + if (degree - i) % 2 == 0 { term } else { p - term }) % p;
        prefix = prefix * factor(i) % p;
    }
    sum
}
