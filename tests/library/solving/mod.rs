//! Closed forms against simulation and enumeration.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recurrences::counting::PRIME;
use recurrences::limits::{MODULUS, SEQUENCE_INDEX};
use recurrences::solving::{
    count_bracket_sequences, count_derangements, find_josephus_removed,
    find_josephus_survivor,
};

use crate::{get_exceeded_limit, get_invalid_argument};

const MAX_PRIME: u64 = 4_294_967_291;

fn assert_josephus_matches_simulation(n: u64) {
    let mut circle = VecDeque::from_iter(1..=n);
    for k in 1..=n {
        if circle.len() == 1 {
            assert_eq!(find_josephus_survivor(n), Ok(circle[0]), "n = {n}");
        }
        circle.rotate_left(1);
        let expected = circle.pop_front().unwrap();
        assert_eq!(find_josephus_removed(n, k), Ok(expected), "{n}, {k}");
    }
}

#[test]
fn josephus_on_small_circles_matches_simulation() {
    (1..=70).for_each(assert_josephus_matches_simulation);
}

#[test]
fn josephus_on_largest_circle_does_not_overflow() {
    assert_eq!(find_josephus_survivor(u64::MAX), Ok(u64::MAX));
    assert_eq!(find_josephus_removed(u64::MAX, u64::MAX), Ok(u64::MAX));
}

/// Fills the positions from `index` on with the items outside `used_mask`.
fn enumerate_derangements(n: u64, index: u64, used_mask: u64) -> u64 {
    if index == n {
        return 1;
    }
    (0..n)
        .filter(|&item| item != index && used_mask >> item & 1 == 0)
        .map(|item| enumerate_derangements(n, index + 1, used_mask | 1 << item))
        .sum()
}

#[test]
fn derangements_of_few_items_match_enumeration() {
    for n in 0..=8 {
        let expected = enumerate_derangements(n, 0, 0);
        for modulus in [2, 6, 1000, MODULUS.most] {
            assert_eq!(count_derangements(n, modulus), Ok(expected % modulus));
        }
    }
}

#[test]
fn bracket_sequences_of_few_pairs_match_enumeration() {
    for n in 0..=7u32 {
        let is_balanced = |mask: &u32| {
            let count_open = |length: u32| (mask % (1 << length)).count_ones();
            mask.count_ones() == n
                && (0..2 * n).all(|length| 2 * count_open(length) >= length)
        };
        let expected = (0..1 << (2 * n)).filter(is_balanced).count() as u64;
        for prime in [11, 13, PRIME, MAX_PRIME] {
            let actual = count_bracket_sequences(n.into(), prime);
            assert_eq!(actual, Ok(expected % prime), "n = {n}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::with_cases(30)
    })]

    #[test]
    fn josephus_on_random_circles_matches_simulation(n in 1..2000u64) {
        assert_josephus_matches_simulation(n);
    }

    #[test]
    fn derangements_with_random_modulus_match_second_order_recurrence(
        n in 0..2000u64,
        modulus in 2..=MODULUS.most,
    ) {
        let (mut expected, mut next) = (1, 0);
        for i in 1..=n {
            (expected, next) = (next, i * (expected + next) % modulus);
        }
        prop_assert_eq!(count_derangements(n, modulus), Ok(expected));
    }

    #[test]
    fn bracket_sequences_with_random_prime_match_grid_paths(
        n in 0..100usize,
        prime in prop::sample::select(&[101, PRIME, MAX_PRIME]),
    ) {
        let mut dp = vec![1; n + 1];
        for closed in 1..=n {
            for opened in closed + 1..=n {
                dp[opened] = (dp[opened] + dp[opened - 1]) % prime;
            }
        }
        prop_assert_eq!(count_bracket_sequences(n as u64, prime), Ok(dp[n]));
    }
}

#[test]
fn invalid_argument_is_named_in_error() {
    for (result, expected) in [
        (find_josephus_survivor(0), "child_count = 0"),
        (find_josephus_removed(0, 1), "child_count = 0"),
        (find_josephus_removed(5, 0), "k = 0"),
        (find_josephus_removed(5, 6), "k = 6"),
        (count_derangements(3, 1), "modulus = 1"),
        (count_bracket_sequences(3, 1000), "modulus = 1000"),
        (count_bracket_sequences(12, 13), "prime = 13"),
    ] {
        assert_eq!(get_invalid_argument(result).as_deref(), Some(expected));
    }
    assert_eq!(count_bracket_sequences(11, 13), Ok(58_786 % 13));
}

#[test]
fn oversized_argument_exceeds_limit() {
    for (result, expected) in [
        (count_derangements(SEQUENCE_INDEX.most + 1, PRIME), SEQUENCE_INDEX),
        (count_bracket_sequences(u64::MAX, PRIME), SEQUENCE_INDEX),
        (count_derangements(3, MODULUS.most + 1), MODULUS),
    ] {
        assert_eq!(get_exceeded_limit(result), Some(expected));
    }
}
