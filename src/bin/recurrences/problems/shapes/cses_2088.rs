use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2088",
    title: "Knuth Division",
    page: "shapes/knuth",
    statement: "A split divides one piece of the array x into a left part \
        and a right part, and costs the sum of that piece. Split \
        the array into its n single entries as cheaply as \
        possible.",
    output_format: "The least total cost.",
    input_spec: "n:1..5000 / x[n]:1..1e9",
    sample: ("4\n4 1 2 6\n", "23\n"),
    edge_cases: &[
        EdgeCase(
            "3\n1 1 1\n",
            "shorter intervals are computed before longer ones",
            "shapes/splitting",
        ),
        EdgeCase(
            "4\n5 3 3 4\n",
            "joining the cheapest neighbours is not always best",
            "shapes/knuth",
        ),
        EdgeCase(
            "3\n1 9 1\n",
            "only neighbours can share a piece",
            "shapes/splitting",
        ),
        EdgeCase("1\n7\n", "a single entry costs nothing", "shapes/splitting"),
    ],
    solve,
    cpp_solution: include_str!("cses_2088.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of entries",
        0,
        limits::SPLIT_ENTRIES,
    )?;
    let row = input.read_list(n, |input| input.read_u64("an entry"))?;
    input.expect_end_of_input()?;
    Ok(writeln!(out, "{}", shapes::least_split_cost(&row)?)?)
}
