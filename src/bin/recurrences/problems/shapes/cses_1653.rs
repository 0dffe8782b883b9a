use recurrences::shapes::fewest_rides;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1653",
    title: "Elevator Rides",
    page: "shapes/subset",
    statement: "There are n people waiting for an elevator, and their weights \
        are w. It can carry a total weight of at most x on one ride. Take \
        everyone up in as few rides as possible.",
    output_format: "The number of rides.",
    input_spec: "n:1..20 x:1..1e9 / w[n]:1..x",
    extra_input_specs: &["n:6..16 100 / w[n]:15..55"],
    sample: ("4 9\n5 7 4 2\n", "2\n"),
    edge_cases: &[
        EdgeCase(
            "6 7\n2 2 2 2 3 3\n",
            "first-fit decreasing can waste a ride",
            "shapes/subset",
        ),
        EdgeCase(
            "8 17\n9 6 3 6 5 7 6 7\n",
            "filling one ride at a time greedily can waste a ride",
            "shapes/subset",
        ),
        EdgeCase(
            "6 12\n7 7 7 4 4 4\n",
            "the fullest possible ride may be in no optimal plan",
            "shapes/subset",
        ),
        EdgeCase(
            "8 20\n13 6 9 8 3 8 8 4\n",
            "the heaviest person may need a ride that is not full",
            "shapes/subset",
        ),
    ],
    solve: |input, out| {
        let n = input.read_bounded_usize(
            "the number of people",
            0,
            limits::PEOPLE,
        )?;
        let x =
            input.read_bounded_count("the weight limit", 1, limits::LOAD)?;
        let w = input.read_list(n, |input| {
            Ok(input.read_in_range("a weight", 0..=x)? as u32)
        })?;
        input.expect_end_of_input()?;
        Ok(writeln!(out, "{}", fewest_rides(&w, x as u32)?)?)
    },
    cpp_solution: include_str!("cses_1653.cpp"),
    ..CSES
};
