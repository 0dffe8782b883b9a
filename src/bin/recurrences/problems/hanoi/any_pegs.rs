use super::common::{
    NO_FIXED_SPLIT, read_disc_count, read_peg_count,
    validate_disc_and_peg_counts, write_min_move_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "hanoi",
    title: "Any discs, any pegs",
    page: "hanoi/any-pegs",
    statement: "Of p pegs, one holds n discs of different sizes, the largest \
        at the bottom. A move takes the top disc of one peg to another, but \
        never onto a smaller disc. How many moves does the best known \
        strategy need to bring all the discs to another peg? Pairs come until \
        the input ends.",
    output_format: "The number of moves for each pair, in full.",
    input_spec: "1..200 times (n:0..1000 p:3..20)",
    sample: ("64 4\n10 5\n", "18433\n31\n"),
    edge_cases: &[
        EdgeCase(
            "0 3\n1 20\n",
            "no discs, and more pegs than discs",
            "hanoi/any-pegs",
        ),
        EdgeCase("6 4\n9 4\n", NO_FIXED_SPLIT, "hanoi/four-pegs"),
        EdgeCase("129 3\n", "the answer passes 128 bits", "hanoi/closed-form"),
    ],
    solve,
    cpp_solution: include_str!("any_pegs.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let cases = input.read_cases_until_eof(|input| {
        let (discs, pegs) = (read_disc_count(input)?, read_peg_count(input)?);
        validate_disc_and_peg_counts(input, discs, pegs)
    })?;
    for (discs, pegs) in cases {
        write_min_move_count(discs, pegs, out)?;
    }
    Ok(())
}
