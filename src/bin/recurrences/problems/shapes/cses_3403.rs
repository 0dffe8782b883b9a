use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-3403",
    title: "Longest Common Subsequence",
    page: "shapes/common",
    statement: "Delete some entries from the list a, and some from the \
        list b, so that the same list is left of both. Make it as \
        long as possible.",
    output_format: "Its length, and then its values. Any longest one is right. \
        With nothing in common, print 0 and an empty line.",
    input_spec: "n:1..1000 m:1..1000 / a[n]:1..1e9 / b[m]:1..1e9",
    extra_input_specs: &["n:1..1000 m:1..1000 / a[n]:1..20 / b[m]:1..20"],
    sample: ("5 5\n2 7 1 8 2\n7 2 8 1 2\n", "3\n2 1 2\n"),
    edge_cases: &[
        EdgeCase(
            "1 2\n1\n1 1\n",
            "an entry is matched at most once",
            "shapes/common",
        ),
        EdgeCase(
            "1 1\n1\n2\n",
            "the lists may have nothing in common",
            "shapes/common",
        ),
        EdgeCase(
            "3 3\n3 1 2\n1 2 3\n",
            "the values are printed from first to last",
            "shapes/common",
        ),
    ],
    solve,
    check_output: check_longest_common_subsequence,
    cpp_solution: include_str!("cses_3403.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let (a, b) = read_two_sequences(input)?;
    let common = shapes::longest_common(&a, &b)?;
    Ok(writeln!(out, "{}\n{}", common.len(), join_numbers(common))?)
}

fn read_two_sequences(input: &mut InputReader) -> Result<(Vec<i64>, Vec<i64>)> {
    let n = input.read_bounded_usize("the length of a", 0, limits::LIST)?;
    let m = input.read_bounded_usize("the length of b", 0, limits::LIST)?;
    let a = input.read_list(n, |input| input.read_i64("a value of a"))?;
    let b = input.read_list(m, |input| input.read_i64("a value of b"))?;
    input.expect_end_of_input()?;
    Ok((a, b))
}

fn check_longest_common_subsequence(
    input: &mut InputReader,
    expected: &str,
    actual: &str,
) -> Result<()> {
    let (a, b) = read_two_sequences(input)?;
    let length = OutputReader::new(expected).read_number("the length")?;
    let mut actual = OutputReader::new(actual);
    actual.expect_optimal_value("the length", length)?;
    let mut rests = [("a", a.iter()), ("b", b.iter())];
    for index in 1..=length {
        let value = actual.read_number("a value")?;
        for (name, rest) in &mut rests {
            ensure!(
                rest.any(|&entry| entry == value),
                "the list is not a subsequence of {name}: it fails at \
                value {index}, which is {value}"
            );
        }
    }
    actual.expect_end_of_output()
}
