use recurrences::advanced::count_team_partitions;
use recurrences::counting::PRIME;

use super::common::read_list_and_expect_eof;
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1665",
    title: "Coding Company",
    page: "advanced/open-groups",
    statement: "Divide n people into teams. Person i has the skill t[i], and a \
        team's penalty is its highest skill minus its lowest. In how many \
        ways can the penalties total at most x? People with equal skills \
        are still different people.",
    output_format: "The count, modulo 1000000007.",
    input_spec: "n:1..100 x:0..5000 / t[n]:0..100",
    extra_input_specs: &[
        "n:1..12 x:0..30 / t[n]:0..10",
        "n:90..100 x:1000..5000 / t[n]:0..100",
    ],
    sample: ("4 3\n4 1 6 2\n", "7\n"),
    edge_cases: &[
        EdgeCase(
            "3 0\n7 7 7\n",
            "people with equal skills are different people",
            "advanced/open-groups",
        ),
        EdgeCase(
            "2 1\n1 0\n",
            "a total of exactly x is allowed",
            "advanced/open-groups",
        ),
        EdgeCase(
            "4 4\n1 2 3 4\n",
            "every open team pays for each gap",
            "advanced/open-groups",
        ),
        EdgeCase(
            "100 5000\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
        0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 100 100 100 100 100 \
        100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 \
        100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 \
        100 100 100 100 100 100 100 100 100 100 100 100 100\n",
            "half of the people can each have an open team",
            "advanced/open-groups",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1665.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of people",
        1,
        limits::TEAM_PEOPLE,
    )?;
    let x =
        input.read_bounded_usize("the maximum penalty", 0, limits::BUDGET)?;
    let skills = read_list_and_expect_eof(input, n, |input| {
        input.read_bounded_usize("a skill", 0, limits::BUDGET)
    })?;
    Ok(writeln!(out, "{}", count_team_partitions(&skills, x, PRIME)?)?)
}
