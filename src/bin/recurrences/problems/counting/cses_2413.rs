use recurrences::counting;

use super::common::write_count;
use crate::problems::prelude::*;

const TOWERS: Limit = Limit { most: 100_000, what: "towers" };

pub const PROBLEM: Problem = Problem {
    id: "cses-2413",
    title: "Counting Towers",
    page: "counting/last-choice",
    statement: "A tower is 2 squares wide and n high. Count the ways to \
        divide it into rectangular blocks whose sides are whole numbers. Two \
        ways that are mirror images both count. There are t such questions.",
    output_format: "For each question, that number modulo 10^9 + 7, on a line of its \
        own.",
    input_spec: "t:1..100 / t times (n:1..1e6)",
    sample: ("3\n2\n6\n1337\n", "8\n2864\n640403945\n"),
    edge_cases: &[
        EdgeCase(
            "1\n17\n",
            "a remainder is never negative",
            "counting/far-terms",
        ),
        EdgeCase(
            "2\n3\n1\n",
            "heights come in any order",
            "counting/last-choice",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2413.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let tests = input.read_bounded_usize("the number of towers", 0, TOWERS)?;
    let heights = input.read_list(tests, |input| input.read_u64("a height"))?;
    input.expect_end_of_input()?;
    heights.into_iter().try_for_each(|n| write_count(counting::towers(n), out))
}
