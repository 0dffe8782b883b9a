//! The default algorithm: the tuned relaxed DP under an interpolation search.

use super::partition::Pieces;
use super::road::{Rates, Road};
use super::{
    envelope::solve_penalized, interpolation::search_by_interpolation,
};
use super::{stops::Plan, validation::validate_stop_count};
use crate::Result;

/// Solves weighted k-medians on a line: the optimal min(K, M) elevator stops.
///
/// `riders[0]` is floor 1, and `stops` is K. The result is exact.
///
/// # Errors
/// [`crate::Error::InvalidArgument`] if `riders` is empty or `stops` is 0, and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::FLOORS`] or
/// [`crate::limits::WALKING`].
///
/// # Complexity
/// O(M log MC) time, usually a few runs of O(M), and O(M) memory. C is the cost
/// of a single stop at floor 1.
///
/// # Examples
/// ```
/// let plan = recurrences::elevator::plan(&[2, 7, 1, 4, 6, 4], 2).unwrap();
/// assert_eq!((plan.stops, plan.cost), (vec![2, 5], 11));
/// ```
#[doc(alias("k-medians", "post office", "facility location"))]
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    let stops = validate_stop_count(riders.len(), stops)?;
    Ok(compute_optimal_stop_plan(&Road::of_floors(riders)?, stops))
}

/// Returns an optimal plan for `road`, for `1 <= stops <= M`.
pub(super) fn compute_optimal_stop_plan(road: &Road, stops: usize) -> Plan {
    let (m, max_penalty) = (road.sites.len(), i128::from(road.ceiling()));
    let solve = |penalty: i128| {
        solve_penalized(road, penalty.clamp(0, max_penalty) as u64)
            .into_partition(m)
    };
    // With this total for no stops, the first stop saves more than any other.
    let no_stops = Pieces { ends: vec![m + 1], total: 2 * max_penalty + 1 };
    let guess = guess_penalty(road, stops, max_penalty);
    Plan::from_partition(search_by_interpolation(
        stops + 1,
        no_stops,
        Plan::build_finest_partition(m),
        guess,
        solve,
    ))
}

/// Estimates the saving of stop K, to start the search.
///
/// With uniform riders, K stops cost about `max_penalty` / 2K, so the last
/// saves `max_penalty` / 2K². Otherwise assume uniformity within each of 8K
/// blocks. With r riders, width w and j stops, a block's last stop saves about
/// rw / 4j². Setting that to the penalty in every block, with the j summing to
/// K, gives (Σ √(rw) / 2K)².
fn guess_penalty(road: &Road, stops: usize, max_penalty: i128) -> i128 {
    let uniform_guess = max_penalty / 2 / (stops as i128).pow(2);
    if !(3..=50).contains(&stops) || road.sites.len() < 800 * stops {
        return uniform_guess; // blocks would show only noise, or save no run
    }
    let (mut root_sum, mut from) = (0.0, 0);
    for block in road.sites.chunks(road.sites.len().div_ceil(8 * stops)) {
        let riders: u64 = block.iter().map(|site| site.riders).sum();
        let to = block[block.len() - 1].x;
        root_sum += (riders as f64 * (to - from) as f64).sqrt();
        from = to;
    }
    // A gap of width w costs each of its riders `rate * w` on average.
    let Rates { up, down } = road.rates;
    let rate = 0.5 / (1.0 / up as f64 + 1.0 / down as f64);
    let block_guess = (rate * (root_sum / stops as f64).powi(2)) as i128;
    if 3 * uniform_guess < 5 * block_guess
        && 3 * block_guess < 5 * uniform_guess
    {
        return uniform_guess;
    }
    block_guess
}

#[test]
fn guess_penalty_is_close_on_uniform_and_clustered_riders() {
    for densities in [[7; 5], [1, 900, 3, 20, 0]] {
        let riders = Vec::from_iter((0..20_000).map(|x| densities[x / 4000]));
        let road = Road::of_floors(&riders).unwrap();
        let guess = guess_penalty(&road, 10, road.ceiling().into());
        assert!(
            solve_penalized(&road, guess as u64).stops.len().abs_diff(10) <= 1
        );
    }
}
