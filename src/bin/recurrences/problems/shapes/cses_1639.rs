use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1639",
    title: "Edit Distance",
    page: "shapes/edits",
    statement: "An edit inserts one letter, deletes one, or replaces one \
        by another. Turn the word a into the word b with as few \
        edits as possible.",
    output_format: "The number of edits.",
    input_spec: "a[1..5000]:{A-Z} / b[1..5000]:{A-Z}",
    extra_input_specs: &["a[1..5000]:{AB} / b[1..5000]:{AB}"],
    sample: ("STONE\nTOWER\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "A\nAA\n",
            "the first row of the table is not all zeros",
            "shapes/edits",
        ),
        EdgeCase(
            "AA\nA\n",
            "the first column of the table is not all zeros",
            "shapes/edits",
        ),
        EdgeCase("A\nB\n", "a replacement is one edit", "shapes/edits"),
        EdgeCase(
            "AB\nBA\n",
            "swapping two letters takes two edits",
            "shapes/edits",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1639.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let what = "a word of the letters A to Z";
    let a = input.read_word(what, limits::LIST, u8::is_ascii_uppercase)?;
    let b = input.read_word(what, limits::LIST, u8::is_ascii_uppercase)?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", shapes::edit_distance(&a, &b)?)?)
}
