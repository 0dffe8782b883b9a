use recurrences::polynomial::{self, NTT_PRIME};

use super::common::{LIBRARY_CHECKER, write_numbers};
use crate::problems::prelude::*;

const MAX_TOTAL: Limit =
    Limit { most: limits::SERIES_LENGTH.most - 1, what: "for a total" };

pub const PROBLEM: Problem = Problem {
    id: "yosupo-partitions",
    title: "Partition Function",
    url_template: "https://judge.yosupo.jp/problem/partition_function",
    page: "solving/partitions",
    statement: "For each total from 0 to n, count the ways to write it as a \
        sum of positive integers. Sums that differ only in order are the same.",
    output_format: "The n + 1 counts, modulo 998244353.",
    input_spec: "n:0..5e5",
    sample: ("7\n", "1 1 2 3 5 7 11 15\n"),
    edge_cases: &[
        EdgeCase("0\n", "the empty sum is 0", "solving/partitions"),
        EdgeCase(
            "128\n",
            "there are n + 1 counts, and each is reduced to be non-negative",
            "solving/partitions",
        ),
    ],
    solve,
    cpp_solution: include_str!("yosupo_partitions.cpp"),
    ..LIBRARY_CHECKER
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let max_total =
        input.read_bounded_usize("the largest total", 0, MAX_TOTAL)?;
    input.expect_end_of_input()?;
    write_numbers(
        &polynomial::count_partitions(max_total, NTT_PRIME)?,
        b' ',
        out,
    )
}
