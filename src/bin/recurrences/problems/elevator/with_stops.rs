use super::common::{
    GREEDY_FAILS, MEDIAN_NOT_MEAN, TIED_SAVINGS, check_stops_are_optimal,
    read_and_solve_elevator_stops, read_floor_weights_and_stop_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "elevator",
    title: "The elevator, with its stops",
    page: "elevator/linear-pass",
    seconds: 2.0,
    statement: "A building has the floors 1 to M, and a[i] riders are bound \
        for floor i. The elevator stops at K floors, or at all of them if K \
        exceeds M. Each rider walks up or down from the nearest stop. Choose \
        the stops so that the total of floors walked is least.",
    output_format: "That total, and then the stops in ascending order. Any best \
        choice is right.",
    input_spec: "M:1..1e5 K:1..1e5 / a[M]:0..1e6",
    extra_input_specs: &["M:1..1e5 K:1..min(M,300) / a[M]:0..1e6"],
    sample: ("6 2\n2 7 1 4 6 4\n", "11\n2 5\n"),
    edge_cases: &[
        EdgeCase("4 1\n1 0 0 2\n", MEDIAN_NOT_MEAN, "elevator/one-stop"),
        EdgeCase("3 2\n2 1 2\n", GREEDY_FAILS, "elevator/k-stops"),
        EdgeCase(
            "4 2\n9 0 5 9\n",
            "the two halves of a gap have different numbers of riders",
            "elevator/k-stops",
        ),
        EdgeCase(
            "3 5\n0 0 0\n",
            "a plan has min(K, M) floors, even with no riders",
            "elevator/which-floors",
        ),
        EdgeCase("5 3\n1 1 1 1 1\n", TIED_SAVINGS, "elevator/ties"),
    ],
    solve,
    check_output,
    cpp_solution: include_str!("with_stops.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let plan = read_and_solve_elevator_stops(input)?;
    Ok(writeln!(
        out,
        "{}\n{}",
        plan.cost,
        join_numbers(plan.stops.into_iter().map(|stop| stop as i64))
    )?)
}

fn check_output(
    input: &mut InputReader,
    expected: &str,
    actual: &str,
) -> Result<()> {
    let (riders, k) = read_floor_weights_and_stop_count(input)?;
    check_stops_are_optimal((1..).zip(riders).collect(), k, expected, actual)
}
