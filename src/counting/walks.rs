//! Walks in a directed graph, which any DP with constant transitions counts.

use std::rc::Rc;

use super::bostan_mori::{estimate_cost, find_term_bostan_mori};
use super::count::{
    Algorithm, Count, Method, compute_log2_of_power, get_bit_length_plus_one,
};
use super::matrix::count_walks_by_matrix;
use crate::polynomial::find_recurrence_unchecked;
use crate::{Error, limits};

type Edge = (usize, usize);

/// Counts the walks of exactly `length` edges from `ends.0` to `ends.1`.
///
/// Vertices are `0..states`. Self-loops and parallel edges are allowed.
///
/// # Errors
/// The [`Count`] returns an error if a vertex is out of range.
///
/// # Complexity
/// With m edges, s reachable vertices and length n, [`Method::Table`] is
/// O(m·n), [`Method::Matrix`] is O(s³ log n), and [`Method::Guess`] is O(m·s +
/// s² + s log s log n).
#[doc(alias("matrix exponentiation", "transfer matrix"))]
pub fn walks(
    states: usize,
    edges: &[(usize, usize)],
    ends: (usize, usize),
    length: u64,
) -> Count<'static> {
    Count::try_new(|| {
        limits::COUNT_ENTRIES.check(states.max(edges.len()))?;
        let is_outside = |&(i, j): &Edge| i.max(j) >= states;
        if let Some(k) = edges.iter().chain([&ends]).position(is_outside) {
            let (name, pair) = match edges.get(k) {
                Some(&edge) => (format!("edges[{k}]"), edge),
                None => ("ends".into(), ends),
            };
            return Err(Error::invalid_argument(
                name,
                format!("{pair:?}"),
                format!("must be below states = {states}"),
            ));
        }
        let (s, edges, ends) = restrict_to_reachable(states, edges, ends);
        let mut out_degrees = vec![0; s];
        edges.iter().for_each(|&(i, _)| out_degrees[i] += 1);
        let max_out_degree = out_degrees.into_iter().max().unwrap_or(0);

        let (n, size) = (length as f64, s as f64);
        let (step, square) = (edges.len() as f64 + 2.0 * size, size * size);
        let edges: Rc<[Edge]> = edges.into();
        let [for_table, for_matrix] = [(); 2].map(|()| edges.clone());
        let table =
            Algorithm::new(Method::Table, (n * step, n + size), move |p| {
                let n = length as usize;
                count_walks(s, &for_table, ends, n + 1, p)[n]
            });
        let cost = (
            2.0 * size * square * get_bit_length_plus_one(length),
            4.0 * square,
        );
        let matrix = Algorithm::new(Method::Matrix, cost, move |p| {
            count_walks_by_matrix(s, &for_matrix, ends, length, p)
        });
        let (term_steps, term_entries) = estimate_cost(s, length);
        let steps = 2.0 * size * step + 2.0 * square + term_steps;
        let guess = Algorithm::new(
            Method::Guess,
            (steps, 4.0 * size + term_entries),
            move |p| {
                let a = count_walks(s, &edges, ends, 2 * s, p);
                find_term_bostan_mori(
                    &find_recurrence_unchecked(&a, p),
                    &a,
                    length,
                    p,
                )
            },
        );
        let algorithms = vec![table, matrix, guess.with_prime_above(1)];
        Ok(Count::new(
            move || compute_log2_of_power(n, max_out_degree),
            algorithms,
        ))
    })
}

/// Returns the subgraph reachable from `start`, renumbered in BFS order.
fn restrict_to_reachable(
    states: usize,
    edges: &[Edge],
    (start, goal): Edge,
) -> (usize, Vec<Edge>, Edge) {
    let mut sorted = edges.to_vec();
    sorted.sort_unstable_by_key(|edge| edge.0);
    // Positions in `queue` count from 1, so that the entries of unvisited
    // vertices stay 0, and their memory is never touched.
    let (mut queue, mut position) = (vec![start], vec![0; states]);
    position[start] = 1;
    let (mut kept, mut i) = (Vec::new(), 0);
    while let Some(&state) = queue.get(i) {
        let first = sorted.partition_point(|edge| edge.0 < state);
        for &(_, to) in sorted[first..].iter().take_while(|a| a.0 == state) {
            if position[to] == 0 {
                queue.push(to);
                position[to] = queue.len();
            }
            kept.push((i, position[to] - 1));
        }
        i += 1;
    }
    match position[goal].checked_sub(1) {
        Some(goal) => (queue.len(), kept, (0, goal)),
        None => (2, Vec::new(), (0, 1)),
    }
}

// ANCHOR: walks
/// Counts the walks from `start` to `goal` of each length in `0..terms`.
pub(super) fn count_walks(
    states: usize,
    edges: &[(usize, usize)],
    (start, goal): (usize, usize),
    terms: usize,
    p: u64,
) -> Vec<u64> {
    let mut dp = vec![0; states];
    dp[start] = 1;
    let mut counts = Vec::new();
    for _ in 0..terms {
        counts.push(dp[goal]);
        let mut next = vec![0; states];
        for &(from, to) in edges {
            next[to] += dp[from];
        }
        dp = next.iter().map(|sum| sum % p).collect();
    }
    counts
}
// ANCHOR_END: walks
