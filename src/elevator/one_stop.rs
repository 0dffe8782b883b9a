use super::{brute::compute_cost, stops::Plan, validation::check_building};
use crate::Result;

/// Finds the weighted median: the lowest optimal single stop.
///
/// # Errors
/// Those of [`crate::elevator::plan`].
///
/// # Complexity
/// O(M) time, O(1) memory.
///
/// # Examples
/// ```
/// let plan = recurrences::elevator::one_stop(&[1, 0, 0, 2]).unwrap();
/// assert_eq!((plan.stops, plan.cost), (vec![4], 3));
/// ```
#[doc(alias = "weighted median")]
pub fn one_stop(riders: &[u64]) -> Result<Plan> {
    check_building(riders, 1)?;
    let stops = vec![find_weighted_median(riders)];
    Ok(Plan { cost: compute_cost(riders, &stops), stops })
}

// ANCHOR: median
/// Returns the lowest floor with at least half of the riders at or below it.
fn find_weighted_median(riders: &[u64]) -> usize {
    let rider_count: u64 = riders.iter().sum();
    let (mut s, mut at_or_below) = (1, riders[0]);
    while at_or_below < rider_count - at_or_below {
        at_or_below += riders[s]; // riders[s] is floor s + 1
        s += 1;
    }
    s
}
// ANCHOR_END: median
