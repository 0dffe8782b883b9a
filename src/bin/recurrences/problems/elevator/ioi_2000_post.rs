use super::common::{
    MEDIAN_NOT_MEAN, TIED_SAVINGS, check_stops_are_optimal,
    read_and_solve_k_median, read_k_median_instance,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "ioi-2000-post",
    title: "Post Office",
    judge: "IOI",
    url_template: "http://poj.org/problem?id=1160",
    page: "elevator/disguises",
    statement: "Along a straight road, village i stands at position x[i]. \
        Build post offices in k of the n villages, so that the total distance \
        from each village to its nearest office is least.",
    output_format: "That total, and then the positions of the offices in ascending \
        order. Any best choice is right.",
    note: "The link is to POJ's copy, which asks for the total alone. The \
        time and the memory are our figures.",
    input_spec: "n:1..300 k:1..min(n,30) / x[n]:1..10000 sorted distinct",
    sample: ("10 5\n1 2 3 6 7 9 11 22 44 50\n", "9\n2 7 22 44 50\n"),
    edge_cases: &[
        EdgeCase("5 1\n1 2 3 4 100\n", MEDIAN_NOT_MEAN, "elevator/one-stop"),
        EdgeCase("6 4\n1 2 11 12 21 22\n", TIED_SAVINGS, "elevator/ties"),
    ],
    solve,
    check_output,
    cpp_solution: include_str!("ioi_2000_post.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let best = read_and_solve_k_median(input)?;
    Ok(writeln!(out, "{}\n{}", best.cost, join_numbers(best.stops))?)
}

fn check_output(
    input: &mut InputReader,
    expected: &str,
    actual: &str,
) -> Result<()> {
    let (points, k) = read_k_median_instance(input)?;
    check_stops_are_optimal(points, k, expected, actual)
}
