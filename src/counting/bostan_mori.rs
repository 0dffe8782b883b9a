//! The Bostan–Mori algorithm: a term of a linear recurrence by halving its
//! index. A small order uses quadratic products, and a large one the transforms
//! of [`polynomial`].

use super::count::get_bit_length_plus_one;
use super::modular::PRIME;
use crate::polynomial;

/// The table entries that [`estimate_cost`] reports keep the order within
/// [`crate::limits::RECURRENCE_ORDER`].
const CHECKED: &str = "the modulus and the cost have been checked";

/// Returns whether transforms are faster than quadratic products modulo `p`.
fn should_use_ntt(order: usize, p: u64) -> bool {
    let min_order = if p == polynomial::NTT_PRIME { 24 } else { 80 };
    let is_vectorized = cfg!(all(feature = "simd", target_arch = "x86_64"));
    order >= if is_vectorized { min_order } else { 4 * min_order }
}

/// Estimates the operations and table entries for term `n` of a recurrence.
pub(super) fn estimate_cost(order: usize, n: u64) -> (f64, f64) {
    let (d, halvings) = (order as f64, get_bit_length_plus_one(n));
    if !should_use_ntt(order, PRIME) {
        return (d * d * halvings, 4.0 * d);
    }
    // Once n is below the order, each step is half as long as the one before.
    let full_steps = (halvings - d.log2()).max(1.0);
    ((2.0 * d * d.log2() + 3000.0) * full_steps, 16.0 * d)
}

/// Returns the coefficient of x^k in f·g, where `reversed` lists g from its
/// highest power down. Both slices are then read forward, and the sum is
/// reduced once.
fn compute_product_coefficient(
    f: &[u64],
    reversed: &[u64],
    k: usize,
    p: u64,
) -> u64 {
    let degree = reversed.len() - 1;
    // Align the slices, so that each pair's powers add up to k.
    let f = &f[k.saturating_sub(degree).min(f.len())..];
    let g = &reversed[degree.saturating_sub(k)..];
    let mut sum = 0u128;
    for (x, y) in f.iter().zip(g) {
        sum += (x * y) as u128;
    }
    (sum % p as u128) as u64
}

/// Returns the coefficient of x^n in `numerator` / `q`, where `q[0]` is 1.
pub(super) fn extract_coefficient(
    mut numerator: Vec<u64>,
    mut q: Vec<u64>,
    mut n: u64,
    p: u64,
) -> u64 {
    if should_use_ntt(q.len() - 1, p) {
        return polynomial::compute_coefficient(&numerator, &q, n, p)
            .expect(CHECKED);
    }
    while n > 0 {
        let mut conjugate = q.clone();
        for i in (1..q.len()).step_by(2) {
            conjugate[i] = (p - q[i]) % p;
        }
        conjugate.reverse();
        let take_alternate = |f: &[u64], parity: u64| -> Vec<u64> {
            let pick = |k| {
                compute_product_coefficient(
                    f,
                    &conjugate,
                    2 * k + parity as usize,
                    p,
                )
            };
            (0..conjugate.len()).map(pick).collect()
        };
        (numerator, q) =
            (take_alternate(&numerator, n % 2), take_alternate(&q, 0));
        n /= 2;
    }
    numerator[0]
}

pub(super) fn find_term_bostan_mori(
    c: &[u64],
    a: &[u64],
    n: u64,
    p: u64,
) -> u64 {
    if should_use_ntt(c.len(), p) {
        return polynomial::compute_term(c, &a[..c.len()], n, p)
            .expect(CHECKED);
    }
    let mut q = vec![1];
    q.extend(c.iter().map(|x| (p - x) % p));
    let reversed: Vec<u64> = q.iter().rev().copied().collect();
    let numerator =
        (0..c.len()).map(|k| compute_product_coefficient(a, &reversed, k, p));
    extract_coefficient(numerator.chain([0]).collect(), q, n, p)
}
