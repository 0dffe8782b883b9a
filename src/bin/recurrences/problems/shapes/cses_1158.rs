use recurrences::shapes;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1158",
    title: "Book Shop",
    page: "shapes/knapsack",
    statement: "A shop has one copy each of n books. Book i costs h[i] and \
        has s[i] pages. Spend at most x, and get as many pages as \
        you can.",
    output_format: "The most pages, which may be 0.",
    input_spec: "n:1..1000 x:1..1e5 / h[n]:1..1000 / s[n]:1..1000",
    sample: ("4 6\n2 3 4 5\n3 4 7 9\n", "10\n"),
    edge_cases: &[
        EdgeCase(
            "1 2\n1\n1\n",
            "a book is bought at most once",
            "shapes/knapsack",
        ),
        EdgeCase(
            "2 2\n1 2\n2 3\n",
            "the most pages per price is not always best",
            "shapes/knapsack",
        ),
        EdgeCase(
            "1 1\n1000\n5\n",
            "a price may exceed the budget",
            "shapes/knapsack",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1158.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of books", 0, limits::LIST)?;
    let x = input.read_u64("the budget")?;
    let prices = input.read_list(n, |input| input.read_u64("a price"))?;
    let pages =
        input.read_list(n, |input| input.read_u64("a number of pages"))?;
    input.expect_end_of_input()?;
    let books: Vec<_> = prices.into_iter().zip(pages).collect();
    Ok(writeln!(out, "{}", shapes::most_worth(&books, x)?)?)
}
