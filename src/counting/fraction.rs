use std::fmt;

use num_bigint::{BigInt, Sign};

/// A fraction in lowest terms. It prints as `-3/2`, or as `4` if an integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// The numerator, which carries the sign.
    pub numerator: BigInt,
    /// The denominator, at least 1.
    pub denominator: BigInt,
}

impl Fraction {
    /// `denominator` must be positive.
    pub(crate) fn new(numerator: BigInt, denominator: BigInt) -> Self {
        let gcd = gcd(&numerator, &denominator);
        Self { numerator: numerator / &gcd, denominator: denominator / gcd }
    }
}

/// Returns the greatest common divisor, which is never negative.
pub(super) fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (mut a, mut b) = (a.magnitude().clone(), b.magnitude().clone());
    while b.bits() > 0 {
        (a, b) = (b.clone(), a % b);
    }
    BigInt::from_biguint(Sign::Plus, a)
}

impl From<BigInt> for Fraction {
    fn from(integer: BigInt) -> Self {
        Self { numerator: integer, denominator: 1.into() }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator.bits() {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}
