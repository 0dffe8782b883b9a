use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1744",
    title: "Rectangle Cutting",
    page: "shapes/splitting",
    statement: "A cut divides one rectangle into two, whose sides are \
        whole numbers. Cut an a by b rectangle until every piece \
        is a square, with as few cuts as possible.",
    output_format: "The number of cuts.",
    input_spec: "a:1..500 b:1..500",
    sample: ("3 5\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "5 6\n",
            "cutting off the largest square is not always best",
            "shapes/splitting",
        ),
        EdgeCase("4 4\n", "a square needs no cut", "shapes/splitting"),
        EdgeCase(
            "11 13\n",
            "every cut goes right across its piece",
            "shapes/splitting",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1744.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let a = input.read_bounded_usize("the height", 1, limits::SIDE)?;
    let b = input.read_bounded_usize("the width", 1, limits::SIDE)?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", shapes::fewest_cuts(a, b)?)?)
}
