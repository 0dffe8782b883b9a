//! Input readers and an output checker that several elevator problems share.

use recurrences::elevator::{self, Placement, Plan, Rates};

use crate::problems::prelude::*;

pub const GREEDY_FAILS: &str =
    "the best single stop may not be among the best two";
pub const TIED_SAVINGS: &str = "no penalty gives exactly this many stops";
pub const MEDIAN_NOT_MEAN: &str = "the best stop is the median, not the mean";

/// Positions, each with its riders.
pub type Points = Vec<(i64, u64)>;

pub fn read_stop_count(input: &mut InputReader, min: u64) -> Result<usize> {
    let limit = Limit { most: usize::MAX as u64, what: "stops" };
    input.read_bounded_usize("the number of stops", min, limit)
}

pub fn read_floor_weights_and_stop_count(
    input: &mut InputReader,
) -> Result<(Vec<u64>, usize)> {
    let m =
        input.read_bounded_usize("the number of floors", 1, limits::FLOORS)?;
    let k = read_stop_count(input, 1)?;
    let riders =
        input.read_list(m, |input| input.read_u64("a floor's riders"))?;
    input.expect_end_of_input()?;
    Ok((riders, k))
}

pub fn read_and_solve_elevator_stops(input: &mut InputReader) -> Result<Plan> {
    let (riders, k) = read_floor_weights_and_stop_count(input)?;
    Ok(elevator::plan(&riders, k)?)
}

pub fn read_k_median_instance(
    input: &mut InputReader,
) -> Result<(Points, usize)> {
    let n = input.read_bounded_usize(
        "the number of villages",
        1,
        limits::FLOORS,
    )?;
    let k = read_stop_count(input, 1)?;
    let points =
        input.read_list(n, |input| Ok((input.read_i64("a position")?, 1)))?;
    input.expect_end_of_input()?;
    Ok((points, k))
}

pub fn read_and_solve_k_median(input: &mut InputReader) -> Result<Placement> {
    let (points, k) = read_k_median_instance(input)?;
    Ok(elevator::plan_at(&points, k, Rates::EQUAL)?)
}

/// Reads `n` positions, each above the last.
pub fn read_increasing_positions(
    input: &mut InputReader,
    n: usize,
) -> Result<Vec<i64>> {
    let mut previous = None;
    input.read_list(n, |input| {
        let x = input.read_i64("a position")?;
        match previous.replace(x) {
            Some(last) if last >= x => Err(input.add_line_number_to_error(
                format!("expected a position above {last}, found {x}"),
            )),
            _ => Ok(x),
        }
    })
}

/// Accepts any optimal set of stops among `points`.
pub fn check_stops_are_optimal(
    mut points: Points,
    k: usize,
    expected: &str,
    actual: &str,
) -> Result<()> {
    points.sort_unstable();
    let best = OutputReader::new(expected).read_number("the total")?;
    let mut output = OutputReader::new(actual);
    output.expect_optimal_value("the total", best)?;
    let k = k.min(points.chunk_by(|a, b| a.0 == b.0).count());
    let mut stops = Vec::new();
    for number in 1..=k {
        let stop = output.read_number("a stop");
        let stop = stop.with_context(|| format!("stop {number} of {k}"))?;
        ensure!(
            points.binary_search_by_key(&stop, |point| point.0).is_ok(),
            "{stop} is not a position in the input"
        );
        ensure!(
            stops.last() < Some(&stop),
            "the stops must be distinct and ascend"
        );
        stops.push(stop);
    }
    let compute_cost = |&(x, riders): &(i64, u64)| {
        let above = stops.partition_point(|&stop| stop < x);
        let around = &stops[above.saturating_sub(1)..k.min(above + 1)];
        riders * around.iter().map(|stop| stop.abs_diff(x)).min().unwrap_or(0)
    };
    let total: u64 = points.iter().map(compute_cost).sum();
    ensure!(
        total == best as u64,
        "those stops give a total of {total}, not {best}"
    );
    output.expect_end_of_output()
}
