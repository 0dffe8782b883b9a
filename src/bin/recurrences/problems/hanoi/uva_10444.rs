use super::common::{
    CANDIDATE_OVERFLOW, NO_FIXED_SPLIT, validate_disc_and_peg_counts,
    write_min_move_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "uva-10444",
    title: "Multi-peg Towers of Hanoi",
    url_template: "https://onlinejudge.org/external/104/{}.pdf",
    page: "hanoi/any-pegs",
    statement: "Of p pegs, one holds n discs of different sizes, the largest \
        at the bottom. A move takes the top disc of one peg to another, but \
        never onto a smaller disc. How many moves does the best known \
        strategy need to bring all the discs to another peg?",
    output_format: "`Case i: m` for the i-th pair, where m is the number of moves.",
    input_spec: "1..200 times (n:0..200 p:4..20) 0 0",
    sample: ("3 4\n10 4\n10 5\n0 0\n", "Case 1: 5\nCase 2: 49\nCase 3: 31\n"),
    edge_cases: &[
        EdgeCase(
            "0 4\n0 0\n",
            "no discs is a case, not the end of the input",
            "hanoi/card",
        ),
        EdgeCase("6 4\n9 4\n0 0\n", NO_FIXED_SPLIT, "hanoi/four-pegs"),
        EdgeCase("200 4\n0 0\n", CANDIDATE_OVERFLOW, "hanoi/closed-form"),
    ],
    solve,
    cpp_solution: include_str!("uva_10444.cpp"),
    ..UVA
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let cases = input.read_cases_until_sentinel(|input| {
        let description = "a number of discs, or 0 0 to end";
        let discs = input.read_bounded_count(description, 0, limits::DISCS)?;
        match (
            discs,
            input.read_bounded_count("a number of pegs", 0, limits::PEGS)?,
        ) {
            (0, 0) => Ok(None),
            (discs, pegs) => {
                validate_disc_and_peg_counts(input, discs, pegs).map(Some)
            }
        }
    })?;
    for (case, (discs, pegs)) in (1..).zip(cases) {
        write!(out, "Case {case}: ")?;
        write_min_move_count(discs, pegs, out)?;
    }
    Ok(())
}
