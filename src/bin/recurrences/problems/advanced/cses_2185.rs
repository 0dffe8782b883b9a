use recurrences::advanced::count_multiples;

use super::common::read_list_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2185",
    title: "Prime Multiples",
    page: "advanced/inclusion-exclusion",
    statement: "The numbers a[i] are k different primes. How many of the numbers \
        from 1 to n are divisible by at least one of them?",
    output_format: "The count.",
    input_spec: "n:2..1e18 k:1..min(20,n-1) / a[k]:2..n distinct",
    extra_input_specs: &[
        "n:1e17..1e18 k:15..20 / a[k]:2..200 distinct",
        "n:1e17..1e18 k:2..20 / a[k]:2..1e10 distinct",
    ],
    normalize_input: round_down_to_primes,
    sample: ("30 3\n2 3 5\n", "22\n"),
    edge_cases: &[
        EdgeCase(
            "6 2\n2 3\n",
            "a product that equals n still has one multiple",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "1000000000000000000 2\n4294967311 4294967357\n",
            "a product of two primes can overflow 64 bits",
            "advanced/inclusion-exclusion",
        ),
        EdgeCase(
            "999999999999999999 1\n2\n",
            "a double cannot hold n exactly",
            "advanced/inclusion-exclusion",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2185.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_u64("the upper bound")?;
    let k = input.read_bounded_usize(
        "the number of primes",
        0,
        limits::SIEVE_DIVISORS,
    )?;
    let primes = read_list_and_expect_eof(input, k, |input| {
        input.read_in_range("a prime", 2..=u64::MAX)
    })?;
    Ok(writeln!(out, "{}", count_multiples(n, &primes)?)?)
}

/// Replaces each a[i] by the largest unused prime up to it, or drops it.
fn round_down_to_primes(input: &str) -> String {
    let mut numbers = input.split_whitespace().flat_map(str::parse::<i64>);
    let n = numbers.next().unwrap_or(2);
    let mut primes = Vec::new();
    for bound in numbers.skip(1) {
        let is_available = |x: &i64| !primes.contains(x) && is_prime(*x as u64);
        primes.extend((2..=bound).rev().find(is_available));
    }
    format!("{n} {}\n{}\n", primes.len(), join_numbers(primes))
}

/// The Miller–Rabin test, whose first 12 prime bases are exact for 64 bits.
fn is_prime(n: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if let Some(&factor) = BASES.iter().find(|&&base| n % base == 0) {
        return n == factor;
    }
    let multiply_mod =
        |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let shift = (n - 1).trailing_zeros();
    BASES.iter().all(|&base| {
        let first = (shift..u64::BITS).rev().fold(1, |power, bit| {
            let factor = if (n - 1) >> bit & 1 == 1 { base } else { 1 };
            multiply_mod(multiply_mod(power, power), factor)
        });
        let squares =
            std::iter::successors(Some(first), |&x| Some(multiply_mod(x, x)));
        first == 1 || squares.take(shift as usize).any(|x| x == n - 1)
    })
}

#[test]
fn round_down_to_primes_skips_used_primes_and_pseudoprimes() {
    let input = "4000000000 5\n4 3 2 1763 3215031751\n";
    let expected = "4000000000 4\n3 2 1759 3215031749\n";
    assert_eq!(round_down_to_primes(input), expected);
}
