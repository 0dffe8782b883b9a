//! A far coefficient of a rational function, by the Bostan–Mori algorithm.
//!
//! Multiplying P(x) / Q(x) by Q(−x) / Q(−x) makes the denominator even. Then
//! coefficient n depends only on the numerator's terms of the parity of n, and
//! substituting x for x² halves n. An odd n is first made even by multiplying P
//! by x, which needs no table of inverse roots.

use super::convolution::{
    Convolver, Operand, get_cyclic_length, get_truncated_length,
};
use super::modular::Modulus;

/// Returns term `n` of a(i) = c[0] a(i − 1) + c[1] a(i − 2) + …, which starts
/// with the `c.len()` reduced terms of `first`.
pub fn compute_term(c: &[u32], first: &[u32], n: u64, modulus: Modulus) -> u32 {
    if n < first.len() as u64 {
        return first[n as usize];
    }
    let mut q = vec![1];
    q.extend(c.iter().map(|&x| modulus.negate(x)));
    let mut convolver = create_convolver(q.len(), modulus);
    let p = convolver.convolve(first, &q, first.len(), modulus);
    extract_coefficient(&mut convolver, p, q, n, modulus)
}

/// Returns the coefficient of x^`n` in `p` / `q`, where `q[0]` is invertible.
pub fn compute_coefficient(
    p: Vec<u32>,
    q: Vec<u32>,
    n: u64,
    modulus: Modulus,
) -> u32 {
    let mut convolver = create_convolver(p.len().max(q.len()), modulus);
    extract_coefficient(&mut convolver, p, q, n, modulus)
}

/// Returns the transform length for polynomials of `size` coefficients.
fn get_transform_length(size: usize, modulus: Modulus) -> usize {
    match modulus.is_ntt_prime() {
        true => get_cyclic_length(2 * size),
        false => get_truncated_length(2 * size),
    }
}

fn create_convolver(size: usize, modulus: Modulus) -> Convolver {
    let length = get_transform_length(size, modulus);
    Convolver::new(modulus.value.into(), length, modulus.instruction_set)
}

fn extract_coefficient(
    convolver: &mut Convolver,
    mut p: Vec<u32>,
    mut q: Vec<u32>,
    mut n: u64,
    modulus: Modulus,
) -> u32 {
    let mut size = p.len().max(q.len()).max(2);
    p.resize(size, 0);
    q.resize(size, 0);
    while n > 1 {
        // Terms past x^n do not affect the answer.
        size = n.min(size as u64 - 1) as usize + 1;
        let length = get_transform_length(size, modulus);
        let (p, q, half) = (&mut p[..size], &mut q[..size], length / 2);
        // Modulo the transform's own prime, a step leaves half of the next
        // transform, and n can fall to the order before any is inverted. The
        // factors 2^−32 accumulate equally in P and Q, and cancel.
        let steps = match modulus.is_ntt_prime() {
            true => (n.ilog2() + 1 - size.ilog2()).clamp(1, 63),
            false => 1,
        };
        for channel in &mut convolver.channels {
            let (ntt, [left, right]) = channel.split(length);
            ntt.transform(p, left);
            ntt.transform(q, right);
            for step in 0..steps {
                if step > 0 {
                    ntt.double_length(left);
                    ntt.double_length(right);
                }
                ntt.halve_fraction(left, right, n.div_ceil(1 << step) % 2 == 1);
            }
            ntt.invert(&mut left[..half]);
            ntt.invert(&mut right[..half]);
        }
        n = n.div_ceil(1 << steps);
        // Each step doubled the numerator.
        convolver.extract_coefficients(
            (Operand::Left, half),
            steps,
            modulus,
            0,
            p,
        );
        convolver.extract_coefficients(
            (Operand::Right, half),
            0,
            modulus,
            0,
            q,
        );
    }
    let inverse = modulus.invert(q[0]).expect("q[0] is invertible");
    let constant = modulus.multiply(p[0], inverse);
    if n == 0 {
        return constant;
    }
    let rest = modulus.multiply_add(constant, modulus.negate(q[1]), p[1]);
    modulus.multiply(rest, inverse)
}
