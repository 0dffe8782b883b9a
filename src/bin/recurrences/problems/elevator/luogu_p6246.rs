use super::common::{TIED_SAVINGS, read_and_solve_k_median};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "luogu-p6246",
    title: "Post Office, enlarged",
    judge: "Luogu",
    url_template: "https://www.luogu.com.cn/problem/P6246",
    page: "elevator/linear-pass",
    seconds: 2.0,
    megabytes: 250,
    statement: "Along a straight road, village i stands at position x[i]. \
        Build post offices in k of the n villages. How small can the total \
        distance from each village to its nearest office be?",
    output_format: "The minimum total, which is guaranteed to be at most 10⁹.",
    input_spec: "n:1..5e5 k:1..n / x[n]:0..2e6 sorted",
    // The total is small, but with the penalties it exceeds 32 bits.
    extra_input_specs: &[
        "10001 5 / 0 a[2000]:1 b[2000]:5e5 c[2000]:1e6 d[2000]:15e5 \
        e[2000]:2e6",
    ],
    is_valid_answer: |total| {
        total.trim().parse().is_ok_and(|t: u64| t <= 1_000_000_000)
    },
    sample: ("5 2\n0 1 2 3 4\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "3 1\n1 2 3\n",
            "the first group starts at the first village",
            "elevator/linear-pass",
        ),
        EdgeCase("6 4\n1 2 11 12 21 22\n", TIED_SAVINGS, "elevator/ties"),
        EdgeCase(
            "3 2\n5 5 5\n",
            "equal positions leave fewer distinct positions than stops",
            "elevator/disguises",
        ),
    ],
    solve: |input, out| {
        Ok(writeln!(out, "{}", read_and_solve_k_median(input)?.cost)?)
    },
    cpp_solution: include_str!("luogu_p6246.cpp"),
    ..DEFAULT_PROBLEM
};
