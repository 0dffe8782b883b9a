use super::common::{read_move_count, read_subtraction_game};
use crate::problems::prelude::*;

const LONG_PERIOD: &str = "small moves can have a period of hundreds";
const LONG_PREPERIOD: &str = "the period can start hundreds of coins from 0";

pub const PROBLEM: Problem = Problem {
    id: "coins",
    title: "Subtraction game on a huge heap",
    page: "coins/periods",
    statement: "A heap has n coins. Two players take turns, and a move removes \
        exactly a[i] coins, for any i. A player who cannot move loses. Can \
        the first player force a win, and how?",
    output_format: "`lose`, or `win` and the smallest winning a[i].",
    input_spec: "n:0..1e18 k:1..10 / a[k]:1..20 sorted distinct",
    // Of all these games, the two longest periods and the two longest preperiods.
    extra_input_specs: &[
        "n:0..1e18 7 / 2 6 7 11 12 16 18",
        "n:0..1e18 5 / 4 6 13 15 19",
        "n:0..1e18 5 / 4 9 14 18 20",
        "n:0..1e18 6 / 5 6 14 15 16 20",
    ],
    sample: ("4 2\n2 3\n", "win 3\n"),
    edge_cases: &[
        EdgeCase(
            "2 2\n2 3\n",
            "a winning move must be a legal take",
            "coins/any-takes",
        ),
        EdgeCase(
            "999999999999999997 2\n2 3\n",
            "a short segment that repeats does not prove a period",
            "coins/periods",
        ),
        EdgeCase(
            "1000000000000000000 3\n2 4 7\n",
            "the period need not start at 0",
            "coins/periods",
        ),
        EdgeCase(
            "1000000000000000000 5\n4 6 13 15 19\n",
            LONG_PERIOD,
            "coins/periods",
        ),
        EdgeCase(
            "1000000000000000000 5\n4 9 14 18 20\n",
            LONG_PREPERIOD,
            "coins/periods",
        ),
    ],
    solve,
    cpp_solution: include_str!("huge_heap.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_biguint("the number of coins")?;
    let k = read_move_count(input)?;
    let game = read_subtraction_game(input, k)?;
    input.expect_end_of_input()?;
    Ok(match game.winning_take(&n)? {
        Some(take) => writeln!(out, "win {take}"),
        None => writeln!(out, "lose"),
    }?)
}
