use recurrences::counting;

use super::common::{MODULAR_OUTPUT, ZERO_REMAINDER, write_count};
use crate::problems::prelude::*;

const SIDE: Limit = Limit { most: 10_000, what: "squares on a side" };

/// A grid with exactly 10^9 + 7 paths.
const MODULUS_PATHS: &str = "19
...................
...............*...
..............*..*.
.*.................
..........*........
.......*...........
...................
...................
.....*.............
...................
...................
.........*.........
.....*.............
.............*.....
...................
...................
*..................
........*.........*
...................
";

pub const PROBLEM: Problem = Problem {
    id: "cses-1638",
    title: "Grid Paths I",
    page: "counting/grid",
    statement: "In a grid of n rows and n columns, a square is free if it is \
        written `.` and blocked if it is `*`. Count the paths from the top \
        left square to the bottom right that step only right or down, and \
        touch no blocked square.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..1000 / n times (row[n]:{.*})",
    extra_input_specs: &["n:1..1000 / n times (row[n]:{.})"],
    sample: ("4\n....\n.*..\n...*\n*...\n", "3\n"),
    edge_cases: &[
        EdgeCase("2\n*.\n..\n", "the start may be blocked", "counting/grid"),
        EdgeCase("2\n..\n.*\n", "the goal may be blocked", "counting/grid"),
        EdgeCase(
            "3\n.*.\n...\n...\n",
            "a blocked cell cuts off the rest of the top row",
            "counting/grid",
        ),
        EdgeCase(MODULUS_PATHS, ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1638.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of rows", 1, SIDE)?;
    let description = "a row of `.` and `*`";
    let free = input.read_list(n, |input| {
        let row = input
            .read_word(description, SIDE, |square| b".*".contains(square))?;
        let actual = row.len();
        ensure!(
            actual == n,
            input.add_line_number_to_error(format!(
                "expected {n} squares, found {actual}"
            ))
        );
        Ok(row.iter().map(|&square| square == b'.').collect())
    })?;
    input.expect_end_of_input()?;
    write_count(counting::routes(&free), out)
}
