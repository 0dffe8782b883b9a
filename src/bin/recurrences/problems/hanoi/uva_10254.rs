use super::common::{CANDIDATE_OVERFLOW, NO_FIXED_SPLIT, write_min_move_count};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "uva-10254",
    title: "The Priest Mathematician",
    url_template: "https://onlinejudge.org/external/102/{}.pdf",
    page: "hanoi/pattern",
    statement: "Of four pegs, one holds n discs of different sizes, the \
        largest at the bottom. A move takes the top disc of one peg to \
        another, but never onto a smaller disc. How few moves bring all the \
        discs to another peg? Values of n come until the input ends.",
    output_format: "The number of moves for each n, in full.",
    input_spec: "1..10001 times (n:0..10000)",
    sample: ("1\n2\n28\n64\n", "1\n3\n769\n18433\n"),
    edge_cases: &[
        EdgeCase("0\n", "no discs take no moves", "hanoi/closed-form"),
        EdgeCase("6\n9\n", NO_FIXED_SPLIT, "hanoi/four-pegs"),
        EdgeCase("65\n", CANDIDATE_OVERFLOW, "hanoi/closed-form"),
        EdgeCase("1718\n", "the answer passes 64 bits", "hanoi/closed-form"),
        EdgeCase("7389\n", "the answer passes 128 bits", "hanoi/closed-form"),
        EdgeCase(
            "9876\n",
            "a hand-written big integer must keep every carry",
            "hanoi/card",
        ),
    ],
    solve,
    cpp_solution: include_str!("uva_10254.cpp"),
    ..UVA
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let limit = limits::DISCS_ON_FOUR;
    for discs in input.read_cases_until_eof(|input| {
        input.read_bounded_count("a number of discs", 0, limit)
    })? {
        write_min_move_count(discs, 4, out)?;
    }
    Ok(())
}
