use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1745",
    title: "Money Sums",
    page: "shapes/sums",
    statement: "You have n coins, worth x[i]. Find every total that one or \
        more of them make. No coin may be used twice.",
    output_format: "How many totals there are, and then the totals in \
        ascending order.",
    input_spec: "n:1..100 / x[n]:1..1000",
    sample: ("3\n2 2 5\n", "5\n2 4 5 7 9\n"),
    edge_cases: &[
        EdgeCase(
            "2\n1 3\n",
            "a coin is used at most once, and 0 is not listed",
            "shapes/sums",
        ),
        EdgeCase(
            "2\n2 2\n",
            "equal coins are separate, but a total is listed once",
            "shapes/sums",
        ),
        EdgeCase("2\n64 1\n", "a coin may be a multiple of 64", "shapes/sums"),
    ],
    solve,
    cpp_solution: include_str!("cses_1745.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of coins", 0, limits::LIST)?;
    let coins = input.read_list(n, |input| {
        input.read_bounded_usize("a coin", 1, limits::BUDGET)
    })?;
    input.expect_end_of_input()?;
    let totals = shapes::subset_sums(&coins)?.into_iter().skip(1);
    Ok(writeln!(
        out,
        "{}\n{}",
        totals.len(),
        join_numbers(totals.map(|total| total as i64))
    )?)
}
