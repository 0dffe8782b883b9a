use recurrences::counting;

use crate::problems::prelude::*;

const DICE: Limit = Limit { most: 5_000, what: "dice" };

pub const PROBLEM: Problem = Problem {
    id: "cses-1725",
    title: "Dice Probability",
    page: "counting/chance",
    statement: "You roll n fair dice, each of which shows 1 to 6. What is the \
        probability that their total is at least a, and at most b?",
    output_format: "The probability, rounded to exactly six decimals. A tie goes to the \
        even digit.",
    input_spec: "n:1..100 a:1..6*n b:a..6*n",
    sample: ("2 9 10\n", "0.194444\n"),
    edge_cases: &[
        EdgeCase("25 25 87\n", "outcomes overflow 64 bits", "counting/chance"),
        EdgeCase(
            "3 9 12\n",
            "single precision is too coarse",
            "counting/chance",
        ),
        EdgeCase("3 1 2\n", "a and b may be below n", "counting/chance"),
    ],
    solve,
    cpp_solution: include_str!("cses_1725.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of dice", 0, DICE)?;
    let low = input.read_u64("the least total")?;
    let high = input.read_in_range("the greatest total", low..=u64::MAX)?;
    input.expect_end_of_input()?;
    // These dice show 0 to 5, so their distribution starts at a total of n.
    let distribution = counting::chances(&vec![vec![1.0 / 6.0; 6]; n])?;
    let totals = (n as u64..).zip(distribution);
    let in_range = totals.filter(|(total, _)| (low..=high).contains(total));
    Ok(writeln!(out, "{:.6}", in_range.fold(0.0, |sum, (_, x)| sum + x))?)
}
