use recurrences::advanced::count_hamiltonian_paths;
use recurrences::counting::PRIME;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1690",
    title: "Hamiltonian Flights",
    page: "advanced/tsp",
    statement: "There are n cities, and m one-way flights, each from some city u \
        to some city v. Count the routes from city 1 to city n that visit \
        every city exactly once. Two flights between the same cities make \
        different routes.",
    output_format: "The count, modulo 1000000007.",
    input_spec: "n:2..20 m:1..n*n / graph(n, m)",
    extra_input_specs: &["n:3..12 m:n*n..n*n / graph(n, m)"],
    sample: ("4 7\n1 2\n1 3\n2 3\n3 2\n2 4\n3 4\n1 4\n", "2\n"),
    edge_cases: &[
        EdgeCase(
            "11 100\n1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n2 \
             3\n2 3\n2 3\n2 3\n2 3\n2 3\n2 3\n2 3\n2 3\n2 3\n3 4\n3 4\n3 \
             4\n3 4\n3 4\n3 4\n3 4\n3 4\n3 4\n3 4\n4 5\n4 5\n4 5\n4 5\n4 \
             5\n4 5\n4 5\n4 5\n4 5\n4 5\n5 6\n5 6\n5 6\n5 6\n5 6\n5 6\n5 \
             6\n5 6\n5 6\n5 6\n6 7\n6 7\n6 7\n6 7\n6 7\n6 7\n6 7\n6 7\n6 \
             7\n6 7\n7 8\n7 8\n7 8\n7 8\n7 8\n7 8\n7 8\n7 8\n7 8\n7 8\n8 \
             9\n8 9\n8 9\n8 9\n8 9\n8 9\n8 9\n8 9\n8 9\n8 9\n9 10\n9 10\n9 \
             10\n9 10\n9 10\n9 10\n9 10\n9 10\n9 10\n9 10\n10 11\n10 11\n10 \
             11\n10 11\n10 11\n10 11\n10 11\n10 11\n10 11\n10 11\n",
            "a count times a number of flights needs 64 bits",
            "advanced/tsp",
        ),
        EdgeCase(
            "2 2\n1 2\n1 2\n",
            "repeated flights count separately",
            "advanced/tsp",
        ),
        EdgeCase("3 2\n1 3\n3 2\n", "city n must come last", "advanced/tsp"),
        EdgeCase(
            "3 3\n1 2\n2 2\n2 3\n",
            "a flight from a city to itself is never used",
            "advanced/tsp",
        ),
        EdgeCase(
            "20 89\n1 2\n1 2\n2 3\n2 3\n2 3\n2 3\n2 3\n3 4\n3 4\n4 5\n4 5\n4 \
        5\n4 5\n4 5\n5 6\n5 6\n6 7\n6 7\n6 7\n6 7\n6 7\n7 8\n7 8\n8 9\n8 \
        9\n8 9\n8 9\n8 9\n9 10\n9 10\n10 11\n10 11\n10 11\n10 11\n10 \
        11\n11 12\n11 12\n12 13\n12 13\n12 13\n12 13\n12 13\n13 14\n13 \
        14\n14 15\n14 15\n14 15\n14 15\n14 15\n15 16\n15 16\n16 17\n16 \
        17\n16 17\n16 17\n16 17\n17 18\n17 18\n18 19\n18 19\n18 19\n18 \
        19\n18 19\n19 20\n1 19\n1 19\n1 19\n1 19\n1 19\n1 19\n1 19\n19 \
        18\n18 17\n17 16\n16 15\n15 14\n14 13\n13 12\n12 11\n11 10\n10 \
        9\n9 8\n8 7\n7 6\n6 5\n5 4\n4 3\n3 2\n2 20\n",
            "a count that is a multiple of the modulus prints as 0",
            "advanced/tsp",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_1690.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize(
        "the number of cities",
        2,
        limits::TOUR_NODES,
    )?;
    let m =
        input.read_bounded_usize("the number of flights", 0, limits::LIST)?;
    let mut edges = input.read_edges(m, n)?;
    input.expect_end_of_input()?;
    for (u, v) in &mut edges {
        (*u, *v) = (*u - 1, *v - 1);
    }
    Ok(writeln!(out, "{}", count_hamiltonian_paths(n, &edges, PRIME)?)?)
}
