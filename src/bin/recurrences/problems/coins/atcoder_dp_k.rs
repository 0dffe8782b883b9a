use super::common::{read_move_count, read_subtraction_game};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "atcoder-dp-k",
    title: "Stones",
    page: "coins/any-takes",
    statement: "A pile has n stones. Two players take turns, and a move \
        removes exactly a[i] stones, for any i. A player who cannot move \
        loses. Who wins, if both play perfectly?",
    output_format: "`First` or `Second`.",
    input_spec: "k:1..100 n:k..1e5 / a[k]:1..n sorted distinct",
    // With many moves the first player nearly always wins.
    extra_input_specs: &["k:1..4 n:60..1e5 / a[k]:5..60 sorted distinct"],
    sample: ("2 5\n2 3\n", "Second\n"),
    edge_cases: &[EdgeCase(
        "2 6\n2 3\n",
        "a player loses when coins remain but no take fits",
        "coins/any-takes",
    )],
    solve,
    cpp_solution: include_str!("atcoder_dp_k.cpp"),
    ..ATCODER
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let k = read_move_count(input)?;
    let n = input.read_biguint("the number of coins")?;
    let game = read_subtraction_game(input, k)?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", if game.wins(&n)? { "First" } else { "Second" })?)
}
