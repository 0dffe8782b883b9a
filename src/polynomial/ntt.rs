//! The number-theoretic transform modulo one prime, and the operations on its
//! values.
//!
//! A length that is not a power of two gives a truncated transform: the first
//! values of the next longer one. The order of the values depends on the
//! instruction set, and nothing outside this file relies on it.

use std::ops::Range;

use super::butterflies::Butterflies;
use super::modular::{Factor, Modulus, VectorModulus};
use super::simd::{InstructionSet, MAX_LANES, Pair, Simd, dispatch};

/// The shortest transform. Half of it fills two vectors.
pub const MIN_LENGTH: usize = 4 * MAX_LANES;
/// A block of this length fits in the L1 cache, and is transformed level by
/// level. Longer ones are split depth first.
const CACHED_LENGTH: usize = 1 << 12;

/// Primes below 2^30 with roots of unity of order 2^23, and their generators.
pub const PRIMES: [(u32, u32); 3] =
    [(998_244_353, 3), (897_581_057, 3), (880_803_841, 26)];

/// A subtree of the transform. Its values, at `range`, determine a polynomial
/// modulo x^`range.len()` − `constant`.
struct TransformSubtree {
    node: usize,
    range: Range<usize>,
    constant: u32,
}

pub struct Ntt {
    pub prime: Modulus,
    /// 1 / `prime` modulo 2^32.
    prime_inverse: u32,
    /// The roots of unity in bit-reversed order, and their Shoup quotients.
    roots: Vec<u32>,
    quotients: Vec<u32>,
}

impl Ntt {
    /// Prepares transforms up to `max_length`, modulo one of [`PRIMES`].
    pub fn new(
        (p, generator): (u32, u32),
        max_length: usize,
        instruction_set: InstructionSet,
    ) -> Self {
        let prime = Modulus { value: p, instruction_set };
        // p(2 − p) = 1 − (p − 1)², and 2^46 divides that square.
        let prime_inverse = 2u32.wrapping_sub(p);
        let root_count = max_length / 2;
        let mut roots = Vec::with_capacity(root_count);
        roots.push(1);
        for level in 0..=(root_count - 1).ilog2() {
            roots.extend_from_within(
                ..roots.len().min(root_count - roots.len()),
            );
            let root = prime.pow(generator, (p - 1) >> (level + 2));
            prime.scale(&mut roots[1 << level..], root, 0);
        }
        // w × 2^32 = quotient × p + remainder gives the quotient modulo 2^32.
        let mut quotients = roots.clone();
        prime.scale(&mut quotients, prime.reduce(1 << 32), 0);
        for x in &mut quotients {
            *x = x.wrapping_neg().wrapping_mul(prime_inverse);
        }
        Self { prime, prime_inverse, roots, quotients }
    }

    /// Splits a transform of `length` into whole subtrees, the largest first.
    fn split_into_subtrees(
        &self,
        length: usize,
    ) -> impl Iterator<Item = TransformSubtree> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let size = 1 << (length - start).checked_ilog2()?;
            let (node, range) = (start / size, start..start + size);
            start += size;
            let constant = self.prime.pow(self.roots[node], 2);
            Some(TransformSubtree { node, range, constant })
        })
    }

    /// Adds `factor` × `source`, modulo x^`target.len()` − `constant`, to
    /// `target`.
    fn add_scaled_polynomial_remainder(
        &self,
        target: &mut [u32],
        source: &[u32],
        mut factor: u32,
        constant: u32,
    ) {
        for chunk in source.chunks(target.len()) {
            self.prime.add_multiple(&mut target[..chunk.len()], chunk, factor);
            factor = self.prime.multiply(factor, constant);
        }
    }

    /// Fills `values` with the transform of `coefficients`, padded with zeros.
    pub fn transform(&self, coefficients: &[u32], values: &mut [u32]) {
        for TransformSubtree { node, range, .. } in
            self.split_into_subtrees(values.len())
        {
            self.transform_node(coefficients, &mut values[range], node);
        }
    }

    fn transform_node(&self, source: &[u32], values: &mut [u32], node: usize) {
        let length = values.len();
        if source.len() <= length / 2 && length >= MIN_LENGTH {
            // With a zero upper half, the first level would be a copy.
            let (low, high) = values.split_at_mut(length / 2);
            self.transform_node(source, low, 2 * node);
            return self.transform_node(source, high, 2 * node + 1);
        }
        let (head, tail) = source.split_at(source.len().min(length));
        let twice_p = 2 * self.prime.value;
        dispatch!(self.prime.instruction_set, |_simd| {
            for (value, &x) in values.iter_mut().zip(head) {
                *value = x.min(x.wrapping_sub(twice_p));
            }
        });
        values[head.len()..].fill(0);
        let constant = self.prime.pow(self.roots[node], 2);
        self.add_scaled_polynomial_remainder(values, tail, constant, constant);
        self.run_butterfly_levels::<true>(values, node);
    }

    /// Replaces `values`, each below 2p, by their polynomial's coefficients
    /// times 2^`values.len().ilog2()`. These are not reduced.
    pub fn invert(&self, values: &mut [u32]) {
        let (prime, top_size) = (self.prime, 1 << values.len().ilog2());
        // The Chinese remainder theorem, in mixed radix: the polynomial is
        // g0 + M0 (g1 + M1 (…)), where block i has the modulus Mi. Modulo that
        // of any later block, Mi is −2 × its constant.
        let (mut earlier, mut radix) =
            (Vec::<(TransformSubtree, u32)>::new(), 1);
        for block in self.split_into_subtrees(values.len()) {
            let (done, data) =
                values[..block.range.end].split_at_mut(block.range.start);
            // The transpose is the inverse with negated exponents, and needs no
            // table of inverse roots.
            self.run_butterfly_levels::<false>(data, block.node);
            dispatch!(prime.instruction_set, |_simd| data[1..].reverse());
            if block.node > 0 {
                let divisor = prime.multiply(radix, block.constant);
                let inverse = prime.invert(divisor).expect("both are units");
                data[0] = prime.multiply(data[0], block.constant);
                let size_ratio = (top_size / data.len()) as u32;
                prime.scale(data, prime.multiply(inverse, size_ratio), 0);
                let weight =
                    prime.negate(prime.multiply(inverse, block.constant));
                for (lower, radix) in &earlier {
                    let factor = prime.multiply(weight, *radix);
                    self.add_scaled_polynomial_remainder(
                        data,
                        &done[lower.range.clone()],
                        factor,
                        block.constant,
                    );
                }
            }
            let modulus = prime.multiply(block.constant, prime.value - 2);
            earlier.push((block, radix));
            radix = prime.multiply(radix, modulus);
        }
        for (block, _) in earlier.into_iter().rev() {
            let (low, high) = values.split_at_mut(block.range.end);
            let low = &mut low[block.range][..high.len()];
            prime.add_multiple(low, high, prime.negate(block.constant));
        }
    }

    /// Extends the transform in the first half of `values`, each below 2p, to
    /// the same polynomial's transform of twice the length, a power of two.
    pub fn double_length(&self, values: &mut [u32]) {
        let (low, high) = values.split_at_mut(values.len() / 2);
        high.copy_from_slice(low);
        self.invert(high);
        let p = self.prime.value;
        self.prime.scale(high, p - (p - 1) / high.len() as u32, 0);
        self.run_butterfly_levels::<true>(high, 1);
    }

    /// Sets `a[i]` to `a[i]` × `b[i]` / 2^32, below 2p.
    pub fn multiply_pointwise(&self, a: &mut [u32], b: &[u32]) {
        dispatch!(self.prime.instruction_set, |simd| {
            let m = VectorModulus::new(simd, self.prime.value);
            let (inverse, step) =
                (simd.splat(self.prime_inverse), m.get_lane_count());
            for (a, b) in a.chunks_exact_mut(step).zip(b.chunks_exact(step)) {
                let x = m.reduce_lazily(simd.load(a));
                let y = m.reduce_lazily(simd.load(b));
                simd.store(m.multiply_montgomery(x, y, inverse), a);
            }
        });
    }

    /// One step of Bostan–Mori on the transforms of P and Q. Their first halves
    /// become the transforms of the even parts of 2 P(x) Q(−x) and Q(x) Q(−x),
    /// divided by 2^32 and below 2p. With `shift`, P is first multiplied by x.
    pub fn halve_fraction(&self, p: &mut [u32], q: &mut [u32], shift: bool) {
        dispatch!(self.prime.instruction_set, |simd| {
            let m = VectorModulus::new(simd, self.prime.value);
            let lanes = m.get_lane_count();
            for node in (0..p.len() / 2).step_by(2 * lanes) {
                let (p0, q0) =
                    self.halve_fraction_at_root_pairs(m, p, q, node, shift);
                let (p1, q1) = self.halve_fraction_at_root_pairs(
                    m,
                    p,
                    q,
                    node + lanes,
                    shift,
                );
                let (even, odd) = simd.deinterleave(p0, p1);
                simd.store(even, &mut p[node..]);
                simd.store(odd, &mut p[node + lanes..]);
                let (even, odd) = simd.deinterleave(q0, q1);
                simd.store(even, &mut q[node..]);
                simd.store(odd, &mut q[node + lanes..]);
            }
        });
    }

    /// Computes [`Self::halve_fraction`] at w², from the values at w and −w,
    /// for the roots w of one vector of nodes.
    #[inline(always)]
    fn halve_fraction_at_root_pairs<S: Simd>(
        &self,
        m: VectorModulus<S>,
        p: &[u32],
        q: &[u32],
        node: usize,
        shift: bool,
    ) -> Pair<S> {
        let (simd, inverse) = (m.simd, m.simd.splat(self.prime_inverse));
        let p = &p[2 * node..][..2 * S::LANES];
        let q = &q[2 * node..][..2 * S::LANES];
        let p_plus = m.reduce_lazily(simd.load(p));
        let p_minus = m.reduce_lazily(simd.load(&p[S::LANES..]));
        let q_plus = m.reduce_lazily(simd.load(q));
        let q_minus = m.reduce_lazily(simd.load(&q[S::LANES..]));
        let plus = m.multiply_montgomery(p_plus, q_minus, inverse);
        let minus = m.multiply_montgomery(p_minus, q_plus, inverse);
        let numerator = if shift {
            let value = simd.load(&self.roots[node..]);
            let quotient = simd.load(&self.quotients[node..]);
            m.multiply(plus + m.twice_p - minus, Factor { value, quotient })
        } else {
            m.reduce_lazily(plus + minus)
        };
        (numerator, m.multiply_montgomery(q_plus, q_minus, inverse))
    }

    /// Runs every level of the subtree of `node`, whose values are `data`.
    fn run_butterfly_levels<const FORWARD: bool>(
        &self,
        data: &mut [u32],
        node: usize,
    ) {
        let length = data.len();
        let is_cached = length <= CACHED_LENGTH;
        if !FORWARD && !is_cached {
            self.transform_quarter_subtrees::<FORWARD>(data, node);
        }
        dispatch!(self.prime.instruction_set, |simd| {
            let butterflies = Butterflies::<_, FORWARD> {
                modulus: VectorModulus::new(simd, self.prime.value),
                roots: &self.roots,
                quotients: &self.quotients,
            };
            butterflies.run_levels(data, node, is_cached);
        });
        if FORWARD && !is_cached {
            self.transform_quarter_subtrees::<FORWARD>(data, node);
        }
    }

    fn transform_quarter_subtrees<const FORWARD: bool>(
        &self,
        data: &mut [u32],
        node: usize,
    ) {
        for (index, quarter) in data.chunks_mut(data.len() / 4).enumerate() {
            self.run_butterfly_levels::<FORWARD>(quarter, 4 * node + index);
        }
    }
}
