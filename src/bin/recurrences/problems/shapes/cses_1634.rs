use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1634",
    title: "Minimizing Coins",
    page: "shapes/budget",
    statement: "Coins come in the n values c[i], and there are as many of \
        each as you like. Pay exactly x with as few coins as \
        possible.",
    output_format: "The number of coins, or `-1` if no coins pay x.",
    input_spec: "n:1..100 x:1..1e6 / c[n]:1..1e6 distinct",
    extra_input_specs: &["n:1..100 x:1..1e6 / c[n]:1..1000 distinct"],
    sample: ("3 10\n1 3 4\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "3 6\n1 3 4\n",
            "the largest coin is not always best",
            "shapes/budget",
        ),
        EdgeCase(
            "1 3\n2\n",
            "adding 1 to infinity does not overflow",
            "shapes/budget",
        ),
        EdgeCase(
            "3 4\n9 2 1000000\n",
            "coins may be unsorted, and larger than x",
            "shapes/budget",
        ),
        EdgeCase(
            "1 1000000\n1\n",
            "a payment may take a million coins",
            "shapes/budget",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1634.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of coins", 0, limits::LIST)?;
    let x = input.read_bounded_usize("the amount", 0, limits::BUDGET)?;
    let coins = input.read_list(n, |input| {
        input.read_bounded_usize("a coin", 1, MAX_COIN)
    })?;
    input.expect_end_of_input()?;
    Ok(match shapes::fewest_coins(&coins, x)? {
        Some(count) => writeln!(out, "{count}"),
        None => writeln!(out, "-1"),
    }?)
}

/// A coin that is too large is not an error; it is just never used.
const MAX_COIN: Limit = Limit { most: usize::MAX as u64, what: "for a coin" };
