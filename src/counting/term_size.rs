//! An upper bound on the bit length of a term of a linear recurrence.
//!
//! The terms are the coefficients of P(x)/Q(x), as in Bostan–Mori. Each halving
//! multiplies P by Q(−x), so it multiplies the total size of P's coefficients
//! by that of Q's at most. What is then left is a coefficient of 1/Q. If each
//! |qᵢ| ≤ Rⁱ, induction bounds coefficient m of 1/Q by (2R)ᵐ. The factor 2
//! matters less with each halving, and polynomials and cycles, whose Q stays
//! small, are followed all the way down.

use num_bigint::BigInt;

use super::guess::guess;

/// The maximum number of word multiplications spent on tightening the bound.
const WORK_BUDGET: u64 = 20_000_000;
/// Below this bound, computing the term is cheaper than tightening the bound.
const MIN_BITS_TO_SHORTEN: f64 = 10_000.0;

/// Returns an upper bound on the bit length of term `n`.
pub fn bound_term_bits(c: &[BigInt], first: &[BigInt], n: u64) -> f64 {
    let bits = bound_term_bits_by_roots(c, first, n);
    if bits < MIN_BITS_TO_SHORTEN + 2.0 * compute_log2_norm(first) {
        return bits;
    }
    // The initial terms may cancel the largest roots.
    match find_shortest_recurrence(c, first) {
        Some(c) => bits.min(bound_term_bits_by_roots(&c, &first[..c.len()], n)),
        None => bits,
    }
}

/// Bounds the bit length of f(n), for the polynomial with f(i) = `y[i]`.
///
/// In Newton's formula, difference k is at most 2^k max |y|, and its binomial
/// coefficient is at most n^k.
pub fn bound_polynomial_bits(y: &[BigInt], n: u64) -> f64 {
    let degree = (y.len() - 1) as f64;
    compute_log2_norm(y) + 1.0 + degree * (2.0 * n as f64 + 2.0).log2()
}

/// Returns the sequence's shortest recurrence, unless finding it would exceed
/// the work budget. Its coefficients are integers, by Gauss's lemma.
fn find_shortest_recurrence(
    c: &[BigInt],
    first: &[BigInt],
) -> Option<Vec<BigInt>> {
    let d = c.len() as f64;
    let term_bits = compute_log2_norm(first) + (d + 2.0) * compute_log2_norm(c);
    if d * d * (1.0 + term_bits / 64.0) > WORK_BUDGET as f64 {
        return None;
    }
    let mut terms = first.to_vec();
    while terms.len() < 2 * c.len() + 2 {
        terms.push(c.iter().zip(terms.iter().rev()).map(|(c, a)| c * a).sum());
    }
    let coefficients = guess(&terms).ok()??.coefficients();
    Some(coefficients.into_iter().map(|c| c.numerator).collect())
}

/// Bounds the bit length of term `n` by the roots of the recurrence `c`.
fn bound_term_bits_by_roots(c: &[BigInt], first: &[BigInt], mut n: u64) -> f64 {
    let mut q: Vec<BigInt> = vec![1.into()];
    q.extend(c.iter().map(|x| -x));
    let mut numerator_bits = compute_log2_norm(first) + compute_log2_norm(&q);
    let (mut best, mut work) = (f64::INFINITY, 0);
    loop {
        q.truncate(usize::try_from(n).unwrap_or(usize::MAX).saturating_add(1));
        let roots = (1..q.len()).map(|i| q[i].bits() as f64 / i as f64);
        let rate = 1.0 + roots.fold(0.0, f64::max);
        best = best.min(numerator_bits + n as f64 * rate);
        let words: u64 = q.iter().map(|x| x.bits().div_ceil(64)).sum();
        work += words.saturating_mul(words).min(WORK_BUDGET + 1);
        if n == 0 || rate > 1000.0 || work > WORK_BUDGET {
            return best;
        }
        numerator_bits += compute_log2_norm(&q);
        let next = apply_graeffe_step(&q);
        if next == q {
            // Every remaining halving multiplies by the same polynomial.
            let remaining = f64::from(n.ilog2()) * compute_log2_norm(&q);
            return best.min(numerator_bits + remaining);
        }
        (q, n) = (next, n / 2);
    }
}

fn compute_log2_norm(list: &[BigInt]) -> f64 {
    let sizes = list.iter().map(BigInt::magnitude);
    sizes.sum::<num_bigint::BigUint>().bits() as f64
}

/// Returns the even coefficients of Q(x) Q(−x), whose roots are those of Q
/// squared.
fn apply_graeffe_step(q: &[BigInt]) -> Vec<BigInt> {
    let nonzero: Vec<usize> =
        (0..q.len()).filter(|&i| q[i].bits() > 0).collect();
    let mut next = vec![BigInt::ZERO; q.len()];
    for &i in &nonzero {
        let signed = if i % 2 == 0 { q[i].clone() } else { -&q[i] };
        for &j in nonzero.iter().filter(|&j| (i + j) % 2 == 0) {
            next[(i + j) / 2] += &signed * &q[j];
        }
    }
    next
}
