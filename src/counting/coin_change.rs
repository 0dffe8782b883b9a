//! Coin change: compositions, partitions and subset sums.

use super::bostan_mori::{estimate_cost, extract_coefficient};
use super::count::{Algorithm, Count, Method, compute_log2_of_power};
use super::fast_compositions::count_compositions_meet_in_middle;
use super::fast_partitions::{
    count_partitions_by_halving, count_partitions_vectorized,
    estimate_halving_cost,
};
use super::vectorized::{MAX_I32_MODULUS, count_subsets_vectorized};
use crate::{Error, Result};

/// Counts the compositions of `total` into `values`: ordered coin change.
///
/// Each value may be used any number of times. A duplicate is a distinct kind
/// of coin.
///
/// # Errors
/// The [`Count`] returns an error if a value is 0.
///
/// # Complexity
/// For k values with maximum d, [`Method::Table`] and [`Method::Slices`] are
/// O(k·total), and [`Method::Halving`] is O(d log d log total).
#[doc(alias("compositions", "coin combinations"))]
pub fn orders(values: &[usize], total: u64) -> Count<'static> {
    Count::try_new(|| {
        let values = collect_usable_coin_values(values, total)?;
        let mut algorithms = list_table_algorithms(
            &values,
            total,
            count_compositions,
            count_compositions_meet_in_middle,
        );
        let d = values.iter().copied().max().unwrap_or(0);
        let picks = total / values.iter().min().map_or(1, |&v| v as u64);
        let bits = compute_log2_of_power(picks as f64, values.len());
        let mut cost = estimate_cost(d, total);
        // Where the vectorized table is within the limit, compare by time: one
        // of its steps is about 25 times cheaper than a large transform's.
        let table_steps = total.saturating_mul(values.len() as u64);
        if d > 1000 && crate::limits::COUNT_STEPS.check(table_steps).is_ok() {
            cost.0 *= 25.0;
        }
        algorithms.push(Algorithm::new(Method::Halving, cost, move |p| {
            let mut q = vec![0; d + 1];
            q[0] = 1;
            for &v in &values {
                q[v] = (q[v] + p - 1) % p;
            }
            // The generating function is 1 / q.
            extract_coefficient(vec![1], q, total, p)
        }));
        Ok(Count::new(move || bits, algorithms))
    })
}

/// Counts the partitions of `total` into `values`: unordered coin change.
///
/// The values are as for [`orders`].
///
/// # Errors
/// The [`Count`] returns an error if a value is 0.
///
/// # Complexity
/// For k values with sum s, [`Method::Table`] and [`Method::Slices`] are
/// O(k·total), and [`Method::Halving`] is O(k·s log total).
#[doc(alias("partitions", "coin change"))]
pub fn handfuls(values: &[usize], total: u64) -> Count<'static> {
    Count::try_new(|| {
        let values = collect_usable_coin_values(values, total)?;
        let mut algorithms = list_table_algorithms(
            &values,
            total,
            count_partitions,
            count_partitions_vectorized,
        );
        let (cost, coins) =
            (estimate_halving_cost(&values, total), values.clone());
        let run = move |p| count_partitions_by_halving(&coins, total, p);
        algorithms.push(Algorithm::new(Method::Halving, cost, run));
        let copies = move |&v: &usize| ((total / v as u64) as f64 + 1.0).log2();
        Ok(Count::new(move || values.iter().map(copies).sum(), algorithms))
    })
}

/// Counts the subsets of `values` that sum to `total`.
///
/// A duplicate is a distinct element.
///
/// # Errors
/// The [`Count`] returns an error if a value is 0.
///
/// # Complexity
/// For k values, [`Method::Table`] and [`Method::Slices`] are O(k·total).
#[doc(alias("subset sum"))]
pub fn subsets(values: &[usize], total: u64) -> Count<'static> {
    Count::try_new(|| {
        let values = collect_usable_coin_values(values, total)?;
        let algorithms = list_table_algorithms(
            &values,
            total,
            count_subsets,
            count_subsets_vectorized,
        );
        Ok(Count::new(move || values.len() as f64, algorithms))
    })
}

fn collect_usable_coin_values(
    values: &[usize],
    total: u64,
) -> Result<Vec<usize>> {
    if let Some(i) = values.iter().position(|&v| v == 0) {
        return Err(Error::invalid_argument(
            format!("values[{i}]"),
            0,
            "must be at least 1",
        ));
    }
    Ok(values.iter().copied().filter(|&v| v as u64 <= total).collect())
}

type Table = fn(&[usize], usize, u64) -> u64;

fn list_table_algorithms(
    values: &[usize],
    total: u64,
    plain: Table,
    tuned: Table,
) -> Vec<Algorithm<'static>> {
    let entries = total as f64 + 1.0;
    let algorithm = |method, table: Table, weight: f64| {
        let steps = weight * entries * (values.len() + 1) as f64;
        let values = values.to_vec();
        let run = move |p| table(&values, total as usize, p);
        Algorithm::new(method, (steps, entries), run)
    };
    vec![
        algorithm(Method::Table, plain, 2.0),
        algorithm(Method::Slices, tuned, 0.5).with_max_modulus(MAX_I32_MODULUS),
    ]
}

// ANCHOR: count_compositions
pub(crate) fn count_compositions(
    values: &[usize],
    total: usize,
    p: u64,
) -> u64 {
    let mut dp = vec![0; total + 1];
    dp[0] = 1;
    for n in 1..=total {
        for &v in values {
            if v <= n {
                dp[n] = (dp[n] + dp[n - v]) % p;
            }
        }
    }
    dp[total]
}
// ANCHOR_END: count_compositions

// ANCHOR: count_partitions
pub(crate) fn count_partitions(values: &[usize], total: usize, p: u64) -> u64 {
    let mut dp = vec![0; total + 1];
    dp[0] = 1;
    for &v in values {
        for n in v..=total {
            dp[n] = (dp[n] + dp[n - v]) % p;
        }
    }
    dp[total]
}
// ANCHOR_END: count_partitions

// ANCHOR: count_subsets
pub(crate) fn count_subsets(values: &[usize], total: usize, p: u64) -> u64 {
    let mut dp = vec![0; total + 1];
    dp[0] = 1;
    for &v in values {
        for n in (v..=total).rev() {
            dp[n] = (dp[n] + dp[n - v]) % p;
        }
    }
    dp[total]
}
// ANCHOR_END: count_subsets
