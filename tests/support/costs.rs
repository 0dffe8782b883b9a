//! Seeded costs for `cut`, for tests and benchmarks alike.

use crate::buildings::generate_rider_counts;

pub const DISTRIBUTIONS: [&str; 2] = ["random", "clustered"];

fn compute_prefix_sums(items: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let mut sums = vec![0];
    for item in items {
        sums.push(sums[sums.len() - 1] + item);
    }
    sums
}

/// A segment costs the square of its sum.
pub fn create_squared_sum_cost(
    distribution: &str,
    n: usize,
    seed: u64,
) -> impl Fn(usize, usize) -> i64 + use<> {
    let sums = compute_prefix_sums(
        generate_rider_counts(distribution, n, seed)
            .into_iter()
            .map(|a| 1 + a as i64),
    );
    move |p, i| (sums[i] - sums[p]).pow(2)
}

/// A segment of sorted points costs their squared distances from its mean. It is
/// rounded, so it may break the quadrangle inequality by a unit or two.
pub fn create_k_means_cost(
    distribution: &str,
    n: usize,
    seed: u64,
) -> impl Fn(usize, usize) -> i64 + use<> {
    let steps = generate_rider_counts(distribution, n, seed)
        .into_iter()
        .map(|a| a as i64);
    let xs = compute_prefix_sums(steps);
    // Within ±50,000, every sum of squares is exact as a float.
    let xs = xs[1..].iter().map(|x| x * 100_000 / xs[n].max(1) - 50_000);
    let squares = compute_prefix_sums(xs.clone().map(|x| x * x));
    let sums = compute_prefix_sums(xs);
    move |p, i| {
        let sum = (sums[i] - sums[p]) as f64;
        squares[i] - squares[p] - (sum * sum / (i - p) as f64) as i64
    }
}
