use recurrences::polynomial::{self, NTT_PRIME};

use super::common::{LIBRARY_CHECKER, read_residues, write_numbers};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "yosupo-find-recurrence",
    title: "Find Linear Recurrence",
    url_template: "https://judge.yosupo.jp/problem/find_linear_recurrence",
    page: "counting/guessing",
    seconds: 5.0,
    statement: "Find a shortest list c[1] … c[d] such that \
        a[i] = c[1] a[i - 1] + … + c[d] a[i - d], modulo 998244353, for every \
        i from d + 1 to n.",
    output_format: "The order d, and then c[1] … c[d], each from 0 to \
        998244352. Any shortest list is right.",
    input_spec: "n:0..1e4 / a[n]:0..998244352",
    // Zero discrepancies, after which the order grows by more than 1.
    extra_input_specs: &["n:0..60 / a[n]:0..1"],
    sample: ("6\n1 3 11 37 129 443\n", "2\n2 5\n"),
    edge_cases: &[
        EdgeCase("0\n\n", "no terms need order 0", "counting/guessing"),
        EdgeCase("3\n0 0 0\n", "zeros need order 0", "counting/guessing"),
        EdgeCase(
            "4\n0 0 0 1\n",
            "the order may exceed half the number of terms",
            "counting/guessing",
        ),
        EdgeCase(
            "7\n9 9 1 2 4 8 16\n",
            "trailing zero coefficients count towards the order",
            "counting/guessing",
        ),
        EdgeCase(
            "6\n0 1 2 3 4 5\n",
            "a negative coefficient is printed as its remainder",
            "counting/remainders",
        ),
    ],
    solve,
    check_output,
    cpp_solution: include_str!("yosupo_find_recurrence.cpp"),
    ..LIBRARY_CHECKER
};

fn read_terms(input: &mut InputReader) -> Result<Vec<u64>> {
    let count = input.read_bounded_usize(
        "the number of terms",
        0,
        limits::MODULAR_TERMS,
    )?;
    let terms = read_residues(input, "a term", count)?;
    input.expect_end_of_input()?;
    Ok(terms)
}

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let c = polynomial::find_recurrence(&read_terms(input)?, NTT_PRIME)?;
    writeln!(out, "{}", c.len())?;
    write_numbers(&c, b' ', out)
}

fn check_output(
    input: &mut InputReader,
    expected: &str,
    actual: &str,
) -> Result<()> {
    let terms = read_terms(input)?;
    let order = OutputReader::new(expected).read_number("the order")?;
    let mut actual = OutputReader::new(actual);
    actual.expect_optimal_value("the order", order)?;
    let mut c = vec![0];
    for index in 1..=order {
        let value = actual.read_number("a coefficient")?;
        ensure!(
            (0..NTT_PRIME as i64).contains(&value),
            "c[{index}] = {value} is not from 0 to {}",
            NTT_PRIME - 1
        );
        c.push(value as u64);
    }
    let predicted = polynomial::convolve_modulo(&terms, &c, NTT_PRIME)?;
    for i in order as usize..terms.len() {
        ensure!(
            predicted[i] == terms[i],
            "the recurrence gives a[{}] = {}, but the input has {}",
            i + 1,
            predicted[i],
            terms[i]
        );
    }
    actual.expect_end_of_output()
}
