//! The advanced DP techniques against brute force.

mod counting;
mod optimization;
mod validation;

use proptest::test_runner::{Config, RngSeed};

/// Includes the minimum, a composite, and the largest 32-bit prime.
const MODULI: [u64; 4] = [2, 12, 1_000_000_007, 4_294_967_291];

fn make_proptest_config() -> Config {
    Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(28),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every permutation of `0..n`.
fn list_permutations(n: usize) -> Vec<Vec<usize>> {
    let Some(last) = n.checked_sub(1) else { return vec![vec![]] };
    let mut permutations = vec![];
    for shorter in list_permutations(last) {
        for i in 0..n {
            permutations.push([&shorter[..i], &[last], &shorter[i..]].concat());
        }
    }
    permutations
}
