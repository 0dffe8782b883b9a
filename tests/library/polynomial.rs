//! The entry points of `polynomial`. Its unit tests repeat the arithmetic on
//! every instruction set.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recurrences::polynomial::*;
use recurrences::{counting, limits};

use crate::{enumerate_lists, get_exceeded_limit, get_invalid_argument};

/// Moduli that take one, two and three primes; even, composite and prime.
const MODULI: [u64; 9] = [
    2,
    6,
    10_007,
    897_581_057,
    NTT_PRIME,
    1_000_000_007,
    1 << 31,
    (1 << 32) - 5,
    (1 << 32) - 1,
];

/// Returns the sum of `c[j]` × the j-th term from the end of `terms`.
fn predict_next_term(c: &[u64], terms: &[u64], modulus: u64) -> u64 {
    let pairs = c.iter().zip(terms.iter().rev());
    let products = pairs.map(|(x, y)| (x % modulus) * (y % modulus) % modulus);
    products.sum::<u64>() % modulus
}

fn multiply_naively(a: &[u64], b: &[u64], modulus: u64) -> Vec<u64> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let mut padded = a.to_vec();
    padded.resize(a.len() + b.len() - 1, 0);
    let ends = 1..=padded.len();
    ends.map(|end| predict_next_term(b, &padded[..end], modulus)).collect()
}

fn satisfies_recurrence(c: &[u64], terms: &[u64], prime: u64) -> bool {
    (c.len()..terms.len())
        .all(|i| predict_next_term(c, &terms[..i], prime) == terms[i])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn convolve_modulo_on_unreduced_input_matches_naive_product(
        a in vec(any::<u64>(), 0..150),
        b in vec(any::<u64>(), 0..150),
        modulus in prop::sample::select(&MODULI),
    ) {
        let expected = multiply_naively(&a, &b, modulus);
        prop_assert_eq!(convolve_modulo(&a, &b, modulus), Ok(expected));
    }

    #[test]
    fn compute_term_matches_iteration(
        pairs in vec(any::<(u64, u64)>(), 0..140),
        n in 0..700usize,
        modulus in prop::sample::select(&MODULI),
    ) {
        let (c, first): (Vec<u64>, Vec<u64>) = pairs.into_iter().unzip();
        let mut terms = first.clone();
        while terms.len() <= n {
            terms.push(predict_next_term(&c, &terms, modulus));
        }
        let actual = compute_term(&c, &first, n as u64, modulus);
        prop_assert_eq!(actual, Ok(terms[n] % modulus));
    }

    #[test]
    fn series_inverse_and_coefficient_invert_multiplication(
        quotient in vec(any::<u64>(), 1..150),
        mut series in vec(any::<u64>(), 1..100),
        n in 0..150usize,
        modulus in prop::sample::select(&MODULI),
    ) {
        series[0] = 7;
        let product = multiply_naively(&quotient, &series, modulus);
        let expected = quotient.get(n).map_or(0, |x| x % modulus);
        let actual = compute_coefficient(&product, &series, n as u64, modulus);
        prop_assert_eq!(actual, Ok(expected));
        let inverse = invert_series(&series, n + 1, modulus).unwrap();
        let actual = multiply_naively(&product, &inverse, modulus)[n];
        prop_assert_eq!(actual, expected);
    }
}

#[test]
fn convolve_exact_with_maximal_values_does_not_overflow() {
    for max in [1, 998_244_352, u32::MAX] {
        let product = convolve_exact(&[max; 4096], &[max; 4097]).unwrap();
        let pair_counts = (1..=4096).chain((1..=4096).rev());
        let expected = pair_counts.map(|count| count * u128::from(max).pow(2));
        assert!(product.into_iter().eq(expected), "max = {max}");
    }
    assert_eq!(convolve_exact(&[], &[1]), Ok(vec![]));
}

#[test]
fn compute_term_at_the_largest_indices_matches_a_cyclic_sequence() {
    for (order, modulus) in
        [3, 100].into_iter().flat_map(|d| MODULI.map(|m| (d, m)))
    {
        let mut c = vec![0; order];
        c[order - 1] = 1;
        let first = Vec::from_iter(1..=order as u64);
        for n in [1 << 63, u64::MAX] {
            let expected = (n % order as u64 + 1) % modulus;
            assert_eq!(compute_term(&c, &first, n, modulus), Ok(expected));
        }
    }
}

#[test]
fn count_partitions_matches_coin_change() {
    for modulus in MODULI {
        let mut expected = vec![0; 301];
        expected[0] = 1;
        for part in 1..=300 {
            for total in part..=300 {
                expected[total] =
                    (expected[total] + expected[total - part]) % modulus;
            }
        }
        for max_n in [0, 1, 2, 5, 63, 64, 300] {
            assert_eq!(
                count_partitions(max_n, modulus).unwrap(),
                expected[..=max_n]
            );
        }
    }
}

#[test]
fn find_recurrence_on_every_tiny_input_is_shortest() {
    for (prime, max_length) in [(2, 8), (3, 5)] {
        let candidates = enumerate_lists(&Vec::from_iter(0..prime), max_length);
        for terms in &candidates {
            let shortest = candidates
                .iter()
                .find(|c| satisfies_recurrence(c, terms, prime));
            let actual = find_recurrence(terms, prime).unwrap();
            assert!(satisfies_recurrence(&actual, terms, prime), "{terms:?}");
            assert_eq!(Some(actual.len()), shortest.map(Vec::len), "{terms:?}");
        }
    }
}

#[test]
fn invalid_arguments_are_named_with_their_values() {
    for (actual, expected) in [
        (get_invalid_argument(convolve_modulo(&[], &[], 1)), "modulus = 1"),
        (get_invalid_argument(count_partitions(5, 0)), "modulus = 0"),
        (
            get_invalid_argument(compute_term(&[1], &[], 5, 7)),
            "first_terms.len() = 0",
        ),
        (
            get_invalid_argument(compute_coefficient(&[1], &[], 5, 7)),
            "denominator[0] = 0",
        ),
        (get_invalid_argument(invert_series(&[4, 1], 5, 6)), "series[0] = 4"),
        (get_invalid_argument(find_recurrence(&[1], 1)), "prime = 1"),
        (get_invalid_argument(find_recurrence(&[1], 49)), "prime = 49"),
    ] {
        assert_eq!(actual.as_deref(), Some(expected));
    }
}

#[test]
fn oversized_arguments_exceed_their_limits() {
    use limits::{MODULAR_TERMS, MODULUS, RECURRENCE_ORDER, SERIES_LENGTH};
    let (long, narrow) = (vec![0; (1 << 22) + 1], vec![0; (1 << 22) + 1]);
    for (actual, expected) in [
        (get_exceeded_limit(convolve_modulo(&[1], &[1], 1 << 32)), MODULUS),
        (get_exceeded_limit(find_recurrence(&[1], u64::MAX)), MODULUS),
        (get_exceeded_limit(convolve_modulo(&long, &long, 7)), SERIES_LENGTH),
        (get_exceeded_limit(convolve_exact(&narrow, &narrow)), SERIES_LENGTH),
        (get_exceeded_limit(invert_series(&[1], usize::MAX, 7)), SERIES_LENGTH),
        (get_exceeded_limit(count_partitions(usize::MAX, 7)), SERIES_LENGTH),
        (
            get_exceeded_limit(compute_term(&long, &long, 0, 7)),
            RECURRENCE_ORDER,
        ),
        (
            get_exceeded_limit(compute_coefficient(&long, &[1], 0, 7)),
            RECURRENCE_ORDER,
        ),
        (get_exceeded_limit(find_recurrence(&long, 7)), MODULAR_TERMS),
    ] {
        assert_eq!(actual, Some(expected));
    }
}

#[test]
fn empty_series_return_zero_or_empty_vector() {
    assert_eq!(compute_coefficient(&[], &[1], 9, 7), Ok(0));
    assert_eq!(invert_series(&[3], 0, 7), Ok(vec![]));
}

#[test]
fn recurrence_order_above_quadratic_limit_uses_ntt() {
    let (order, n) = (10_000, 10u64.pow(18) + 7);
    let mut c = vec![0; order];
    c[order - 1] = 1;
    let first = Vec::from_iter(1..=order as u64);
    assert_eq!(counting::term(&c, &first, n).modulo(u32::MAX.into()), Ok(8));
    assert_eq!(counting::orders(&[order], n - 7).modulo(NTT_PRIME), Ok(1));
    assert_eq!(counting::orders(&[order], n).modulo(NTT_PRIME), Ok(0));
}

#[test]
fn counts_near_ntt_threshold_match_other_methods() {
    use counting::Method::{Halving, Table, Weights};
    for order in [23, 24, 79, 80, 96, 320] {
        let c = Vec::from_iter((0..order as i64).map(|i| 9 - i * i));
        let term = counting::term(&c, &c, 999);
        let orders = counting::orders(&[1, 3, order], 999);
        for modulus in [6, NTT_PRIME, u32::MAX.into()] {
            let [term, orders] =
                [(&term, Weights), (&orders, Table)].map(|(count, method)| {
                    [Halving, method].map(|m| count.by(m, modulus).unwrap())
                });
            assert_eq!([term[0], orders[0]], [term[1], orders[1]], "{order}");
        }
    }
}

#[test]
fn guess_modulo_accepts_more_terms_than_guess() {
    let terms = Vec::from_iter(0..=limits::TERMS.most);
    let guess = counting::guess_modulo(&terms, NTT_PRIME).unwrap().unwrap();
    assert_eq!(guess.order(), 2);
    let too_many = vec![0; limits::MODULAR_TERMS.most as usize + 1];
    let result = counting::guess_modulo(&too_many, NTT_PRIME);
    assert_eq!(get_exceeded_limit(result), Some(limits::MODULAR_TERMS));
}
