use recurrences::elevator;

use super::common::TIED_SAVINGS;
use crate::problems::prelude::*;

/// So that the square of any sum fits in an `i64`.
const SUM: Limit = Limit { most: 3_000_000_000, what: "for the sum of x" };

pub const PROBLEM: Problem = Problem {
    id: "cses-2086",
    title: "Subarray Squares",
    page: "elevator/any-cost",
    statement: "Cut the list x into k contiguous segments, none of \
        them empty. A segment costs the square of its sum. How small can the \
        total cost be?",
    output_format: "The minimum total.",
    input_spec: "n:1..3000 k:1..n / x[n]:1..1e5",
    sample: ("8 3\n2 3 1 2 2 3 4 1\n", "110\n"),
    edge_cases: &[EdgeCase(
        "6 4\n1 1 1 1 1 1\n",
        TIED_SAVINGS,
        "elevator/ties",
    )],
    solve,
    cpp_solution: include_str!("cses_2086.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the length of the list",
        1,
        limits::FLOORS,
    )?;
    let k =
        input.read_in_range("the number of segments", 1..=n as u64)? as usize;
    let mut sums = vec![0];
    for i in 0..n {
        sums.push(
            sums[i] + input.read_bounded_count("a number", 0, SUM)? as i64,
        );
        SUM.check(sums[i + 1])
            .map_err(|error| input.add_line_number_to_error(error))?;
    }
    input.expect_end_of_input()?;
    let best = elevator::cut(n, k, |p, i| (sums[i] - sums[p]).pow(2))?;
    Ok(writeln!(out, "{}", best.total)?)
}
