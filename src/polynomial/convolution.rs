//! Convolution for any modulus: transforms modulo up to three primes, joined by
//! Garner's algorithm.

use std::ops::Range;

use super::modular::Modulus;
use super::ntt::{MIN_LENGTH, Ntt, PRIMES};
use super::simd::{InstructionSet, MAX_LANES, dispatch};

/// Returns the length of a cyclic transform that holds `count` coefficients.
pub fn get_cyclic_length(count: usize) -> usize {
    count.next_power_of_two().max(MIN_LENGTH)
}

/// Returns the length of a truncated transform that holds `count` coefficients.
/// It has at most three blocks, since each costs a pass over the others.
pub fn get_truncated_length(count: usize) -> usize {
    let min_block = (count.next_power_of_two() / 32).max(MIN_LENGTH);
    let mut length = count.next_multiple_of(min_block);
    while length.count_ones() > 3 {
        length += 1 << length.trailing_zeros();
    }
    length
}

/// One of the two polynomials that a [`Convolver`] holds.
#[derive(Clone, Copy)]
pub enum Operand {
    Left,
    Right,
}

/// The transform modulo one prime, with a buffer for each operand.
pub struct Channel {
    pub ntt: Ntt,
    /// The product of the earlier primes, and its inverse modulo this one.
    radix: u64,
    radix_inverse: u32,
    buffer: Vec<u32>,
}

impl Channel {
    /// Returns the transform, and the first `length` values of each operand.
    /// They are aligned, so that no vector spans two cache lines.
    pub fn split(&mut self, length: usize) -> (&Ntt, [&mut [u32]; 2]) {
        let capacity = (self.buffer.len() - MAX_LANES) / 2;
        let address = self.buffer.as_ptr().addr() / size_of::<u32>();
        let aligned = &mut self.buffer[address.wrapping_neg() % MAX_LANES..];
        let (left, right) = aligned.split_at_mut(capacity);
        (&self.ntt, [&mut left[..length], &mut right[..length]])
    }
}

/// Holds two polynomials, or their transforms, modulo each prime.
pub struct Convolver {
    pub channels: Vec<Channel>,
    /// A multiple of the modulus that makes any coefficient non-negative.
    offset: u128,
}

impl Convolver {
    /// Prepares transforms up to `max_length`, with enough primes for a signed
    /// sum of `max_length` / 2 products of values below `modulus`.
    pub fn new(
        modulus: u64,
        max_length: usize,
        instruction_set: InstructionSet,
    ) -> Self {
        let offset = (max_length / 2) as u128 * u128::from(modulus).pow(2);
        let (mut channels, mut radix) = (Vec::new(), 1u128);
        for prime in PRIMES {
            let ntt = Ntt::new(prime, max_length, instruction_set);
            let inverse = ntt.prime.invert(ntt.prime.reduce(radix as u64));
            channels.push(Channel {
                ntt,
                radix: radix as u64,
                radix_inverse: inverse.expect("the primes are distinct"),
                buffer: vec![0; 2 * max_length + MAX_LANES],
            });
            radix *= u128::from(prime.0);
            if modulus == PRIMES[0].0.into() || radix > 2 * offset {
                break;
            }
        }
        Self { channels, offset }
    }

    /// Sets `operand` to the transform of `coefficients` of this `length`.
    pub fn transform(
        &mut self,
        operand: Operand,
        coefficients: &[u32],
        length: usize,
    ) {
        for channel in &mut self.channels {
            let (ntt, operands) = channel.split(length);
            ntt.transform(coefficients, operands[operand as usize]);
        }
    }

    /// Sets the left operand to the product of `coefficients` and the right
    /// operand. If `length` is a power of two, the product is cyclic.
    pub fn multiply_by_right(&mut self, coefficients: &[u32], length: usize) {
        for channel in &mut self.channels {
            let (ntt, [left, right]) = channel.split(length);
            ntt.transform(coefficients, left);
            ntt.multiply_pointwise(left, right);
            ntt.invert(left);
        }
    }

    /// Divides `operand`, the inverse transform of a product, by 2^`halvings`.
    /// Returns the mixed-radix digits of its coefficients in `range`, plus the
    /// offset, each with its radix.
    fn compute_mixed_radix_digits(
        &mut self,
        operand: Operand,
        length: usize,
        halvings: u32,
        range: Range<usize>,
    ) -> Vec<(&[u32], u64)> {
        let mut digits: Vec<(&[u32], u64)> = Vec::new();
        for channel in &mut self.channels {
            let (radix, inverse) = (channel.radix, channel.radix_inverse);
            let (ntt, [left, right]) = channel.split(length);
            let values = match operand {
                Operand::Left => left,
                Operand::Right => right,
            };
            let (prime, values) = (ntt.prime, &mut values[range.clone()]);
            let divide = |x: u64| prime.multiply(prime.reduce(x), inverse);
            // The inverse transform multiplied by a power of two, and
            // Montgomery's product divided by 2^32.
            let half = prime.value.div_ceil(2);
            let scale = prime.pow(half, length.ilog2() + halvings);
            let offset = (self.offset % u128::from(prime.value)) as u64;
            prime.scale(values, divide(u64::from(scale) << 32), divide(offset));
            for &(lower, radix) in &digits {
                prime.add_multiple(values, lower, prime.negate(divide(radix)));
            }
            digits.push((values, radix));
        }
        digits
    }

    /// Divides `operand`, the inverse transform of a product, by 2^`halvings`.
    /// Fills `output` with its coefficients from `start`.
    pub fn extract_coefficients(
        &mut self,
        (operand, length): (Operand, usize),
        halvings: u32,
        modulus: Modulus,
        start: usize,
        output: &mut [u32],
    ) {
        let range = start..start + output.len();
        let digits =
            self.compute_mixed_radix_digits(operand, length, halvings, range);
        if modulus.is_ntt_prime() {
            return output.copy_from_slice(digits[0].0);
        }
        let [(a, _, qa), (b, wb, qb), (c, wc, qc)] = [0, 1, 2].map(|index| {
            let (digits, radix) =
                *digits.get(index).unwrap_or(&(digits[0].0, 0));
            let weight = modulus.reduce(radix);
            (digits, weight, modulus.compute_shoup_quotient(weight))
        });
        // Each digit is below 2^30, so the quotient is short by at most 1. The
        // compiler vectorizes this loop for each instruction set.
        dispatch!(modulus.instruction_set, |_simd| {
            let product = |x: u32, y: u32| u64::from(x) * u64::from(y);
            for (x, ((&a, &b), &c)) in
                output.iter_mut().zip(a.iter().zip(b).zip(c))
            {
                let sum = u64::from(a) + product(b, wb) + product(c, wc);
                let quotient =
                    (product(a, qa) + product(b, qb) + product(c, qc)) >> 32;
                let rest =
                    (sum - product(quotient as u32, modulus.value)) as i64;
                let excess = rest - i64::from(modulus.value);
                *x = if excess < 0 { rest } else { excess } as u32;
            }
        });
    }

    /// Returns the first `count` coefficients of `a` × `b`, which must fit in
    /// the longest transform.
    pub fn convolve(
        &mut self,
        a: &[u32],
        b: &[u32],
        count: usize,
        modulus: Modulus,
    ) -> Vec<u32> {
        let length = get_truncated_length(a.len() + b.len() - 1);
        self.transform(Operand::Right, b, length);
        self.multiply_by_right(a, length);
        let mut product = vec![0; count];
        self.extract_coefficients(
            (Operand::Left, length),
            0,
            modulus,
            0,
            &mut product,
        );
        product
    }
}

/// Multiplies two non-empty polynomials with reduced coefficients.
pub fn convolve_modulo(a: &[u32], b: &[u32], modulus: Modulus) -> Vec<u32> {
    let count = a.len() + b.len() - 1;
    let length = get_truncated_length(count);
    Convolver::new(modulus.value.into(), length, modulus.instruction_set)
        .convolve(a, b, count, modulus)
}

/// Multiplies two non-empty polynomials over the integers.
pub fn convolve_exact(
    a: &[u32],
    b: &[u32],
    instruction_set: InstructionSet,
) -> Vec<u128> {
    let count = a.len() + b.len() - 1;
    let length = get_truncated_length(count);
    let max = a.iter().chain(b).fold(0, |max, &x| x.max(max));
    // A power of two, so that it is not mistaken for the first prime.
    let bound = (u64::from(max) + 1).next_power_of_two();
    let mut convolver = Convolver::new(bound, length, instruction_set);
    convolver.transform(Operand::Right, b, length);
    convolver.multiply_by_right(a, length);
    let offset = convolver.offset;
    let digits = convolver.compute_mixed_radix_digits(
        Operand::Left,
        length,
        0,
        0..count,
    );
    let compute_coefficient = |index: usize| {
        let terms = digits.iter().map(|&(digits, radix)| {
            u128::from(digits[index]) * u128::from(radix)
        });
        terms.sum::<u128>() - offset
    };
    (0..count).map(compute_coefficient).collect()
}
