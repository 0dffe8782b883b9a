use fastrand::Rng;
use recurrences::counting::Method::{Halving, Interpolation, Weights};
use recurrences::counting::{self, BigInt, PRIME};
use recurrences::limits;

use super::{MAX_MODULUS, assert_count_eq};
use crate::enumerate_lists;
use crate::get_exceeded_limit;

/// The first `count` terms, one after another.
pub fn generate_terms(c: &[i64], first: &[i64], count: usize) -> Vec<BigInt> {
    let mut a: Vec<BigInt> = first.iter().map(|&x| x.into()).collect();
    while a.len() < count {
        a.push(c.iter().zip(a.iter().rev()).map(|(&c, x)| c * x).sum());
    }
    a
}

#[test]
fn term_matches_iteration() {
    for c in enumerate_lists(&[-2, 0, 1, 3], 3) {
        let first = &[5, -1, 2][..c.len()];
        for (n, expected) in (0..).zip(generate_terms(&c, first, 12)) {
            assert_count_eq(
                &counting::term(&c, first, n),
                &[Weights, Halving],
                expected,
            );
        }
    }
    let mut rng = Rng::with_seed(3);
    for max_value in [1, 9, i64::MAX].repeat(12) {
        let (d, n) = (rng.usize(1..12), rng.usize(..200));
        let [c, first]: [Vec<i64>; 2] = [(); 2].map(|()| {
            (0..d).map(|_| rng.i64(-max_value..=max_value)).collect()
        });
        let expected = generate_terms(&c, &first, n + 1).swap_remove(n);
        assert_count_eq(
            &counting::term(&c, &first, n as u64),
            &[Weights, Halving],
            expected,
        );
    }
}

#[test]
fn term_with_max_modulus_does_not_overflow() {
    let far = counting::term(&[-1; 40], &[-1; 40], u64::MAX);
    // The terms go round a cycle of 41: forty times -1, and then 40.
    assert_eq!(u64::MAX % 41, 15);
    assert_count_eq(&far, &[Weights, Halving], -1);
    assert_eq!(far.modulo(MAX_MODULUS), Ok(MAX_MODULUS - 1));
}

#[test]
fn exact_term_is_limited_by_digits_not_index() {
    let n = 10u64.pow(18);
    let cubes = counting::term(&[4, -6, 4, -1], &[0, 1, 8, 27], n);
    assert_eq!(cubes.exact(), Ok(BigInt::from(n).pow(3)));
    let fibonacci = counting::term(&[1, 1], &[0, 1], n);
    assert_eq!(
        get_exceeded_limit(fibonacci.exact()),
        Some(limits::EXACT_DIGITS)
    );
    assert_eq!(fibonacci.modulo(PRIME), Ok(209_783_453));
    let power = counting::term(&[-3], &[1], 20_001);
    assert_eq!(power.exact(), Ok(BigInt::from(-3).pow(20_001)));
}

#[test]
fn term_of_polynomial_matches_iteration() {
    let recurrences: [&[i64]; 5] =
        [&[1], &[2, -1], &[3, -3, 1], &[4, -6, 4, -1], &[2, -1, 0]];
    for c in recurrences {
        for first in enumerate_lists(&[-7, 0, 2], c.len()) {
            if first.len() < c.len() {
                continue;
            }
            for (n, expected) in (0..).zip(generate_terms(c, &first, 9)) {
                let count = counting::term(c, &first, n);
                let methods = [Halving, Interpolation];
                assert_count_eq(
                    &count,
                    &methods[..n.min(2) as usize],
                    expected,
                );
            }
        }
    }
}

#[test]
fn exact_term_of_high_degree_polynomial_is_accepted() {
    let n = 10u64.pow(18);
    for degree in [250, 600] {
        let first =
            Vec::from_iter((0..=degree).map(|i| BigInt::from(i).pow(degree)));
        let mut c = vec![BigInt::from(degree + 1)];
        for i in 1..=degree {
            c.push(-&c[i as usize - 1] * (degree + 1 - i) / (i + 1));
        }
        assert_eq!(
            counting::term(&c, &first, n).exact(),
            Ok(BigInt::from(n).pow(degree))
        );
    }
}

#[test]
fn exact_term_with_cancelled_root_is_accepted() {
    let n = 10u64.pow(18);
    assert_eq!(counting::term(&[3, -2], &[1, 1], n).exact(), Ok(1.into()));
    assert_eq!(counting::term(&[1, 1], &[0, 0], n).exact(), Ok(0.into()));
    assert_eq!(
        counting::term(&[4, -5, 2], &[0, 1, 2], n).exact(),
        Ok(n.into())
    );
    let growing = counting::term(&[3, -2], &[1, 2], n).exact();
    assert_eq!(get_exceeded_limit(growing), Some(limits::EXACT_DIGITS));
}
