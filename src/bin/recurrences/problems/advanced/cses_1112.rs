use recurrences::advanced::count_strings_containing;
use recurrences::counting::PRIME;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1112",
    title: "Required Substring",
    page: "advanced/automaton",
    statement: "Count the words of n letters from A to Z that contain the word s \
        as a block of consecutive letters.",
    output_format: "The count, modulo 1000000007.",
    input_spec: "n:1..1000 / s[1..100]:{A-Z}",
    extra_input_specs: &[
        "n:1..1000 / s[1..100]:{AB}",
        "n:1..40 / s[1..8]:{AB}",
    ],
    sample: ("4\nAB\n", "2027\n"),
    edge_cases: &[
        EdgeCase(
            "1\nAB\n",
            "the pattern may be longer than n",
            "advanced/automaton",
        ),
        EdgeCase(
            "3\nAA\n",
            "a word with two occurrences counts once",
            "advanced/automaton",
        ),
        EdgeCase(
            "4\nAAB\n",
            "a mismatch need not return to state 0 or 1",
            "advanced/automaton",
        ),
        EdgeCase(
            "20\nAABAAA\n",
            "a fallback may follow several suffix links",
            "advanced/automaton",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1112.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the length", 0, limits::LIST)?;
    let word = input.read_word(
        "a word of the letters A to Z",
        limits::LIST,
        u8::is_ascii_uppercase,
    )?;
    input.expect_end_of_input()?;
    let pattern: Vec<usize> =
        word.iter().map(|c| usize::from(c - b'A')).collect();
    Ok(writeln!(out, "{}", count_strings_containing(&pattern, 26, n, PRIME)?)?)
}
