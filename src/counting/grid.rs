//! Grid paths that step right or down, from one corner to the opposite one.

use std::collections::BTreeSet;

use super::count::{Algorithm, Count, Method, compute_log2_of_power};
use super::modular::inv_mod;
use crate::{Error, Result};

/// Counts the grid paths from the top left to the bottom right over `free`
/// cells.
///
/// # Errors
/// The [`Count`] returns an error if the grid is empty or its rows differ in
/// length.
///
/// # Complexity
/// [`Method::Table`] is O(rows × columns).
#[doc(alias("grid paths", "lattice paths", "unique paths"))]
pub fn routes(free: &[Vec<bool>]) -> Count<'_> {
    Count::try_new(|| {
        let width = free.first().map_or(0, Vec::len);
        if let Some(i) = free.iter().position(|row| row.len() != width) {
            return Err(Error::invalid_argument(
                format!("free[{i}].len()"),
                free[i].len(),
                format!("must equal free[0].len() = {width}"),
            ));
        }
        let bits = bound_path_bits(free.len(), width)?;
        let cost = (free.len() as f64 * width as f64, width as f64);
        let algorithm =
            Algorithm::new(Method::Table, cost, |p| count_grid_paths(free, p));
        Ok(Count::new(move || bits, vec![algorithm]))
    })
}

/// Counts the grid paths that avoid a few `blocked` cells in a large grid.
///
/// A cell is (row, column), from 0, and duplicates are ignored. With no blocked
/// cells, the count is a binomial coefficient.
///
/// # Errors
/// The [`Count`] returns an error if the grid is empty or a blocked cell is
/// outside it.
///
/// # Complexity
/// [`Method::Binomials`] is O(rows + columns + k²) for k blocked cells.
/// [`Method::Table`] is O(rows × columns), and accepts any modulus.
#[doc(alias("binomial coefficient", "nCr", "inclusion-exclusion"))]
pub fn routes_around(
    rows: usize,
    columns: usize,
    blocked: &[(usize, usize)],
) -> Count<'static> {
    Count::try_new(|| {
        let bits = bound_path_bits(rows, columns)?;
        let is_outside = |&(i, j): &Cell| i >= rows || j >= columns;
        if let Some(k) = blocked.iter().position(is_outside) {
            return Err(Error::invalid_argument(
                format!("blocked[{k}]"),
                format!("{:?}", blocked[k]),
                format!("must be inside the {rows} by {columns} grid"),
            ));
        }
        let (goal, k) = ((rows - 1, columns - 1), blocked.len() as f64);
        let (area, length) =
            (rows as f64 * columns as f64, goal.0 as f64 + goal.1 as f64);
        let [table_cells, binomial_cells] = [(); 2].map(|()| blocked.to_vec());
        let cost = (area, rows.min(columns) as f64);
        let run = move |p| count_paths_sparse(goal, &table_cells, p);
        let table = Algorithm::new(Method::Table, cost, run);
        let cost = (4.0 * length + 2.0 * k * k, 2.0 * length);
        let run = move |p| count_paths_avoiding(goal, &binomial_cells, p);
        let binomials = Algorithm::new(Method::Binomials, cost, run)
            .with_prime_above(length as u64);
        Ok(Count::new(move || bits, vec![table, binomials]))
    })
}

/// Runs the grid DP without storing the grid, in a row along its shorter side.
fn count_paths_sparse(goal: Cell, blocked: &[Cell], p: u64) -> u64 {
    let orient = |&(i, j): &Cell| if goal.0 < goal.1 { (j, i) } else { (i, j) };
    let blocked: BTreeSet<Cell> = blocked.iter().map(orient).collect();
    let mut blocked = blocked.into_iter().peekable();
    let (last_row, last_column) = orient(&goal);
    let mut dp = vec![0; last_column + 1];
    dp[0] = 1;
    for i in 0..=last_row {
        for j in 0..=last_column {
            if blocked.next_if_eq(&(i, j)).is_some() {
                dp[j] = 0;
            } else if j > 0 {
                dp[j] = (dp[j] + dp[j - 1]) % p;
            }
        }
    }
    dp[last_column]
}

/// Bounds the bit length of the number of paths. A path is determined by each
/// of its steps, or by the positions of its steps along the shorter side.
fn bound_path_bits(rows: usize, columns: usize) -> Result<f64> {
    if rows == 0 || columns == 0 {
        let size = format!("({rows}, {columns})");
        return Err(Error::invalid_argument(
            "(rows, columns)",
            size,
            "must both be at least 1",
        ));
    }
    let (short_side, long_side) = (rows.min(columns) - 1, rows.max(columns));
    Ok(compute_log2_of_power(short_side as f64, long_side)
        .min(short_side as f64 + long_side as f64))
}

// ANCHOR: count_grid_paths
pub(crate) fn count_grid_paths(free: &[Vec<bool>], p: u64) -> u64 {
    let width = free[0].len();
    // dp[j] holds R(i - 1, j) until row i overwrites it with R(i, j).
    let mut dp = vec![0; width];
    dp[0] = 1;
    for row in free {
        for j in 0..width {
            if !row[j] {
                dp[j] = 0;
            } else if j > 0 {
                dp[j] = (dp[j] + dp[j - 1]) % p;
            }
        }
    }
    dp[width - 1]
}
// ANCHOR_END: count_grid_paths

// ANCHOR: compute_factorials
// USES: src/counting/modular.rs:pow_mod
/// Returns the factorials of 0..=n and their inverses, modulo a prime p > n.
pub(super) fn compute_factorials(n: usize, p: u64) -> (Vec<u64>, Vec<u64>) {
    let mut fact = vec![1; n + 1];
    for i in 1..=n {
        fact[i] = fact[i - 1] * i as u64 % p;
    }
    let mut inv_fact = vec![inv_mod(fact[n], p); n + 1];
    for i in (1..=n).rev() {
        inv_fact[i - 1] = inv_fact[i] * i as u64 % p;
    }
    (fact, inv_fact)
}
// ANCHOR_END: compute_factorials

// ANCHOR: count_paths_avoiding
// USES: src/counting/grid.rs:compute_factorials
type Cell = (usize, usize);

fn count_paths_avoiding(goal: Cell, blocked: &[Cell], p: u64) -> u64 {
    let (fact, inv_fact) = compute_factorials(goal.0 + goal.1, p);
    let paths =
        |i: usize, j: usize| fact[i + j] * inv_fact[i] % p * inv_fact[j] % p;
    let mut cells = blocked.to_vec();
    cells.sort();
    cells.dedup();
    cells.push(goal);
    let mut dp: Vec<u64> = Vec::new();
    for (k, &(i, j)) in cells.iter().enumerate() {
        let mut count = paths(i, j);
        for b in 0..k {
            let (from_i, from_j) = cells[b];
            if from_j <= j {
                count =
                    (count + (p - dp[b]) * paths(i - from_i, j - from_j)) % p;
            }
        }
        dp.push(count);
    }
    dp[cells.len() - 1]
}
// ANCHOR_END: count_paths_avoiding
