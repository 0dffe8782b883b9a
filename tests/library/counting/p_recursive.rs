use fastrand::Rng;
use recurrences::counting::{
    self, BigInt, PRIME, PRecursiveGuess, guess, guess_p_recursive,
};
use recurrences::{hanoi, limits};

use super::reduce_modulo;
use crate::{get_exceeded_limit, get_invalid_argument};

fn compute_factorial(n: u32) -> BigInt {
    (1..=n).map(BigInt::from).product()
}

fn compute_binomial(n: u32, k: u32) -> BigInt {
    compute_factorial(n) / compute_factorial(k) / compute_factorial(n - k)
}

fn compute_catalan(n: u32) -> BigInt {
    compute_binomial(2 * n, n) / (n + 1)
}

fn compute_alternating_sign(k: u32) -> i32 {
    if k % 2 == 0 { 1 } else { -1 }
}

/// CSES 1075, by inclusion-exclusion over k adjacent pairs in j runs.
fn count_nonconsecutive_permutations(n: u32) -> BigInt {
    let count_pairs = |k: u32| -> BigInt {
        let runs = 1..=k.min(n - k);
        runs.map(|j| {
            (compute_binomial(k - 1, j - 1) * compute_binomial(n - k, j)) << j
        })
        .sum()
    };
    let parts = (1..n).map(|k| {
        count_pairs(k) * compute_factorial(n - k) * compute_alternating_sign(k)
    });
    compute_factorial(n) + parts.sum::<BigInt>()
}

fn tabulate_sequence(
    count: u32,
    formula: impl Fn(u32) -> BigInt,
) -> Vec<BigInt> {
    (0..count).map(formula).collect()
}

fn guess_with_optional_modulus(
    terms: &[BigInt],
    prime: Option<u64>,
) -> Option<PRecursiveGuess> {
    guess_p_recursive(terms, 0, prime).unwrap()
}

/// Returns whether `recurrences guess` would report a recurrence.
fn has_guessable_recurrence<T: Clone + Into<BigInt>>(terms: &[T]) -> bool {
    guess(terms).unwrap().is_some_and(|guess| guess.is_significant())
        || guess_p_recursive(terms, 0, None).unwrap().is_some()
}

#[test]
fn guess_of_known_sequences_matches_their_formulas() {
    type Formula = fn(u32) -> BigInt;
    let cases: [(Formula, (usize, usize), u32); 9] = [
        (compute_catalan, (1, 1), 9),
        (|n| compute_binomial(2 * n, n), (1, 1), 9),
        (compute_factorial, (1, 1), 9),
        // Derangements, Motzkin, involutions, central Delannoy and Apéry.
        (
            |n| {
                (0..=n)
                    .map(|k| {
                        compute_factorial(n) / compute_factorial(k)
                            * compute_alternating_sign(k)
                    })
                    .sum()
            },
            (2, 1),
            12,
        ),
        (
            |n| {
                (0..=n / 2)
                    .map(|k| compute_binomial(n, 2 * k) * compute_catalan(k))
                    .sum()
            },
            (2, 1),
            12,
        ),
        (
            |n| {
                (0..=n / 2)
                    .map(|k| {
                        (compute_binomial(n, 2 * k) * compute_factorial(2 * k)
                            / compute_factorial(k))
                            >> k
                    })
                    .sum()
            },
            (2, 1),
            12,
        ),
        (
            |n| {
                (0..=n)
                    .map(|k| {
                        compute_binomial(n, k) * compute_binomial(n + k, k)
                    })
                    .sum()
            },
            (2, 1),
            12,
        ),
        (
            |n| {
                (0..=n)
                    .map(|k| {
                        (compute_binomial(n, k) * compute_binomial(n + k, k))
                            .pow(2)
                    })
                    .sum()
            },
            (2, 3),
            18,
        ),
        (count_nonconsecutive_permutations, (4, 1), 18),
    ];
    for (formula, shape, count) in cases {
        for (start, prime) in
            [(0, None), (1, None), (0, Some(PRIME)), (1, Some(998_244_353))]
        {
            let terms = tabulate_sequence(count, |i| formula(start + i));
            let actual = guess_p_recursive(&terms, start, prime).unwrap();
            let actual = actual.unwrap_or_else(|| panic!("{terms:?}"));
            assert_eq!(
                ((actual.order(), actual.degree()), actual.spare()),
                (shape, 5)
            );
            let expected = prime
                .map_or(formula(40), |p| reduce_modulo(&formula(40), p).into());
            assert_eq!(actual.term(40), Ok(expected.into()), "{actual}");
            assert_eq!(
                guess_p_recursive(&terms[1..], start + 1, prime),
                Ok(None)
            );
        }
    }
}

#[test]
fn guess_extends_random_recurrence_and_rejects_corrupt_term() {
    let mut rng = Rng::with_seed(27);
    for _ in 0..20 {
        let (order, degree) = (rng.usize(1..4), rng.u32(1..4));
        let mut draw = || BigInt::from(rng.i64(..));
        let c: Vec<Vec<BigInt>> = (0..order)
            .map(|_| (0..=degree).map(|_| draw()).collect())
            .collect();
        let mut a: Vec<BigInt> = (0..order).map(|_| draw()).collect();
        for n in order..=35 {
            let pairs =
                (0..order).flat_map(|i| (0..=degree).map(move |j| (i, j)));
            a.push(
                pairs
                    .map(|(i, j)| &c[i][j as usize] * n.pow(j) * &a[n - 1 - i])
                    .sum(),
            );
        }
        assert_eq!(
            guess_with_optional_modulus(&a[..25], None).unwrap().term(35),
            Ok(a[35].clone().into())
        );
        // The first prime cannot see this error.
        a[24] += 1_073_741_789;
        assert_eq!(guess_with_optional_modulus(&a[..25], None), None);
    }
}

#[test]
fn guess_with_exceptional_first_term_starts_later() {
    let mut terms = tabulate_sequence(10, compute_catalan);
    terms[0] = 7.into();
    let actual = guess_with_optional_modulus(&terms, None).unwrap();
    assert_eq!(actual.to_string(), "(n + 1) a(n) = (4n - 2) a(n-1)");
    assert_eq!(
        (actual.first_index(), actual.initial_terms()),
        (2, &terms[..2])
    );
}

#[test]
fn term_at_root_of_leading_coefficient_is_refused() {
    let formula = |n| compute_factorial(n) * (i64::from(n) - 50);
    let actual =
        guess_with_optional_modulus(&tabulate_sequence(11, formula), None)
            .unwrap();
    assert_eq!(actual.term(50), Ok(BigInt::ZERO.into()));
    assert!(actual.term(60).unwrap_err().to_string().contains("a(51) is 0"));
    let actual =
        guess_with_optional_modulus(&tabulate_sequence(52, formula), None)
            .unwrap();
    assert_eq!(actual.term(60), Ok(formula(60).into()));
    assert_eq!(actual.initial_terms().len(), 52);
    let actual = guess_with_optional_modulus(
        &tabulate_sequence(9, compute_catalan),
        Some(13),
    )
    .unwrap();
    assert_eq!(actual.term(11), Ok((compute_catalan(11) % 13u8).into()));
    assert!(get_invalid_argument(actual.term(12)).is_some());
}

#[test]
fn term_that_is_not_an_integer_is_a_fraction() {
    let terms = tabulate_sequence(9, |n| {
        compute_factorial(8) / compute_factorial(n)
            * compute_alternating_sign(n)
    });
    let actual = guess_with_optional_modulus(&terms, None).unwrap();
    assert_eq!(actual.term(11).unwrap().to_string(), "-1/990");
}

#[test]
fn guess_and_term_reject_invalid_arguments() {
    let terms = tabulate_sequence(9, compute_factorial);
    assert!(
        get_invalid_argument(guess_p_recursive(&terms, 0, Some(10))).is_some()
    );
    let actual = guess_p_recursive(&terms, u32::MAX, None).unwrap().unwrap();
    assert!(get_invalid_argument(actual.term(0)).is_some());
    for n in [u64::MAX, u64::from(u32::MAX) + 10_000_000] {
        assert_eq!(
            get_exceeded_limit(actual.term(n)),
            Some(limits::COUNT_STEPS)
        );
    }
}

#[test]
fn sequences_that_are_not_p_recursive_have_no_guess() {
    let primes = (2..).filter(|&n| (2..n).all(|k| n % k != 0));
    let coins = Vec::from_iter(1..=60);
    let mut bell = vec![BigInt::from(1)];
    for n in 0..59 {
        bell.push(
            (0..=n).map(|k| compute_binomial(n, k) * &bell[k as usize]).sum(),
        );
    }
    let mut sequences = vec![
        primes.take(60).map(BigInt::from).collect(),
        tabulate_sequence(60, |n| {
            counting::handfuls(&coins, n.into()).exact().unwrap()
        }),
        bell,
    ];
    for pegs in 4..=6 {
        sequences.push(tabulate_sequence(60, |n| {
            hanoi::fewest_moves(n.into(), pegs).unwrap().into()
        }));
    }
    for terms in sequences {
        for count in [9, 12, 16, 18, 26, 36, 55, 60] {
            assert!(
                !has_guessable_recurrence(&terms[..count]),
                "{:?}",
                &terms[..count]
            );
        }
    }
}

#[test]
fn guess_false_positive_rate_is_under_one_percent() {
    let to_bits = |mask: u32| Vec::from_iter((0..12).map(|i| mask >> i & 1));
    let count = (0..4096)
        .filter(|&mask| has_guessable_recurrence(&to_bits(mask)))
        .count();
    assert!((1..=40).contains(&count), "{count} of 4096");
}
