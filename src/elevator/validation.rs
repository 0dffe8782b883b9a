//! Argument validation for the entry points.

use crate::{Error, Result, limits};

/// Validates both counts, and returns the number of stops in a plan: min(K, M).
pub fn validate_stop_count(floor_count: usize, stops: usize) -> Result<usize> {
    limits::FLOORS.check(floor_count)?;
    check_positive("riders.len()", floor_count)?;
    check_positive("stops", stops)?;
    Ok(stops.min(floor_count))
}

/// Rejects a `value` of 0 for the parameter `name`.
pub fn check_positive(name: &str, value: usize) -> Result<()> {
    if value == 0 {
        return Err(Error::invalid_argument(name, value, "must be at least 1"));
    }
    Ok(())
}

/// Rejects `riders` whose total cost could exceed [`limits::WALKING`], where
/// one rider costs at most `max_rider_cost`.
pub fn check_total_cost(
    riders: impl IntoIterator<Item = u64>,
    max_rider_cost: u128,
) -> Result<()> {
    let rider_count: u128 = riders.into_iter().map(u128::from).sum();
    limits::WALKING.check(rider_count.saturating_mul(max_rider_cost))
}

/// Validates a building with evenly spaced floors, and returns min(K, M).
pub fn check_building(riders: &[u64], stops: usize) -> Result<usize> {
    let stops = validate_stop_count(riders.len(), stops)?;
    check_total_cost(riders.iter().copied(), riders.len() as u128 - 1)?;
    Ok(stops)
}

/// Rejects `row_count` quadratic rows if they exceed [`limits::OFFERS`].
pub fn check_transition_count(
    floor_count: usize,
    row_count: usize,
) -> Result<()> {
    limits::OFFERS.check((floor_count as u128).pow(2) / 2 * row_count as u128)
}
