use fastrand::Rng;
use recurrences::counting::{self, BigInt, PRIME, guess, guess_modulo};
use recurrences::limits;

use super::reduce_modulo;
use super::terms::generate_terms;
use crate::enumerate_lists;
use crate::{get_exceeded_limit, get_invalid_argument};

/// The first prime that an exact guess works modulo.
const FIRST_PRIME: u64 = 1_073_741_789;

fn format_guessed_recurrence<T: Clone + Into<BigInt>>(
    terms: &[T],
) -> Option<String> {
    guess(terms).unwrap().map(|guess| guess.to_string())
}

#[test]
fn guess_modulo_finds_shortest_recurrence() {
    for (p, max_length) in [(2, 10), (3, 8)] {
        let digits: Vec<i64> = (0..p).collect();
        let recurrences = enumerate_lists(&digits, 4);
        for a in enumerate_lists(&digits, max_length) {
            let fits = |c: &&Vec<i64>| {
                let discrepancy = |n: usize| {
                    a[n] - (0..c.len())
                        .map(|i| c[i] * a[n - 1 - i])
                        .sum::<i64>()
                };
                2 * c.len() + 2 <= a.len()
                    && (c.len()..a.len()).all(|n| discrepancy(n) % p == 0)
            };
            let actual = guess_modulo(&a, p as u64).unwrap().map(|guess| {
                assert_eq!(guess.spare(), a.len() - 2 * guess.order());
                let c = guess.coefficients().into_iter();
                c.map(|c| reduce_modulo(&c.numerator, p as u64) as i64)
                    .collect()
            });
            assert_eq!(actual.as_ref(), recurrences.iter().find(fits), "{a:?}");
        }
    }
}

/// By elimination in whole numbers, with no fractions and no primes.
fn compute_matrix_rank(mut rows: Vec<Vec<BigInt>>) -> usize {
    let Some(pivot) = rows.pop() else { return 0 };
    let Some(k) = pivot.iter().position(|x| x.bits() > 0) else {
        return compute_matrix_rank(rows);
    };
    for row in &mut rows {
        let scale = row[k].clone();
        for (x, y) in row.iter_mut().zip(&pivot) {
            *x = &*x * &pivot[k] - &scale * y;
        }
    }
    1 + compute_matrix_rank(rows)
}

/// The equations for order d can be solved if their answers add no rank.
fn find_min_recurrence_order(a: &[BigInt]) -> Option<usize> {
    (0..a.len() / 2).find(|&d| {
        let rows =
            |width| a.windows(d + 1).map(|w| w[..width].to_vec()).collect();
        compute_matrix_rank(rows(d)) == compute_matrix_rank(rows(d + 1))
    })
}

#[test]
fn guess_with_unlucky_primes_finds_shortest_recurrence() {
    let p = BigInt::from(FIRST_PRIME);
    let big = |list: Vec<i128>| list.into_iter().map(BigInt::from).collect();
    let q = i128::from(FIRST_PRIME);
    let mut cases = enumerate_lists(&[-1, 0, 2, 4], 6);
    cases.extend(enumerate_lists(&[0, 1, q, q + 1, q * q], 4));
    cases.push(vec![q * q * q, q * q, q, 1]);
    let both = &p * 1_073_741_783u64;
    let falling: [Vec<BigInt>; 2] =
        [p, both].map(|x| (0..6).rev().map(|i| x.pow(i)).collect());
    for a in cases.into_iter().map(big).chain(falling) {
        let actual = guess(&a).unwrap();
        assert_eq!(
            actual.as_ref().map(|g| g.order()),
            find_min_recurrence_order(&a),
            "{a:?}"
        );
        let Some(c) = actual.map(|guess| guess.coefficients()) else {
            continue;
        };
        let denominator: BigInt = c.iter().map(|c| &c.denominator).product();
        for w in a.windows(c.len() + 1) {
            let parts = c.iter().zip(w.iter().rev().skip(1));
            let parts = parts
                .map(|(c, x)| x * &c.numerator * &denominator / &c.denominator);
            assert_eq!(
                parts.sum::<BigInt>(),
                &w[c.len()] * &denominator,
                "{a:?}"
            );
        }
    }
}

#[test]
fn guess_finds_random_recurrence_and_rejects_corrupt_term() {
    let mut rng = Rng::with_seed(4);
    for max_value in [2, 1000, i64::MAX].repeat(20) {
        let d = rng.usize(1..10);
        let [c, first]: [Vec<i64>; 2] = [(); 2].map(|()| {
            (0..d).map(|_| rng.i64(-max_value..=max_value)).collect()
        });
        let mut a = generate_terms(&c, &first, 50);
        let expected = a.pop().unwrap();
        assert_eq!(guess(&[&a[..], &[&expected + 1]].concat()), Ok(None));
        a.truncate(2 * d + 2);
        let actual = guess(&a).unwrap().unwrap().term(49);
        assert_eq!(actual, Ok(expected.clone().into()));
        let actual = guess_modulo(&a, PRIME).unwrap().unwrap().term(49);
        assert_eq!(
            actual,
            Ok(BigInt::from(reduce_modulo(&expected, PRIME)).into())
        );
        a[2 * d + 1] += FIRST_PRIME;
        assert_eq!(guess(&a), Ok(None));
    }
}

#[test]
fn guess_display_omits_zero_and_unit_coefficients() {
    let cases: [(&[i64], &str); 7] = [
        (&[0, 0], "0"),
        (&[3, -3, 3, -3], "-a(n-1)"),
        (&[9, 1, 2, 4, 8, 16], "2 a(n-1)"),
        (&[8, 12, 18, 27], "(3/2) a(n-1)"),
        (&[0, 16, 8, 12, 10, 11], "(1/2) a(n-1) + (1/2) a(n-2)"),
        (&[0, 1, 4, 9, 16, 25, 36, 49], "3 a(n-1) - 3 a(n-2) + a(n-3)"),
        (&[1, 0, 3, 0, 11, 0, 41, 0, 153, 0], "4 a(n-2) - a(n-4)"),
    ];
    for (terms, expected) in cases {
        assert_eq!(
            format_guessed_recurrence(terms),
            Some(format!("a(n) = {expected}"))
        );
    }
    let towers = guess_modulo(&[2, 8, 34, 148, 650, 2864], PRIME).unwrap();
    assert_eq!(towers.unwrap().to_string(), "a(n) = 6 a(n-1) - 7 a(n-2)");
    let ones = guess_modulo(&[1; 4], 2).unwrap();
    assert_eq!(ones.unwrap().to_string(), "a(n) = a(n-1)");
}

#[test]
fn guess_coefficient_is_in_lowest_terms() {
    for (numerator, denominator) in
        (-9..=9i64).flat_map(|t| (1..=9).map(move |b| (t, b)))
    {
        let terms = [0, 1, 2, 3]
            .map(|i| numerator.pow(i) * i64::pow(denominator, 3 - i));
        let common = (1..=9)
            .rfind(|k| numerator % k == 0 && denominator % k == 0)
            .unwrap();
        let c = guess(&terms).unwrap().unwrap().coefficients().remove(0);
        let expected =
            ((numerator / common).into(), (denominator / common).into());
        assert_eq!((c.numerator, c.denominator), expected);
    }
}

#[test]
fn guess_degree_detects_polynomials() {
    let degree = |term: &dyn Fn(i64) -> i64| {
        guess(&Vec::from_iter((0..20).map(term))).unwrap().unwrap().degree()
    };
    for k in 0..8 {
        assert_eq!(degree(&|n| n.pow(k) - 5), Some(k as usize));
        assert_eq!(degree(&|n| n.pow(k) + n % 2), None);
    }
    assert_eq!(degree(&|n| n.max(3)), Some(1));
    assert_eq!(degree(&|_| 0), None);
}

#[test]
fn guess_term_with_fractional_coefficients_is_exact() {
    let means = guess(&[0, 16, 8, 12, 10, 11]).unwrap().unwrap();
    let actual = [5, 6, 7, 8].map(|n| means.term(n).unwrap().to_string());
    assert_eq!(actual, ["11", "21/2", "43/4", "85/8"]);
    assert_eq!(
        get_exceeded_limit(means.term(u64::MAX)),
        Some(limits::FRACTION_DIGITS)
    );
}

#[test]
fn guess_of_primes_and_catalan_numbers_is_none() {
    assert_eq!(format_guessed_recurrence(&[1, 2, 4, 8, 16, 31]), None);
    assert_eq!(
        format_guessed_recurrence(&[
            2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37
        ]),
        None
    );
    let mut catalan = vec![BigInt::from(1)];
    for n in 0..200u32 {
        assert_eq!(format_guessed_recurrence(&catalan), None);
        catalan.push(&catalan[n as usize] * (4 * n + 2) / (n + 2));
    }
}

#[test]
fn guess_of_tilings_has_known_order() {
    let order = |h: u64| {
        let count = |n| counting::tilings(h, n).exact().unwrap();
        let counts: Vec<BigInt> = (0..34).map(count).collect();
        guess(&counts).unwrap().unwrap().order()
    };
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(order), [2, 2, 4, 4, 8, 8, 16]);
}

#[test]
fn guess_rejects_too_many_terms_and_composite_modulus() {
    assert_eq!(get_exceeded_limit(guess(&[0; 10_001])), Some(limits::TERMS));
    assert!(get_invalid_argument(guess_modulo(&[1; 9], 10)).is_some());
}
