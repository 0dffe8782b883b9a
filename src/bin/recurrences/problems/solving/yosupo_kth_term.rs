use recurrences::polynomial::{self, NTT_PRIME};

use super::common::{LIBRARY_CHECKER, read_residues};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "yosupo-kth-term",
    title: "Kth term of Linearly Recurrent Sequence",
    url_template: "https://judge.yosupo.jp/problem/\
        kth_term_of_linearly_recurrent_sequence",
    page: "counting/halving",
    statement: "The list a holds the terms s(0) to s(d - 1) of a sequence. \
        Each later term is s(i) = c[1] s(i - 1) + … + c[d] s(i - d). Find \
        s(k).",
    output_format: "That term, modulo 998244353.",
    input_spec: "d:1..1e5 k:0..1e18 / a[d]:0..998244352 / c[d]:0..998244352",
    sample: ("2 4\n1 3\n2 5\n", "129\n"),
    edge_cases: &[
        EdgeCase(
            "3 0\n7 8 9\n1 1 1\n",
            "the terms count from 0, and k may be below d",
            "counting/halving",
        ),
        EdgeCase(
            "3 5\n4 5 6\n2 0 0\n",
            "the last coefficients may be zero",
            "counting/halving",
        ),
        EdgeCase(
            "4 4294967297\n1 2 3 4\n5 6 7 8\n",
            "k is read into 64 bits, and a product has up to 2d + 1 terms",
            "counting/halving",
        ),
    ],
    solve,
    cpp_solution: include_str!("yosupo_kth_term.cpp"),
    ..LIBRARY_CHECKER
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let order =
        input.read_bounded_usize("the order", 0, limits::RECURRENCE_ORDER)?;
    let index = input.read_u64("the index")?;
    let first_terms = read_residues(input, "a term", order)?;
    let coefficients = read_residues(input, "a coefficient", order)?;
    input.expect_end_of_input()?;
    let term = polynomial::compute_term(
        &coefficients,
        &first_terms,
        index,
        NTT_PRIME,
    )?;
    Ok(writeln!(out, "{term}")?)
}
