//! The Held–Karp algorithm: the state is a subset and its last node.

use super::check_edge;
use crate::counting::check_modulus;
use crate::{Error, Result, limits};

// ANCHOR: fill_path_table
/// `dp[mask][v]` is the minimum cost of a path that starts at city 0, visits
/// exactly the cities of `mask`, and ends at v; or `u64::MAX` if there is none.
pub(crate) fn fill_path_table(cost: &[Vec<u32>]) -> Vec<Vec<u64>> {
    let n = cost.len();
    let mut dp = vec![vec![u64::MAX; n]; 1 << n];
    dp[1][0] = 0;
    for mask in 1..1 << n {
        for u in 0..n {
            if dp[mask][u] == u64::MAX {
                continue;
            }
            for v in 0..n {
                if mask & (1 << v) == 0 {
                    let total = dp[mask][u] + cost[u][v] as u64;
                    let next = mask | (1 << v);
                    dp[next][v] = dp[next][v].min(total);
                }
            }
        }
    }
    dp
}
// ANCHOR_END: fill_path_table

/// Solves the travelling salesman problem: the minimum cost of a cycle through
/// every city, where `cost[u][v]` is the cost from u to v. It is 0 for fewer
/// than two cities.
///
/// # Errors
/// `cost` is not square, or n exceeds [`limits::TOUR_NODES`].
///
/// # Complexity
/// O(2ⁿ n²) time, O(2ⁿ n) memory.
///
/// # Examples
/// ```
/// let cost = [vec![0, 1, 9], vec![9, 0, 2], vec![3, 9, 0]];
/// assert_eq!(recurrences::advanced::compute_min_tour_cost(&cost), Ok(6));
/// ```
#[doc(alias("TSP", "Held-Karp", "travelling salesman"))]
pub fn compute_min_tour_cost(cost: &[Vec<u32>]) -> Result<u64> {
    let n = cost.len();
    limits::TOUR_NODES.check(n)?;
    if let Some(i) = cost.iter().position(|row| row.len() != n) {
        return Err(Error::invalid_argument(
            format!("cost[{i}].len()"),
            cost[i].len(),
            format!("must equal cost.len() = {n}"),
        ));
    }
    if n < 2 {
        return Ok(0);
    }
    let paths = &fill_path_table(cost)[(1 << n) - 1];
    let tours = (1..n).map(|v| paths[v] + u64::from(cost[v][0]));
    Ok(tours.fold(u64::MAX, u64::min))
}

/// Counts the directed paths from node 0 to node `node_count - 1` that visit
/// each node once, modulo `modulus`. Parallel edges make different paths.
///
/// Only the interior nodes are in the mask, which quarters the table. Each
/// state is reduced once, since its sum is below `modulus × edges.len()`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, `node_count` is below 2, an endpoint
/// is not in `0..node_count`, or the input exceeds [`limits::TOUR_NODES`] or
/// [`limits::EDGES`].
///
/// # Complexity
/// O(2ⁿ n²) time, O(2ⁿ n) memory.
///
/// # Examples
/// ```
/// let edges = [(0, 1), (0, 1), (1, 2), (0, 2)];
/// let count = recurrences::advanced::count_hamiltonian_paths(3, &edges, 97);
/// assert_eq!(count, Ok(2));
/// ```
#[doc(alias = "Held-Karp")]
pub fn count_hamiltonian_paths(
    node_count: usize,
    edges: &[(usize, usize)],
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    limits::TOUR_NODES.check(node_count)?;
    limits::EDGES.check(edges.len())?;
    let Some(k) = node_count.checked_sub(2) else {
        let requirement = "must be at least 2";
        return Err(Error::invalid_argument(
            "node_count",
            node_count,
            requirement,
        ));
    };
    // Renumbered: the interior nodes are 0..k, the goal k, and the start k + 1.
    let renumber = |v: usize| (v + k + 1) % node_count;
    let mut multiplicity = [[0u32; 32]; 32];
    for (i, &(u, v)) in edges.iter().enumerate() {
        check_edge(i, u, v, node_count)?;
        multiplicity[renumber(v)][renumber(u)] += 1;
    }
    // Entry (v, mask) counts the paths through `mask` and then v. Bit v of `mask`
    // is clear and is left out of the index, so each row is read sequentially.
    let row_length = (1 << k) / 2;
    let get_index = |v: usize, mask: usize| {
        v * row_length + (mask >> (v + 1) << v) + (mask & ((1 << v) - 1))
    };
    let mut dp = vec![0u32; k * row_length];
    let (full_mask, mut last_nodes) = ((1 << k) - 1, vec![(k + 1, 1)]);
    let count_extensions = |last_nodes: &[(usize, u64)], v: usize| {
        let row = &multiplicity[v];
        let terms = last_nodes.iter().map(|&(u, n)| n * u64::from(row[u % 32]));
        terms.sum::<u64>() % modulus
    };
    for mask in 0..full_mask {
        for v in iterate_bits(full_mask ^ mask) {
            dp[get_index(v, mask)] = count_extensions(&last_nodes, v) as u32;
        }
        last_nodes.clear();
        for u in iterate_bits(mask + 1) {
            last_nodes.push((u, dp[get_index(u, mask + 1)].into()));
        }
    }
    Ok(count_extensions(&last_nodes, k))
}

/// Yields the index of each set bit.
fn iterate_bits(mut mask: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
