use super::common::write_numbers;
use crate::problems::prelude::*;

const MAX_CHILDREN: Limit = Limit { most: 10u64.pow(15), what: "children" };

pub const PROBLEM: Problem = Problem {
    id: "cses-2164",
    title: "Josephus Queries",
    page: "solving/josephus",
    statement: "Children numbered 1 to n stand in a circle. Going round from \
        child 1, one child stays and the next one leaves, again and again, \
        until nobody is left. For each of q queries, which child is the k-th \
        to leave?",
    output_format: "That child's number, on one line for each query.",
    input_spec: "q:1..1e5 / q times (n:1..1e9 k:1..n)",
    sample: ("4\n9 1\n9 5\n9 9\n6 4\n", "2\n1\n3\n3\n"),
    edge_cases: &[
        EdgeCase("1\n1 1\n", "a lone child leaves too", "solving/josephus"),
        EdgeCase(
            "2\n5 3\n5 4\n",
            "in an odd circle, child 1 leaves right after the even children",
            "solving/josephus",
        ),
        EdgeCase(
            "2\n536870912 536870912\n536870911 536870911\n",
            "the last child to leave is child 1 at a power of two",
            "solving/josephus",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2164.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let query_count = input.read_item_count("the number of queries")?;
    let children = input.read_list(query_count, |input| {
        let n = input.read_bounded_count(
            "the number of children",
            1,
            MAX_CHILDREN,
        )?;
        let k = input.read_in_range("the index of a removal", 1..=n)?;
        Ok(find_josephus_kth_removed(n, k))
    })?;
    input.expect_end_of_input()?;
    write_numbers(&children, b'\n', out)
}

/// Number the turns from 1, so that removal k is turn 2k. The child who stays
/// at turn 2j − 1 has its next turn at n + j. So going back from turn t > n to
/// the same child's previous turn doubles 2n + 1 − t. A turn t ≤ n belongs to
/// child t.
fn find_josephus_kth_removed(n: u64, k: u64) -> u64 {
    let distance = 2 * (n - k) + 1;
    let doubled = distance << n.ilog2().saturating_sub(distance.ilog2());
    2 * n + 1 - if doubled > n { doubled } else { 2 * doubled }
}
