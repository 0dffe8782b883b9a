use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1140",
    title: "Projects",
    page: "shapes/jobs",
    statement: "There are n jobs. Each takes the days from a to b, both \
        included, and pays p. You cannot do two jobs that share a \
        day. Earn as much as you can.",
    output_format: "The greatest total pay.",
    input_spec: "n:1..2e5 / n times (a:1..1e9 b:a..1e9 p:1..1e9)",
    extra_input_specs: &["n:1..2e5 / n times (a:1..1e6 b:a..a+100 p:1..1e9)"],
    sample: ("5\n5 7 4\n1 2 3\n6 8 3\n2 4 5\n3 5 4\n", "10\n"),
    edge_cases: &[
        EdgeCase(
            "2\n1 2 1\n2 3 1\n",
            "a job takes both its first day and its last",
            "shapes/jobs",
        ),
        EdgeCase(
            "3\n1 2 3\n2 2 2\n1 1 2\n",
            "the best-paid job is not always worth taking",
            "shapes/jobs",
        ),
        EdgeCase(
            "3\n1 9 5\n2 2 1\n3 3 1\n",
            "the job that ends first is not always best",
            "shapes/jobs",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1140.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of jobs", 0, limits::LIST)?;
    let jobs = input.read_list(n, |input| {
        let first = input.read_in_range("a first day", 0..=u32::MAX.into())?;
        let last =
            input.read_in_range("a last day", first..=u32::MAX.into())?;
        Ok((first as u32, last as u32, input.read_u64("the pay")?))
    })?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", shapes::most_pay(&jobs)?)?)
}
