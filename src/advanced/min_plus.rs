//! Powers of a matrix in the (min, +) semiring.

use super::{check_edge, check_index, run_vectorized};
use crate::{Result, limits};

// ANCHOR: infinity
/// No walk. The sum of two entries cannot overflow.
pub(crate) const INF: u64 = u64::MAX / 2;
// ANCHOR_END: infinity

// ANCHOR: multiply_row
// USES: src/advanced/min_plus.rs:infinity
/// Returns the (min, +) product of a row and a square matrix.
pub(crate) fn multiply_row(row: &[u64], m: &[Vec<u64>]) -> Vec<u64> {
    let mut result = vec![INF; row.len()];
    for x in 0..row.len() {
        for (best, &weight) in result.iter_mut().zip(&m[x]) {
            *best = (*best).min(row[x] + weight);
        }
    }
    result
}
// ANCHOR_END: multiply_row

// ANCHOR: walk_by_squaring
// USES: src/advanced/min_plus.rs:multiply_row
/// Entry v is the minimum weight of a walk of k edges from `start` to v.
fn walk_by_squaring(
    mut m: Vec<Vec<u64>>,
    start: usize,
    mut k: u64,
) -> Vec<u64> {
    let mut dp = vec![INF; m.len()];
    dp[start] = 0;
    while k > 0 {
        if k % 2 == 1 {
            dp = multiply_row(&dp, &m);
        }
        let mut square = vec![];
        for row in &m {
            square.push(multiply_row(row, &m));
        }
        m = square;
        k /= 2;
    }
    dp
}
// ANCHOR_END: walk_by_squaring

/// Returns, for each node, the minimum weight of a walk of exactly `edge_count`
/// edges from `start`, if there is one. An edge is (from, to, weight).
///
/// # Errors
/// `start` or an endpoint is not in `0..node_count`, or the input exceeds
/// [`limits::MIN_PLUS_NODES`] or [`limits::WALK_WEIGHT`].
///
/// # Complexity
/// O(n³ log `edge_count`) time, O(n²) memory.
///
/// # Examples
/// ```
/// use recurrences::advanced::compute_min_walk_weights;
///
/// let weights = compute_min_walk_weights(2, &[(0, 1, 5), (1, 0, 1)], 0, 3);
/// assert_eq!(weights, Ok(vec![None, Some(11)]));
/// ```
#[doc(alias("min-plus matrix", "tropical semiring", "distance product"))]
pub fn compute_min_walk_weights(
    node_count: usize,
    edges: &[(usize, usize, u32)],
    start: usize,
    edge_count: u64,
) -> Result<Vec<Option<u64>>> {
    let matrix = build_min_weight_matrix(node_count, edges, start, edge_count)?;
    Ok(run_vectorized(
        #[inline(always)]
        || compute_min_walk_blocked(&matrix, start, edge_count),
    ))
}

/// Computes [`compute_min_walk_weights`] with the plain row products.
///
/// # Errors
/// As for [`compute_min_walk_weights`].
///
/// # Complexity
/// O(n³ log `edge_count`) time, O(n²) memory.
#[doc(alias = "min-plus matrix")]
pub fn compute_min_walk_weights_by_rows(
    node_count: usize,
    edges: &[(usize, usize, u32)],
    start: usize,
    edge_count: u64,
) -> Result<Vec<Option<u64>>> {
    let matrix = build_min_weight_matrix(node_count, edges, start, edge_count)?;
    let weights = walk_by_squaring(matrix, start, edge_count);
    Ok(weights.into_iter().map(|w| (w < INF).then_some(w)).collect())
}

/// `walk_by_squaring` with a block of minima kept in registers. Entries are
/// signed, since AVX2 has no unsigned comparison. The last row is the walk's.
#[inline(always)]
fn compute_min_walk_blocked(
    matrix: &[Vec<u64>],
    start: usize,
    mut k: u64,
) -> Vec<Option<u64>> {
    const BLOCK_WIDTH: usize = 20;
    const SIGNED_INF: i64 = i64::MAX / 2;
    let n = matrix.len();
    // `m[block][u]` holds one block of the columns of row u.
    let mut m =
        vec![vec![[SIGNED_INF; BLOCK_WIDTH]; n + 1]; n.div_ceil(BLOCK_WIDTH)];
    for (u, row) in matrix.iter().enumerate() {
        for (v, &weight) in row.iter().enumerate() {
            m[v / BLOCK_WIDTH][u][v % BLOCK_WIDTH] =
                SIGNED_INF.min(weight as i64);
        }
    }
    m[start / BLOCK_WIDTH][n][start % BLOCK_WIDTH] = 0;
    while k > 0 {
        let mut product = m.clone();
        for u in 0..n + (k % 2) as usize {
            let row: Vec<_> = m.iter().map(|block| block[u]).collect();
            for (output, block) in product.iter_mut().zip(&m) {
                let mut best = [SIGNED_INF; BLOCK_WIDTH];
                for (&first, second) in
                    row.as_flattened().iter().zip(&block[..n])
                {
                    for lane in 0..BLOCK_WIDTH {
                        best[lane] = best[lane].min(first + second[lane]);
                    }
                }
                output[u] = best;
            }
        }
        (m, k) = (product, k / 2);
    }
    let weights = m.iter().flat_map(|block| block[n]).take(n);
    weights.map(|w| (w < SIGNED_INF).then_some(w as u64)).collect()
}

/// Checks the arguments, and returns the lightest edge between each two nodes.
fn build_min_weight_matrix(
    node_count: usize,
    edges: &[(usize, usize, u32)],
    start: usize,
    edge_count: u64,
) -> Result<Vec<Vec<u64>>> {
    limits::MIN_PLUS_NODES.check(node_count)?;
    check_index("start", start, node_count)?;
    let mut matrix = vec![vec![INF; node_count]; node_count];
    for (i, &(u, v, weight)) in edges.iter().enumerate() {
        check_edge(i, u, v, node_count)?;
        limits::WALK_WEIGHT
            .check(u128::from(edge_count) * u128::from(weight))?;
        matrix[u][v] = matrix[u][v].min(weight.into());
    }
    Ok(matrix)
}
