//! Each count against a brute force.

mod closed_form;
mod guess;
mod mistakes;
mod p_recursive;
mod probability;
mod sizes;
mod tables;
mod terms;

use recurrences::counting::{BigInt, Count, Method, PRIME};

/// The largest prime and the largest modulus that are accepted.
const MAX_PRIME: u64 = 4_294_967_291;
const MAX_MODULUS: u64 = u32::MAX as u64;

const PRIMES: [u64; 4] = [2, 7, PRIME, MAX_PRIME];
const MODULI: [u64; 7] = [2, 7, 12, PRIME, 1 << 30, MAX_PRIME, MAX_MODULUS];

fn reduce_modulo(number: &BigInt, modulus: u64) -> u64 {
    ((number % modulus + modulus) % modulus).try_into().unwrap()
}

/// Asserts that the exact count and each method agree with `expected`.
#[track_caller]
fn assert_count_eq(
    count: &Count,
    methods: &[Method],
    expected: impl Into<BigInt>,
) {
    let expected = expected.into();
    assert_eq!(count.exact().as_ref(), Ok(&expected));
    for modulus in MODULI {
        let expected_residue = Ok(reduce_modulo(&expected, modulus));
        assert_eq!(count.modulo(modulus), expected_residue, "modulo {modulus}");
        for &method in methods {
            let usable = match method {
                Method::Guess => PRIMES.contains(&modulus),
                Method::Binomials | Method::Interpolation => {
                    PRIMES[2..].contains(&modulus)
                }
                Method::Slices => modulus <= 1 << 30,
                _ => true,
            };
            let actual = count.by(method, modulus);
            if usable || actual.is_ok() {
                assert_eq!(
                    actual, expected_residue,
                    "{method:?} modulo {modulus}"
                );
            }
        }
    }
}
