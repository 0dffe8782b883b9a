use recurrences::elevator::compact_hull::{CompactHull, Line};

use super::common::read_increasing_positions;
use crate::problems::prelude::*;

const JUMP_COST: Limit = Limit { most: 10u64.pow(18), what: "for C" };
const SPAN: Limit = Limit { most: 10u64.pow(9), what: "for the span of h" };

pub const PROBLEM: Problem = Problem {
    id: "atcoder-dp-z",
    title: "Frog 3",
    page: "elevator/lines",
    statement: "Stone i has height h[i]. A frog on stone 1 wants to reach \
        stone n. It may jump from stone i to any later stone j, at a cost of \
        (h[j] − h[i])² + C. What is the minimum total cost?",
    output_format: "The minimum total cost.",
    input_spec: "n:2..2e5 C:1..1e12 / h[n]:1..1e6 sorted distinct",
    sample: ("5 6\n1 2 3 4 5\n", "20\n"),
    edge_cases: &[EdgeCase(
        "2 1\n1 1000000\n",
        "the square of a height exceeds 32 bits",
        "elevator/lines",
    )],
    solve,
    cpp_solution: include_str!("atcoder_dp_z.cpp"),
    ..ATCODER
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n =
        input.read_bounded_usize("the number of stones", 1, limits::FLOORS)?;
    let jump_cost = input.read_bounded_count("the cost C", 0, JUMP_COST)?;
    let heights = read_increasing_positions(input, n)?;
    input.expect_end_of_input()?;
    SPAN.check(heights[n - 1].abs_diff(heights[0]))?;
    let (mut hull, mut cost) = (CompactHull::default(), 0);
    for (index, height) in heights.iter().enumerate() {
        let h = height.abs_diff(heights[0]);
        if index > 0 {
            cost = (hull.query_min(h).evaluate(h)
                + i128::from(h * h + jump_cost)) as u64;
        }
        hull.add_line(Line {
            slope: -2 * h as i64,
            intercept: cost + h * h,
            index,
        });
    }
    Ok(writeln!(out, "{cost}")?)
}
