//! Brute force over every set of stops.

use super::{stops::Plan, validation::check_building};
use crate::{Result, limits};

/// Finds an optimal plan by brute force.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`limits::BRUTE_FLOORS`].
///
/// # Complexity
/// O(2ᴹ M K) time, O(M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    let k = check_building(riders, stops)?;
    limits::BRUTE_FLOORS.check(riders.len())?;
    let (cost, stops) = solve_brute_force(riders, k);
    Ok(Plan { stops, cost })
}

/// Evaluates a plan by the problem's rules.
///
/// # Panics
/// If `stops` is empty and `riders` is not.
///
/// # Complexity
/// O(M K) time.
///
/// # Details
// ANCHOR: brute
/// Returns the floors walked when everyone uses the nearest of `stops`.
pub fn compute_cost(riders: &[u64], stops: &[usize]) -> u64 {
    let mut total = 0;
    for x in 1..=riders.len() {
        let distance = stops.iter().map(|s| s.abs_diff(x)).min();
        total += riders[x - 1] * distance.expect("stops is empty") as u64;
    }
    total
}

/// Returns the minimum cost of k stops, and stops that achieve it.
fn solve_brute_force(riders: &[u64], k: usize) -> (u64, Vec<usize>) {
    let m = riders.len();
    let mut best = (u64::MAX, Vec::new());
    for mask in 0u32..1 << m {
        if mask.count_ones() as usize == k {
            // Bit x - 1 of `mask` says whether floor x is a stop.
            let stops: Vec<usize> =
                (1..=m).filter(|x| (mask >> (x - 1) & 1) == 1).collect();
            let total = compute_cost(riders, &stops);
            if total < best.0 {
                best = (total, stops);
            }
        }
    }
    best
}
// ANCHOR_END: brute
