//! Modular arithmetic on scalars, vectors and slices.

use super::simd::{InstructionSet, MAX_LANES, Simd, dispatch};

/// A modulus from 2 to 2^32 − 1, and the instruction set for its slices.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u32,
    pub instruction_set: InstructionSet,
}

impl Modulus {
    pub fn is_ntt_prime(self) -> bool {
        u64::from(self.value) == super::NTT_PRIME
    }

    pub fn reduce(self, x: u64) -> u32 {
        let modulus = u64::from(self.value);
        (if x < modulus { x } else { x % modulus }) as u32
    }

    pub fn reduce_all(self, values: &[u64]) -> Vec<u32> {
        values.iter().map(|&x| self.reduce(x)).collect()
    }

    /// Returns −`x`, for a reduced `x`.
    pub fn negate(self, x: u32) -> u32 {
        if x == 0 { 0 } else { self.value - x }
    }

    pub fn multiply(self, a: u32, b: u32) -> u32 {
        self.multiply_add(a, b, 0)
    }

    /// Returns `a` × `b` + `c`.
    pub fn multiply_add(self, a: u32, b: u32, c: u32) -> u32 {
        self.reduce(u64::from(a) * u64::from(b) + u64::from(c))
    }

    pub fn pow(self, base: u32, exponent: u32) -> u32 {
        if exponent == 0 {
            return 1;
        }
        let half = self.pow(self.multiply(base, base), exponent / 2);
        if exponent % 2 == 0 { half } else { self.multiply(half, base) }
    }

    /// Returns 1 / `x` by the extended Euclidean algorithm, or `None` if `x`
    /// is not coprime to the modulus.
    pub fn invert(self, x: u32) -> Option<u32> {
        let (mut a, mut b, mut s, mut t) = (self.value, x, 0i64, 1i64);
        while b != 0 {
            (a, b, s, t) = (b, a % b, t, s - i64::from(a / b) * t);
        }
        (a == 1).then(|| s.rem_euclid(self.value.into()) as u32)
    }

    /// Returns ⌊`factor` × 2^32 / modulus⌋, for a reduced `factor`.
    pub fn compute_shoup_quotient(self, factor: u32) -> u32 {
        ((u64::from(factor) << 32) / u64::from(self.value)) as u32
    }

    /// Returns the length of the prefix of a slice that vectors can process.
    /// Their lanes must hold twice the modulus.
    fn get_vectorizable_prefix_length(self, length: usize) -> usize {
        if self.value >> 31 == 0 { length - length % MAX_LANES } else { 0 }
    }

    /// Sets each x in `values` to x × `factor` + `addend`. Any x is allowed,
    /// and the other two must be reduced.
    pub fn scale(self, values: &mut [u32], factor: u32, addend: u32) {
        let (head, tail) = values
            .split_at_mut(self.get_vectorizable_prefix_length(values.len()));
        let quotient = self.compute_shoup_quotient(factor);
        dispatch!(self.instruction_set, |simd| {
            let lanes = VectorModulus::new(simd, self.value);
            let (factor, addend) =
                (lanes.splat(factor, quotient), simd.splat(addend));
            for x in head.chunks_exact_mut(lanes.get_lane_count()) {
                simd.store(lanes.multiply_add(simd.load(x), factor, addend), x);
            }
        });
        for x in tail {
            *x = self.multiply_add(*x, factor, addend);
        }
    }

    /// Adds `factor` × `source[i]` to each `target[i]`. The slices have equal
    /// lengths, and `factor` is reduced. `target[i]` plus the modulus must fit
    /// a `u32`. It stays reduced if it was, and otherwise does not grow.
    pub fn add_multiple(self, target: &mut [u32], source: &[u32], factor: u32) {
        let (head, tail) = target
            .split_at_mut(self.get_vectorizable_prefix_length(target.len()));
        let quotient = self.compute_shoup_quotient(factor);
        dispatch!(self.instruction_set, |simd| {
            let lanes = VectorModulus::new(simd, self.value);
            let (factor, step) =
                (lanes.splat(factor, quotient), lanes.get_lane_count());
            for (x, y) in
                head.chunks_exact_mut(step).zip(source.chunks_exact(step))
            {
                simd.store(
                    lanes.multiply_add(simd.load(y), factor, simd.load(x)),
                    x,
                );
            }
        });
        for (x, &y) in tail.iter_mut().zip(&source[head.len()..]) {
            *x = self.multiply_add(y, factor, *x);
        }
    }

    /// Returns the sum of `a[i]` × `b[i]`, over fewer than 2^32 indices.
    pub fn compute_dot_product(self, a: &[u32], b: &[u32]) -> u32 {
        // The compiler vectorizes this loop for each instruction set.
        let (wrapped, high) = dispatch!(self.instruction_set, |_simd| {
            let (mut wrapped, mut high) = (0u64, 0u64);
            for (&x, &y) in a.iter().zip(b) {
                let product = u64::from(x) * u64::from(y);
                wrapped = wrapped.wrapping_add(product);
                high = high.wrapping_add(product >> 32);
            }
            (wrapped, high)
        });
        let low = self.reduce(wrapped.wrapping_sub(high << 32));
        self.reduce(u64::from(self.reduce(high)) << 32 | u64::from(low))
    }
}

/// Factors with their [Shoup quotients](Modulus::compute_shoup_quotient).
#[derive(Clone, Copy)]
pub struct Factor<S: Simd> {
    pub value: S::Vector,
    pub quotient: S::Vector,
}

/// A modulus p below 2^31, in every lane.
#[derive(Clone, Copy)]
pub struct VectorModulus<S: Simd> {
    pub simd: S,
    pub p: S::Vector,
    pub twice_p: S::Vector,
}

impl<S: Simd> VectorModulus<S> {
    #[inline(always)]
    pub fn new(simd: S, p: u32) -> Self {
        Self { simd, p: simd.splat(p), twice_p: simd.splat(p << 1) }
    }

    #[inline(always)]
    pub fn get_lane_count(self) -> usize {
        S::LANES
    }

    #[inline(always)]
    pub fn splat(self, value: u32, quotient: u32) -> Factor<S> {
        let simd = self.simd;
        Factor { value: simd.splat(value), quotient: simd.splat(quotient) }
    }

    /// Subtracts p from the lanes that are at least p.
    #[inline(always)]
    fn reduce(self, x: S::Vector) -> S::Vector {
        self.simd.min(x, x - self.p)
    }

    /// Subtracts 2p from the lanes that are at least 2p.
    #[inline(always)]
    pub fn reduce_lazily(self, x: S::Vector) -> S::Vector {
        self.simd.min(x, x - self.twice_p)
    }

    /// Shoup's multiplication: returns `x` × `factor` below 2p, for any `x`.
    #[inline(always)]
    pub fn multiply(self, x: S::Vector, factor: Factor<S>) -> S::Vector {
        x * factor.value - self.simd.mul_high(x, factor.quotient) * self.p
    }

    /// Returns `x` × `factor` + `addend`, below p or at most `addend`.
    #[inline(always)]
    fn multiply_add(
        self,
        x: S::Vector,
        factor: Factor<S>,
        addend: S::Vector,
    ) -> S::Vector {
        self.reduce(self.reduce(self.multiply(x, factor)) + addend)
    }

    /// Montgomery's multiplication: returns `a` × `b` / 2^32 below 2p, for `a`
    /// and `b` below 2p < 2^31. `p_inverse` is 1 / p modulo 2^32.
    #[inline(always)]
    pub fn multiply_montgomery(
        self,
        a: S::Vector,
        b: S::Vector,
        p_inverse: S::Vector,
    ) -> S::Vector {
        let correction = self.simd.mul_high(a * (b * p_inverse), self.p);
        self.simd.mul_high(a, b) + self.p - correction
    }
}
