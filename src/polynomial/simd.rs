//! The vector primitives of each instruction set, and the run-time dispatch.
//!
//! A kernel is generic over [`Simd`] and `#[inline(always)]`, as is everything
//! that it calls: only code inlined into [`dispatch!`] is compiled with the
//! selected instruction set.

use std::num::Wrapping;
use std::ops::{Add, Mul, Sub};

/// The number of lanes in the widest vector.
pub const MAX_LANES: usize = 16;

/// Vectors of `u32` lanes, whose operators wrap.
pub trait Simd: Copy {
    type Vector: Copy
        + Add<Output = Self::Vector>
        + Sub<Output = Self::Vector>
        + Mul<Output = Self::Vector>;
    const LANES: usize;

    fn splat(self, value: u32) -> Self::Vector;
    /// Loads `values[..LANES]`.
    fn load(self, values: &[u32]) -> Self::Vector;
    /// Loads `values[i % PERIOD]` into lane i.
    fn load_periodic<const PERIOD: usize>(self, values: &[u32])
    -> Self::Vector;
    /// Stores to `target[..LANES]`.
    fn store(self, vector: Self::Vector, target: &mut [u32]);
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Returns the high 32 bits of each lane's product.
    fn mul_high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Returns a0 b0 a1 b1 …, in two vectors.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> Pair<Self>;
    /// The inverse of [`Self::interleave`].
    fn deinterleave(self, a: Self::Vector, b: Self::Vector) -> Pair<Self>;
}

pub type Pair<S> = (<S as Simd>::Vector, <S as Simd>::Vector);

/// Vectors of one lane, for any processor.
#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Vector = Wrapping<u32>;
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Vector {
        Wrapping(value)
    }
    #[inline(always)]
    fn load(self, values: &[u32]) -> Self::Vector {
        Wrapping(values[0])
    }
    #[inline(always)]
    fn load_periodic<const PERIOD: usize>(
        self,
        values: &[u32],
    ) -> Self::Vector {
        Wrapping(values[0])
    }
    #[inline(always)]
    fn store(self, vector: Self::Vector, target: &mut [u32]) {
        target[0] = vector.0;
    }
    #[inline(always)]
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        Wrapping(a.0.min(b.0))
    }
    #[inline(always)]
    fn mul_high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        Wrapping(((a.0 as u64 * b.0 as u64) >> 32) as u32)
    }
    #[inline(always)]
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> Pair<Self> {
        (a, b)
    }
    #[inline(always)]
    fn deinterleave(self, a: Self::Vector, b: Self::Vector) -> Pair<Self> {
        (a, b)
    }
}

/// An instruction set that this processor supports.
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    Portable,
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    X86(super::x86::Level),
}

impl InstructionSet {
    /// Lists the supported instruction sets, from the slowest to the fastest.
    pub fn list_supported() -> impl Iterator<Item = Self> {
        let supported = [Self::Portable].into_iter();
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        let supported =
            supported.chain(super::x86::Level::list_supported().map(Self::X86));
        supported
    }

    pub fn detect_fastest() -> Self {
        Self::list_supported().last().unwrap_or(Self::Portable)
    }
}

/// Evaluates `$kernel` with `$simd` bound to the [`Simd`] of an
/// [`InstructionSet`].
macro_rules! dispatch {
    ($instruction_set:expr, |$simd:ident| $kernel:expr) => {
        match $instruction_set {
            $crate::polynomial::simd::InstructionSet::Portable => {
                let $simd = $crate::polynomial::simd::Portable;
                $kernel
            }
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            $crate::polynomial::simd::InstructionSet::X86(level) => {
                $crate::polynomial::x86::dispatch_level!(level, |$simd| $kernel)
            }
        }
    };
}
pub(super) use dispatch;
