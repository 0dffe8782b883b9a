//! The inverse of a power series by Newton's iteration, and the partition
//! numbers.

use super::convolution::{Convolver, Operand, get_cyclic_length};
use super::modular::Modulus;

/// Returns the first `count` coefficients of 1 / `f`, where `f[0]` is
/// invertible.
pub fn invert_series(f: &[u32], count: usize, modulus: Modulus) -> Vec<u32> {
    let mut g = vec![0; count.max(1)];
    g[0] = modulus.invert(f[0]).expect("f[0] is invertible");
    let max_length = get_cyclic_length(count);
    let mut convolver = Convolver::new(
        modulus.value.into(),
        max_length,
        modulus.instruction_set,
    );
    let mut known = 1;
    while known < count {
        // If f g = 1 + x^known e, the next `known` terms are those of −e g.
        let (end, length) =
            (count.min(2 * known), get_cyclic_length(2 * known));
        let (low, high) = g[..end].split_at_mut(known);
        convolver.transform(Operand::Right, low, length);
        // The cyclic product wraps only onto terms below x^known.
        convolver.multiply_by_right(&f[..end.min(f.len())], length);
        convolver.extract_coefficients(
            (Operand::Left, length),
            0,
            modulus,
            known,
            high,
        );
        high.iter_mut().for_each(|x| *x = modulus.negate(*x));
        convolver.multiply_by_right(high, length);
        convolver.extract_coefficients(
            (Operand::Left, length),
            0,
            modulus,
            0,
            high,
        );
        known = end;
    }
    g.truncate(count);
    g
}

/// Returns the numbers of partitions of 0 to `max_n`. Their generating function
/// is the inverse of Euler's pentagonal series.
pub fn count_partitions(max_n: usize, modulus: Modulus) -> Vec<u32> {
    let mut pentagonal = vec![0; max_n + 1];
    for k in 0..=max_n.isqrt() {
        for exponent in [(3 * k * k - k) / 2, (3 * k * k + k) / 2] {
            if let Some(coefficient) = pentagonal.get_mut(exponent) {
                *coefficient = if k % 2 == 0 { 1 } else { modulus.negate(1) };
            }
        }
    }
    invert_series(&pentagonal, max_n + 1, modulus)
}
