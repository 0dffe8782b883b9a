//! The Chinese remainder theorem: between big integers and their residues.

use num_bigint::{BigInt, Sign};

use super::modular::inv_mod;

/// Returns `number` modulo `p`, in `0..p`, for either sign.
pub fn reduce(number: &BigInt, p: u64) -> u64 {
    let magnitude =
        (number.magnitude() % p).iter_u64_digits().next().unwrap_or(0);
    match number.sign() {
        Sign::Minus => (p - magnitude) % p,
        _ => magnitude,
    }
}

pub fn reduce_all(numbers: &[BigInt], p: u64) -> Vec<u64> {
    numbers.iter().map(|number| reduce(number, p)).collect()
}

/// A product tree of distinct primes.
pub struct CrtBasis {
    pub product: BigInt,
    prime_count: usize,
    children: Option<Box<[CrtBasis; 2]>>,
}

impl CrtBasis {
    pub fn new(primes: &[u64]) -> Self {
        let prime_count = primes.len();
        if let [prime] = *primes {
            return Self { product: prime.into(), prime_count, children: None };
        }
        let (left, right) = primes.split_at(prime_count / 2);
        let children = Box::new([left, right].map(Self::new));
        let product = &children[0].product * &children[1].product;
        Self { product, prime_count, children: Some(children) }
    }

    /// Returns the integer of least absolute value with these `residues`.
    pub fn reconstruct(&self, residues: &[u64]) -> BigInt {
        let number = self.combine_residues(residues, 1.into()) % &self.product;
        if &number * 2 > self.product { number - &self.product } else { number }
    }

    /// Returns an integer that has these `residues` once it is multiplied by
    /// `cofactor`, the product of the primes outside this subtree.
    fn combine_residues(&self, residues: &[u64], cofactor: BigInt) -> BigInt {
        let cofactor = cofactor % &self.product;
        let Some([left, right]) = self.children.as_deref() else {
            let p = u64::try_from(&self.product).expect("a leaf is one prime");
            let inverse = inv_mod(reduce(&cofactor, p), p);
            return (residues[0] * inverse % p).into();
        };
        let (first, second) = residues.split_at(left.prime_count);
        left.combine_residues(first, &cofactor * &right.product)
            * &right.product
            + right.combine_residues(second, cofactor * &left.product)
                * &left.product
    }
}
