use super::common::{read_move_count, read_subtraction_game};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "uva-10404",
    title: "Bachet's Game",
    url_template: "https://onlinejudge.org/external/104/{}.pdf",
    page: "coins/any-takes",
    statement: "There are n stones. Stan and Ollie take turns, Stan first, \
        and a move removes exactly a[i] stones, for any i. Whoever removes \
        the last stone wins. Games come one to a line until the input ends.",
    output_format: "`Stan wins` or `Ollie wins` for each game.",
    input_spec: "1..10 times (n:1..1e6 k:1..10 a[k]:1..1e6 distinct with 1)",
    sample: ("22 3 1 3 8\n", "Ollie wins\n"),
    edge_cases: &[
        EdgeCase("2 1 1\n\n", "an empty line is not a game", "coins/card"),
        EdgeCase(
            "5 3 1 3 8\n",
            "a move may exceed the number of stones",
            "coins/any-takes",
        ),
    ],
    solve,
    cpp_solution: include_str!("uva_10404.cpp"),
    ..UVA
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let games = input.read_cases_until_eof(|input| {
        let n = input.read_biguint("the number of coins")?;
        let k = read_move_count(input)?;
        Ok((n, read_subtraction_game(input, k)?))
    })?;
    let mut answers = String::new();
    for (number, (n, game)) in (1..).zip(games) {
        let wins = game.wins(&n).with_context(|| format!("game {number}"))?;
        answers += if wins { "Stan wins\n" } else { "Ollie wins\n" };
    }
    Ok(out.write_all(answers.as_bytes())?)
}
