use recurrences::elevator;

use crate::problems::prelude::*;

const PEOPLE: Limit = Limit { most: 10_000, what: "people" };

pub const PROBLEM: Problem = Problem {
    id: "codeforces-321e",
    title: "Ciel and Gondolas",
    judge: "Codeforces",
    url_template: "https://codeforces.com/problemset/problem/321/E",
    page: "elevator/any-cost",
    seconds: 4.0,
    statement: "A queue of n people boards k gondolas in order, at least one \
        person to each. Entry j of row i says how uneasy persons i and j are \
        together. The table is symmetric, with zeros on its diagonal. A \
        gondola costs the sum over the pairs in it, each pair counted once. \
        How small can the total cost be?",
    output_format: "The minimum total.",
    input_spec: "n:1..4000 k:1..min(n,800) / n times (u[n]:0..9)",
    normalize_input: make_matrix_symmetric,
    sample: ("4 2\n0 1 5 2\n1 0 3 4\n5 3 0 6\n2 4 6 0\n", "7\n"),
    edge_cases: &[EdgeCase(
        "2 1\n0 3\n3 0\n",
        "a pair counts once, though the table holds it twice",
        "elevator/any-cost",
    )],
    solve,
    cpp_solution: include_str!("codeforces_321e.cpp"),
    ..DEFAULT_PROBLEM
};

/// Copies the table's lower half over its upper half.
fn make_matrix_symmetric(input: &str) -> String {
    let (header, table) = input.split_once('\n').unwrap_or_default();
    let (n, mut table) = (table.lines().count(), table.as_bytes().to_vec());
    for i in 0..n {
        table[2 * (n * i + i)] = b'0';
        for j in 0..i {
            table[2 * (n * j + i)] = table[2 * (n * i + j)];
        }
    }
    format!("{header}\n{}", String::from_utf8_lossy(&table))
}

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the number of people", 1, PEOPLE)?;
    let k =
        input.read_in_range("the number of gondolas", 1..=n as u64)? as usize;
    // cost[i][p] is the cost of a gondola of the people p..i.
    let mut cost = vec![vec![0u32]];
    // Row i must equal column i. To save memory, compare checksums with
    // odd random weights: these detect one wrong entry, and almost always more.
    let mut rng = fastrand::Rng::with_seed(321);
    let weights: Vec<u32> = (0..n).map(|_| rng.u32(..) | 1).collect();
    let add_weighted = |sum: u32, u: u16, weight: u32| {
        sum.wrapping_add(weight.wrapping_mul(u.into()))
    };
    let (mut column_checksums, mut row) = (vec![0; n], vec![0; n]);
    for i in 0..n {
        input.read_digit_row("an entry", &mut row)?;
        let row_checksum = row[..i].iter().zip(&weights);
        let row_checksum = row_checksum
            .fold(0, |sum, (&u, &weight)| add_weighted(sum, u, weight));
        let requirement =
            "the table must be symmetric, with zeros on its diagonal";
        ensure!(
            row_checksum == column_checksums[i] && row[i] == 0,
            input.add_line_number_to_error(requirement)
        );
        for (sum, &u) in column_checksums[i..].iter_mut().zip(&row[i..]) {
            *sum = add_weighted(*sum, u, weights[i]);
        }
        let (mut next, mut added_cost) = (vec![0u32; i + 2], 0);
        let entries = next.iter_mut().zip(&cost[i]).zip(&row);
        for ((entry, previous_cost), &u) in entries.rev() {
            added_cost += u32::from(u);
            *entry = previous_cost + added_cost;
        }
        cost.push(next);
    }
    input.expect_end_of_input()?;
    let best = elevator::cut(n, k, |p, i| cost[i][p].into())?;
    Ok(writeln!(out, "{}", best.total)?)
}
