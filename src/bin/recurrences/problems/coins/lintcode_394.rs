use recurrences::coins;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "lintcode-394",
    title: "Coins in a Line",
    judge: "LintCode",
    url_template: "https://www.lintcode.com/problem/{}/",
    page: "coins/thirds",
    statement: "A row has n coins. Two players take turns to remove one coin \
        or two, and a player who cannot move loses. Does the first player \
        win, if both play perfectly? Values of n come until the input ends.",
    output_format: "`true` or `false` for each n.",
    note: "LintCode asks for a function, so the format and limits are ours.",
    input_spec: "1..20 times (n:0..1e6)",
    sample: ("1\n3\n4\n", "true\nfalse\ntrue\n"),
    edge_cases: &[EdgeCase(
        "0\n",
        "with no coins, the first player loses",
        "coins/one-or-two",
    )],
    solve,
    cpp_solution: include_str!("lintcode_394.cpp"),
    ..DEFAULT_PROBLEM
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    for n in input.read_cases_until_eof(|input| {
        input.read_big_number_mod("a number of coins", 3)
    })? {
        writeln!(out, "{}", coins::first_player_wins(n))?;
    }
    Ok(())
}
