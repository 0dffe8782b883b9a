//! The bounds on an answer's size and on the work, found before either exists.

use recurrences::counting::Method::*;
use recurrences::counting::{self, BigInt, Fraction, PRIME};
use recurrences::limits;

use super::terms::generate_terms;
use crate::get_exceeded_limit;

fn compute_power_of_two(bits: usize) -> BigInt {
    BigInt::from(1) << bits
}

#[test]
fn exact_term_with_fast_growth_is_correct() {
    // No qᵢ reaches 2ⁱ, and yet the terms more than triple at each step.
    let (c, first) = ([1, 3, 7, 15, 31], [1; 5]);
    let expected = generate_terms(&c, &first, 301).swap_remove(300);
    assert_eq!(counting::term(&c, &first, 300).exact(), Ok(expected));
    for (start, n) in [(0, 1), (0, 2), (20_000, 1)] {
        let power = counting::term(
            &[compute_power_of_two(200)],
            &[compute_power_of_two(start)],
            n as u64,
        );
        assert_eq!(power.exact(), Ok(compute_power_of_two(start + 200 * n)));
    }
}

#[test]
fn cheap_count_with_large_arguments_is_accepted() {
    let fibonacci = generate_terms(&[1, 1], &[1, 1], 201).swap_remove(200);
    assert_eq!(counting::orders(&[100, 200], 20_000).exact(), Ok(fibonacci));

    let n = 10u64.pow(15);
    for k in [20, 30] {
        let two_kinds = counting::handfuls(&[1, 1 << k], n);
        assert_eq!(two_kinds.exact(), Ok(((n >> k) + 1).into()));
    }
    let three_alike = counting::handfuls(&[1001; 3], 1001 * n);
    assert_eq!(three_alike.exact(), Ok(BigInt::from(n + 1) * (n + 2) / 2));

    let wall: Vec<_> = (0..100).map(|i| (i, 99 - i)).collect();
    let walled = counting::routes_around(100_000, 100_000, &wall);
    assert_eq!(walled.modulo(PRIME), Ok(0));
    assert_eq!(counting::chances(&vec![vec![1.0]; 70_000]), Ok(vec![1.0]));
}

#[test]
fn each_method_rejects_work_above_limit() {
    let ring = |states: usize, copies: usize, length: u64| {
        let edges = Vec::from_iter((0..states).map(|i| (i, (i + 1) % states)));
        counting::walks(states, &edges.repeat(copies), (0, 0), length)
    };
    let diagonal: Vec<_> = (0..40_000).map(|i| (i, i)).collect();
    let cases = [
        (Table, counting::subsets(&[1; 1500], 1_000_000)),
        (Table, counting::towers(600_000_000)),
        (Table, ring(1000, 1, 900_000)),
        (Matrix, ring(300, 1, u64::MAX)),
        (Guess, ring(20_000, 1, u64::MAX)),
        (Guess, ring(2000, 300, 1)),
        (Binomials, counting::routes_around(40_000, 40_000, &diagonal)),
        (Weights, counting::term(&[1; 4000], &[1; 4000], u64::MAX)),
        (Halving, counting::orders(&[3_000_000], u64::MAX)),
        (Halving, counting::handfuls(&[1001; 300], u64::MAX)),
    ];
    for (i, (method, count)) in cases.into_iter().enumerate() {
        assert_eq!(
            get_exceeded_limit(count.by(method, PRIME)),
            Some(limits::COUNT_STEPS),
            "case {i}"
        );
    }
    assert_eq!(
        get_exceeded_limit(ring(4000, 1, 1).by(Matrix, PRIME)),
        Some(limits::COUNT_ENTRIES)
    );
    let long = counting::routes_around(2, 30_000_000, &[]);
    assert_eq!(
        get_exceeded_limit(long.by(Binomials, PRIME)),
        Some(limits::COUNT_ENTRIES)
    );
}

#[test]
fn exact_count_cost_includes_every_prime() {
    // Each has few enough digits, and is quick modulo one prime.
    let (grid, blanks) = (vec![vec![true; 4000]; 4000], vec![0; 320_000]);
    for count in [
        counting::routes(&grid),
        counting::routes_around(120_000, 120_000, &[]),
        counting::gentle_arrays(&blanks, 16),
        counting::term(
            &vec![BigInt::ZERO; 40],
            &vec![compute_power_of_two(200_000); 40],
            0,
        ),
    ] {
        assert_eq!(
            get_exceeded_limit(count.exact()),
            Some(limits::COUNT_STEPS)
        );
    }
}

#[test]
fn guess_with_million_bit_coefficient_exceeds_limit() {
    let terms = [0, 1, 2, 3].map(|n| compute_power_of_two(1_000_000 * n));
    assert_eq!(
        get_exceeded_limit(counting::guess(&terms)),
        Some(limits::COUNT_STEPS)
    );
}

#[test]
fn guess_term_with_long_denominator_exceeds_limit() {
    // 4^49,000 has 29,501 digits, and 4^50,000 has 30,103.
    let quarters = counting::guess(&[64, 16, 4, 1]).unwrap().unwrap();
    let denominator = compute_power_of_two(2 * (49_000 - 3));
    let expected = Fraction { numerator: 1.into(), denominator };
    assert_eq!(quarters.term(49_000), Ok(expected));
    assert_eq!(
        get_exceeded_limit(quarters.term(50_000)),
        Some(limits::FRACTION_DIGITS)
    );
}

#[test]
fn coin_combinations_with_large_total_accept_any_modulus() {
    // With k tens to pay, there are (k + 1)² ways.
    let expected = BigInt::from(10u64.pow(11) + 1).pow(2);
    let count = counting::handfuls(&[1, 5, 10], 10u64.pow(12));
    assert_eq!(
        count.modulo(2_147_483_647),
        Ok(super::reduce_modulo(&expected, 2_147_483_647))
    );
    super::assert_count_eq(&count, &[Halving], expected);
}

#[test]
fn obstacle_grid_paths_allocate_only_shorter_side() {
    let length = limits::COUNT_ENTRIES.most as usize + 1;
    assert_eq!(counting::routes_around(length, 1, &[]).modulo(PRIME), Ok(1));
    assert_eq!(counting::routes_around(1, length, &[(0, 9)]).modulo(12), Ok(0));
}
