//! Counting DP whose state includes the last choice.

use super::count::{Algorithm, Count, Method, compute_log2_of_power};
use super::term::term;
use super::vectorized::{
    MAX_I32_MODULUS, count_bounded_step_arrays_vectorized,
};
use crate::Error;

/// Counts the arrays over `1..=max_value` that match `given` and whose adjacent
/// elements differ by at most 1. A 0 in `given` matches any value.
///
/// # Errors
/// The [`Count`] returns an error if `given` is empty, `max_value` is 0, or an
/// element exceeds `max_value`.
///
/// # Complexity
/// [`Method::Table`] and [`Method::Slices`] are O(n × `max_value`).
#[doc(alias("array description"))]
pub fn gentle_arrays(given: &[usize], max_value: usize) -> Count<'_> {
    Count::try_new(|| {
        if given.is_empty() {
            return Err(Error::invalid_argument(
                "given",
                "[]",
                "must not be empty",
            ));
        }
        if max_value == 0 {
            return Err(Error::invalid_argument(
                "max_value",
                0,
                "must be at least 1",
            ));
        }
        if let Some(i) = given.iter().position(|&x| x > max_value) {
            return Err(Error::invalid_argument(
                format!("given[{i}]"),
                given[i],
                format!("must be at most max_value = {max_value}"),
            ));
        }
        let (n, m) = (given.len() as f64, max_value as f64 + 2.0);
        let algorithms = vec![
            Algorithm::new(Method::Table, (2.0 * n * m, 2.0 * m), move |p| {
                count_arrays(given, max_value, p)
            }),
            Algorithm::new(Method::Slices, (n * m, m), move |p| {
                count_bounded_step_arrays_vectorized(given, max_value, p)
            })
            .with_max_modulus(MAX_I32_MODULUS),
        ];
        let bits = compute_log2_of_power(1.0, max_value)
            + compute_log2_of_power(n, max_value.min(3));
        Ok(Count::new(move || bits, algorithms))
    })
}

/// Counts the tilings of a 2 by `height` tower with integer rectangles.
///
/// # Complexity
/// [`Method::Table`] is O(`height`), and the methods of [`term`] are O(log
/// `height`).
#[doc(alias("counting towers"))]
pub fn towers(height: u64) -> Count<'static> {
    let cost = (4.0 * height as f64, 2.0);
    let table = move |p| if height == 0 { 1 } else { count_towers(height, p) };
    term(&[6, -7, 0], &[1, 2, 8], height).with_algorithm(Algorithm::new(
        Method::Table,
        cost,
        table,
    ))
}

// ANCHOR: count_arrays
/// Values run from 1 to m, and a 0 in `given` is a blank.
pub(crate) fn count_arrays(given: &[usize], m: usize, p: u64) -> u64 {
    // Entries 0 and m + 1 stay zero, so the borders need no special case.
    let mut dp = vec![0; m + 2];
    for (i, &x) in given.iter().enumerate() {
        let mut next = vec![0; m + 2];
        for v in 1..=m {
            if x == 0 || x == v {
                let sum = dp[v - 1] + dp[v] + dp[v + 1];
                next[v] = if i == 0 { 1 } else { sum % p };
            }
        }
        dp = next;
    }
    dp.iter().sum::<u64>() % p
}
// ANCHOR_END: count_arrays

// ANCHOR: count_towers
fn count_towers(height: u64, p: u64) -> u64 {
    let (mut wide, mut split) = (1, 1);
    for _ in 1..height {
        (wide, split) = ((2 * wide + split) % p, (wide + 4 * split) % p);
    }
    (wide + split) % p
}
// ANCHOR_END: count_towers
