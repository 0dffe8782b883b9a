//! Plans and partitions, with each rider's walk.

use super::{read_rider_counts, read_stop_count};
use crate::elevator::{self, Building, Rates, brute::compute_cost};
use crate::figures::svg::make_linear_scale;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas};

/// Returns the x of each point: to scale, unless that would crowd the labels.
fn lay_out_points(svg: &mut Svg, points: &[(i64, u64)]) -> Vec<f64> {
    const WIDTH: f64 = 318.0;
    const MIN_SPACING: f64 = 21.0;
    let first = points[0].0;
    let span = (points[points.len() - 1].0 - first) as f64;
    let is_crowded = |pair: &[(i64, u64)]| {
        (pair[1].0 - pair[0].0) as f64 * WIDTH / span < MIN_SPACING
    };
    let mut step = 0.0;
    if points.windows(2).any(is_crowded) {
        svg.add_footnote(
            "Close villages are drawn apart, so this is not to scale.",
        );
        step = MIN_SPACING;
    }
    let rest = WIDTH - step * (points.len() - 1) as f64;
    let scale = make_linear_scale((0.0, span), (60.0, 60.0 + rest));
    let at = |(index, point): (usize, &(i64, u64))| {
        scale((point.0 - first) as f64) + step * index as f64
    };
    points.iter().enumerate().map(at).collect()
}

/// Draws every point, and an arrow to each one that `is_shown`, from its stop.
fn draw_stop_assignments(
    svg: &mut Svg,
    points: &[(i64, u64)],
    stops: &[i64],
    rates: Rates,
    is_shown: impl Fn(i64) -> bool,
) {
    let xs = lay_out_points(svg, points);
    let max_riders =
        points.iter().fold(1, |max_riders, point| point.1.max(max_riders));
    let height = make_linear_scale((0.0, max_riders as f64), (80.0, 24.0));
    svg.draw_text((8.0, 70.0), "riders", "note left");
    svg.draw_polyline([(50.0, 80.0), (390.0, 80.0)], "plain");
    for (&(point, riders), &x) in points.iter().zip(&xs) {
        let cost = |&s: &i64| {
            point.abs_diff(s) * if s < point { rates.up } else { rates.down }
        };
        let from = stops.iter().copied().min_by_key(cost).unwrap_or(point);
        svg.draw_bar((x, 18.0), (80.0, height(riders as f64)), riders, "plain");
        if from == point {
            svg.draw_circle((x, 96.0), 10.5, "now");
        } else if riders > 0 && is_shown(point) {
            let start = xs[points.partition_point(|point| point.0 < from)];
            let class = if from < point { "a" } else { "b" };
            svg.draw_arc(
                start,
                x,
                108.0,
                11.0 + (start - x).abs() / 10.0,
                class,
            );
        }
        svg.draw_fitted_text((x, 96.0), 19.0, point);
    }
    svg.reserve_height(145.0);
}

fn draw_floors(
    svg: &mut Svg,
    riders: &[u64],
    stops: &[usize],
    is_shown: impl Fn(i64) -> bool,
) {
    let points: Vec<_> = (1..).zip(riders.iter().copied()).collect();
    let stops: Vec<_> = stops.iter().map(|&s| s as i64).collect();
    svg.draw_text((8.0, 96.0), "floor", "note left");
    draw_stop_assignments(svg, &points, &stops, Rates::EQUAL, is_shown);
}

fn format_plan_summary(stops: String, cost: u64) -> RenderResult<String> {
    Ok(format!("Stop at {stops}. The walking totals {cost}."))
}

pub fn draw_optimal_stop_plan(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 16)?;
    let k = read_stop_count(inputs, svg, 16, riders.len())?;
    let plan = elevator::plan(&riders, k)?;
    draw_floors(svg, &riders, &plan.stops, |_| true);
    format_plan_summary(join_with_commas(plan.stops), plan.cost)
}

pub fn draw_single_stop_cost(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 16)?;
    let s = inputs.read_slider("Stop", 1..=riders.len())?;
    draw_floors(svg, &riders, &[s], |_| true);
    let [below, above] =
        [&riders[..s], &riders[s..]].map(|a| a.iter().sum::<u64>());
    let total = compute_cost(&riders, &[s]);
    Ok(format!(
        "The walking totals {total}. At or below the stop: {below}. Above it: {above}."
    ))
}

pub fn draw_segment_cost(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 16)?;
    let roof = riders.len() + 1;
    let ends: Vec<usize> = inputs.read_list("Two stops", 2..=2, 0..=roof)?;
    let (p, i) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    if p == i {
        return Err("Two stops: give two different floors.".into());
    }
    let stops = Vec::from_iter([p, i].into_iter().filter(|s| s % roof != 0));
    if stops.is_empty() {
        return Err(
            "Two stops: a plan needs one that is not a sentinel.".into()
        );
    }
    draw_floors(svg, &riders, &stops, |x| (p..i).contains(&(x as usize)));
    if stops.len() == 1 {
        let sentinel = if p == 0 { p } else { i };
        svg.add_footnote(&format!(
            "Floor {sentinel} is a sentinel, off the picture."
        ));
    }
    Ok(format!("Cost[{p}][{i}] = {}.", Building::new(&riders)?.cost(p, i)))
}

pub fn draw_partition(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let list: Vec<i64> = inputs.read_list("List", 1..=12, 0..=20)?;
    let n = list.len();
    let k = inputs.read_slider("Segments", 1..=n)?;
    let cost = |p: usize, i: usize| list[p..i].iter().sum::<i64>().pow(2);
    let best = elevator::cut(n, k, cost)?;
    let x = make_linear_scale((0.0, n as f64), (62.0, 388.0));
    svg.draw_text((8.0, 16.0), "position", "note left");
    svg.draw_text((8.0, 44.0), "list", "note left");
    svg.draw_text((8.0, 74.0), "cost", "note left");
    (0..=n).for_each(|i| svg.draw_text((x(i as f64), 16.0), i, "note"));
    let (mut p, width) = (0, x(1.0) - x(0.0));
    for (&i, class) in best.ends.iter().zip(["a", "b"].into_iter().cycle()) {
        for (item, value) in (p..i).zip(&list[p..i]) {
            let at = (x(item as f64 + 0.5), 44.0);
            svg.draw_cell(at, (width - 5.0, 24.0), value, class);
        }
        let text_width = width * (i - p) as f64 - 3.0;
        svg.draw_fitted_text(
            (x((p + i) as f64 / 2.0), 74.0),
            text_width,
            cost(p, i),
        );
        svg.draw_polyline([27.0, 61.0].map(|y| (x(i as f64), y)), "now");
        p = i;
    }
    Ok(format!(
        "End at {}, for a total of {}.",
        join_with_commas(best.ends),
        best.total
    ))
}

pub fn draw_weighted_k_median(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut xs: Vec<i64> = inputs.read_list("Positions", 1..=16, -99..=99)?;
    let k = inputs.read_number("Stops", 1..=16)?;
    let up = inputs.read_number("Up", 1..=9)? as u64;
    let rates = Rates { up, down: inputs.read_number("Down", 1..=9)? as u64 };
    xs.sort_unstable();
    let point = |same: &[i64]| (same[0], same.len() as u64);
    let points: Vec<_> = xs.chunk_by(i64::eq).map(point).collect();
    let best = elevator::plan_at(&points, k, rates)?;
    if k > points.len() {
        svg.add_footnote(&format!(
            "There are more stops than positions, so K is reduced to {}.",
            points.len()
        ));
    }
    draw_stop_assignments(svg, &points, &best.stops, rates, |_| true);
    format_plan_summary(join_with_commas(best.stops), best.cost)
}
