use recurrences::advanced::count_distinct_subsequences;
use recurrences::counting::PRIME;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1149",
    title: "Distinct Subsequences",
    page: "advanced/distinct-subsequences",
    statement: "Delete any letters of the word s, or none, and keep the others in \
        order. How many different non-empty words can result?",
    output_format: "The count, modulo 1000000007.",
    input_spec: "s[1..5e5]:{a-z}",
    extra_input_specs: &["s[1..5e5]:{ab}"],
    sample: ("banana\n", "39\n"),
    edge_cases: &[
        EdgeCase(
            "a\n",
            "the empty subsequence does not count",
            "advanced/distinct-subsequences",
        ),
        EdgeCase(
            "aaa\n",
            "only the last occurrence of a letter is subtracted",
            "advanced/distinct-subsequences",
        ),
        EdgeCase(
            "baabbabbaabbabbabaabbbbaaabaababababababababa\n",
            "a count that is a multiple of the modulus prints as 0",
            "advanced/distinct-subsequences",
        ),
        EdgeCase(
            "abaaabbbbabaabbbaabbababbababaabababababababa\n",
            "removing the empty subsequence must not give -1",
            "advanced/distinct-subsequences",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1149.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let word = input.read_word(
        "a word of the letters a to z",
        limits::LIST,
        u8::is_ascii_lowercase,
    )?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", count_distinct_subsequences(&word, PRIME)?)?)
}
