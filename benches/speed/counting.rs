//! The entry points of `counting`, and a quadratic Kitamasa baseline.

use std::hint::black_box;

use recurrences::counting::*;

use crate::{
    format_milliseconds, generate_random_list, measure_median,
    print_scaling_row, print_table_header, time_once,
};

/// Squares x^n modulo the characteristic polynomial, with a constant modulus
/// and one remainder for each product.
fn find_term_quadratic(c: &[u64], first: &[u64], n: u64) -> u64 {
    let d = c.len();
    let mut w = vec![0; d];
    w[0] = 1;
    for bit in (0..=n.ilog2()).rev() {
        let mut next = vec![0; 2 * d];
        let shifted = &mut next[(n >> bit & 1) as usize..];
        for (i, x) in w.iter().enumerate() {
            for (sum, y) in shifted[i..].iter_mut().zip(&w) {
                *sum = (*sum + x * y) % PRIME;
            }
        }
        while next.len() > d {
            let top = next.pop().expect("it is not empty");
            for (sum, y) in next.iter_mut().rev().zip(c) {
                *sum = (*sum + top * y) % PRIME;
            }
        }
        w = next;
    }
    w.iter().zip(first).fold(0, |sum, (x, y)| (sum + x * y) % PRIME)
}

/// Seeded coefficients and first terms.
pub fn generate_recurrence(order: usize) -> [Vec<u64>; 2] {
    let mut both = generate_random_list(2 * order, |r| r.u64(..PRIME));
    [both.split_off(order), both]
}

pub fn compare_term_with_quadratic_baseline() {
    print_table_header("Order | Ours | Quadratic | Speedup");
    for order in [30, 300, 1000, 3000] {
        let ([c, first], n) = (generate_recurrence(order), 10u64.pow(18));
        let library = || term(&c, &first, n).modulo(black_box(PRIME));
        let baseline = || find_term_quadratic(&c, &first, black_box(n));
        assert_eq!(library(), Ok(baseline()));
        let [a, b] = [
            measure_median(|| time_once(library).1),
            measure_median(|| time_once(baseline).1),
        ];
        println!(
            "| {order} | {} | {} | {:.1} |",
            format_milliseconds(a),
            format_milliseconds(b),
            b / a
        );
    }
}

pub fn benchmark_counting_scaling() {
    print_table_header("Function | n | At n | At 10n");
    let (size, large_index) = (|n| n as u64, 10u64.pow(18));
    let coins = generate_random_list(100, |r| r.usize(1..=1000));
    print_scaling_row("orders", 100_000, size, |&n| {
        orders(&coins, n).modulo(PRIME)
    });
    print_scaling_row("handfuls", 100_000, size, |&n| {
        handfuls(&coins, n).modulo(PRIME)
    });
    let values = |n| Vec::from_iter(1..=n);
    print_scaling_row("subsets", 200, values, |x| {
        subsets(x, x.len().pow(2) as u64 / 4).modulo(PRIME)
    });
    let grid = |n| vec![vec![true; n]; n];
    print_scaling_row("routes", 500, grid, |free| routes(free).modulo(PRIME));
    let side = 100_000;
    let blocked =
        |n| generate_random_list(n, |r| (r.usize(1..side), r.usize(1..side)));
    print_scaling_row("routes_around", 300, blocked, |x| {
        routes_around(side, side, x).modulo(PRIME)
    });
    let blanks = |n| vec![0; n];
    print_scaling_row("gentle_arrays", 100_000, blanks, |x| {
        gentle_arrays(x, 100).modulo(PRIME)
    });
    print_scaling_row("towers", 10usize.pow(17), size, |&n| {
        towers(n).modulo(PRIME)
    });
    print_scaling_row("tilings", 1, size, |&n| {
        tilings(n, large_index).modulo(PRIME)
    });
    let edges =
        |n| generate_random_list(10 * n, |r| (r.usize(..n), r.usize(..n)));
    print_scaling_row("walks", 100, edges, |x| {
        walks(x.len() / 10, x, (0, 1), large_index).modulo(PRIME)
    });
    print_scaling_row("term, exact", 100_000, size, |&n| {
        term(&[1, 1], &[0, 1], n).exact()
    });
    let powers = |n| (0..2 * n + 10).map(move |i| BigInt::from(i).pow(n));
    let powers = |n| Vec::from_iter(powers(n as u32));
    print_scaling_row("guess", 20, powers, |terms| guess(terms));
    let noise = |n| generate_random_list(n, |r| r.u64(..PRIME));
    print_scaling_row("guess_modulo", 1000, noise, |terms| {
        guess_modulo(terms, PRIME)
    });
    let dice = |n| vec![vec![1.0 / 6.0; 6]; n];
    print_scaling_row("chances", 100, dice, |dice| chances(dice));
    print_scaling_row(
        "expected_turns",
        30,
        |n| vec![3; n],
        |piles| expected_turns(piles),
    );
    print_scaling_row("divide", 10usize.pow(8), size, |&n| divide(1, n, PRIME));
}
