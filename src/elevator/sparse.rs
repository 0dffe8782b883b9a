use super::fastest::compute_optimal_stop_plan;
use super::road::{Rates, Road, Site};
use super::validation::{
    check_positive, check_total_cost, validate_stop_count,
};
use crate::Result;

/// A choice of stops among sparse positions, with its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Distinct positions, ascending, from among those given.
    pub stops: Vec<i64>,
    /// The total cost of walking.
    pub cost: u64,
}

/// Solves the post office problem: weighted k-medians at arbitrary positions.
///
/// `points` holds (position, riders) pairs in any order. Each rider uses the
/// stop that is cheapest at `rates`. Equal positions are merged, so the result
/// may have fewer than `stops` stops.
///
/// # Errors
/// Those of [`crate::elevator::plan`], with `points` for `riders`.
///
/// # Complexity
/// That of [`crate::elevator::plan`], plus one sort.
///
/// # Examples
/// ```
/// use recurrences::elevator::{plan_at, Rates};
///
/// let points = [(40, 1), (-7, 3), (0, 1), (40, 1)];
/// let best = plan_at(&points, 2, Rates::EQUAL).unwrap();
/// assert_eq!((best.stops, best.cost), (vec![-7, 40], 7));
/// ```
#[doc(alias("post office", "k-medians"))]
pub fn plan_at(
    points: &[(i64, u64)],
    stops: usize,
    rates: Rates,
) -> Result<Placement> {
    check_positive("points.len()", points.len())?;
    validate_stop_count(points.len(), stops)?;
    let (origin, end) = (points.iter().map(|point| point.0))
        .fold((i64::MAX, i64::MIN), |(low, high), x| (low.min(x), high.max(x)));
    let rate = rates.up.max(rates.down);
    let max_rider_cost = end.abs_diff(origin) as u128 * rate as u128;
    check_total_cost(points.iter().map(|point| point.1), max_rider_cost)?;

    // If walking is free, ignore the riders, whose sum might overflow.
    let weight = |riders| if max_rider_cost == 0 { 0 } else { riders };
    let weighted = points.iter().map(|&(x, riders)| (x, weight(riders)));
    let site = |(x, riders): (i64, u64)| Site { x: x.abs_diff(origin), riders };
    let sites = merge_equal_positions(weighted.collect())
        .into_iter()
        .map(site)
        .collect();
    let road = Road { sites, rates };
    let plan = compute_optimal_stop_plan(&road, stops.min(road.sites.len()));
    let position = |s: usize| origin.wrapping_add_unsigned(road.sites[s - 1].x);
    let stops = plan.stops.into_iter().map(position).collect();
    Ok(Placement { stops, cost: plan.cost })
}

/// Sorts pairs of (position, riders), and merges those at one position.
fn merge_equal_positions(mut points: Vec<(i64, u64)>) -> Vec<(i64, u64)> {
    points.sort_unstable_by_key(|point| point.0);
    points.dedup_by(|point, kept| {
        let is_duplicate = point.0 == kept.0;
        kept.1 += if is_duplicate { point.1 } else { 0 };
        is_duplicate
    });
    points
}
