//! The AVX2 and AVX-512 implementations of [`Simd`].

use std::arch::x86_64::{_mm256_mul_epu32, _mm512_mul_epu32};

use fearless_simd::{
    Avx2, Avx512, Bytes, SimdBase, SimdInto, kernel, u32x8, u32x16, u64x4,
    u64x8,
};

use super::simd::{Pair, Simd};

/// A token of `fearless_simd`, with the number of lanes to use.
#[derive(Clone, Copy, Debug)]
pub struct Token<T, const LANES: usize>(pub T);

#[derive(Clone, Copy, Debug)]
pub enum Level {
    /// The 16 lanes of AVX-512 in pairs of AVX2 registers, so that processors
    /// without AVX-512 test that layout too.
    #[cfg(test)]
    Avx2Pairs(Token<Avx2, 16>),
    Avx2(Token<Avx2, 8>),
    Avx512(Token<Avx512, 16>),
}

impl Level {
    /// Lists the supported levels, from the slowest to the fastest.
    pub fn list_supported() -> impl Iterator<Item = Self> {
        let detected = fearless_simd::Level::new();
        let levels = [
            #[cfg(test)]
            detected.as_avx2().map(Token).map(Self::Avx2Pairs),
            detected.as_avx2().map(Token).map(Self::Avx2),
            detected.as_avx512().map(Token).map(Self::Avx512),
        ];
        levels.into_iter().flatten()
    }
}

macro_rules! dispatch_level {
    ($level:expr, |$simd:ident| $kernel:expr) => {{
        use fearless_simd::Simd as _;
        use $crate::polynomial::x86::Level;
        match $level {
            #[cfg(test)]
            Level::Avx2Pairs($simd) => $kernel,
            Level::Avx2($simd) => $simd.0.vectorize(
                #[inline(always)]
                || $kernel,
            ),
            Level::Avx512($simd) => $simd.0.vectorize(
                #[inline(always)]
                || $kernel,
            ),
        }
    }};
}
pub(super) use dispatch_level;

// `fearless_simd` has no portable product of the low halves of 64-bit lanes.
kernel!(
    #[inline(always)]
    fn mul_even_avx2(t: Avx2, a: u64x4<Avx2>, b: u64x4<Avx2>) -> u64x4<Avx2> {
        _mm256_mul_epu32(a.into(), b.into()).simd_into(t)
    }
);
kernel!(
    #[inline(always)]
    fn mul_even_avx512(
        t: Avx512,
        a: u64x8<Avx512>,
        b: u64x8<Avx512>,
    ) -> u64x8<Avx512> {
        _mm512_mul_epu32(a.into(), b.into()).simd_into(t)
    }
);

#[cfg(test)]
fn mul_even_pairs(_: Avx2, a: u64x8<Avx2>, b: u64x8<Avx2>) -> u64x8<Avx2> {
    (a & 0xffff_ffff) * (b & 0xffff_ffff)
}

macro_rules! implement_simd {
    ($token:ty, $lanes:expr, $vector:ident, $wide:ident, $mul_even:path) => {
        impl Simd for Token<$token, $lanes> {
            type Vector = $vector<$token>;
            const LANES: usize = $lanes;

            #[inline(always)]
            fn splat(self, value: u32) -> Self::Vector {
                $vector::splat(self.0, value)
            }
            #[inline(always)]
            fn load(self, values: &[u32]) -> Self::Vector {
                $vector::from_slice(self.0, &values[..$lanes])
            }
            #[inline(always)]
            fn load_periodic<const PERIOD: usize>(
                self,
                values: &[u32],
            ) -> Self::Vector {
                let values = &values[..PERIOD];
                $vector::from_fn(self.0, |i| values[i % PERIOD])
            }
            #[inline(always)]
            fn store(self, vector: Self::Vector, target: &mut [u32]) {
                vector.store_slice(&mut target[..$lanes]);
            }
            #[inline(always)]
            fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                a.min(b)
            }
            #[inline(always)]
            fn mul_high(
                self,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Self::Vector {
                let (a, b): ($wide<_>, $wide<_>) = (a.bitcast(), b.bitcast());
                let even = $mul_even(self.0, a, b);
                let odd = $mul_even(self.0, a >> 32, b >> 32);
                ((even >> 32) | (odd & (u64::MAX << 32))).bitcast()
            }
            #[inline(always)]
            fn interleave(
                self,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Pair<Self> {
                a.interleave(b)
            }
            #[inline(always)]
            fn deinterleave(
                self,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Pair<Self> {
                a.deinterleave(b)
            }
        }
    };
}

implement_simd!(Avx2, 8, u32x8, u64x4, mul_even_avx2);
implement_simd!(Avx512, 16, u32x16, u64x8, mul_even_avx512);
#[cfg(test)]
implement_simd!(Avx2, 16, u32x16, u64x8, mul_even_pairs);
