//! The convex cost curve, and two ways to search it.

use std::cell::RefCell;

use super::{read_rider_counts, read_stop_count};
use crate::elevator::{
    self, Plan, chords::search_by_chords, linear::solve_penalized_linear,
};
use crate::figures::svg::{Point, make_linear_scale};
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};

/// Returns T(1), T(2), … for every number of stops.
fn compute_cost_per_stop_count(riders: &[u64]) -> crate::Result<Vec<u64>> {
    (1..=riders.len()).map(|k| Ok(elevator::plan(riders, k)?.cost)).collect()
}

/// Plots the costs for `first..=last` stops, and returns the plot's mapping.
fn plot_costs(
    svg: &mut Svg,
    t: &[u64],
    first: usize,
    last: usize,
) -> impl Fn(f64, f64) -> Point + use<> {
    let x = make_linear_scale((first as f64, last as f64), (62.0, 375.0));
    let min_cost = t[last - 1];
    let y = make_linear_scale(
        (min_cost as f64, t[first - 1] as f64),
        (190.0, 46.0),
    );
    svg.draw_axes("j, the number of stops", "T(j), the minimum cost");
    svg.draw_text((38.0, 190.0), min_cost, "note right");
    if t[first - 1] > min_cost {
        svg.draw_text((38.0, 46.0), t[first - 1], "note right");
    }
    let point = |k: usize| (x(k as f64), y(t[k - 1] as f64));
    svg.draw_polyline((first..=last).map(point), "plain");
    for k in first..=last {
        svg.draw_circle(point(k), 2.0, "a");
        if last - first < 16 || k % 5 == 0 || k == first || k == last {
            svg.draw_tick((x(k as f64), 203.0), k, "note");
        }
    }
    move |k, total| (x(k), y(total))
}

pub fn draw_penalty_tangent(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 12)?;
    let (m, t) = (riders.len(), compute_cost_per_stop_count(&riders)?);
    let first_saving = t[0] - t.get(1).unwrap_or(&0);
    let penalty =
        inputs.read_slider("Penalty", 0..=first_saving as usize + 2)? as u64;
    let plan = solve_penalized_linear(&riders, penalty.into());
    let min_value = plan.total as u64 + penalty * (plan.ends.len() - 1) as u64;
    let to_point = plot_costs(svg, &t, 1, m);
    // The tangent ends where it would leave the plot.
    let end = if penalty == 0 {
        m as f64
    } else {
        (min_value as f64 / penalty as f64).min(m as f64)
    };
    svg.draw_polyline(
        [1.0, end].map(|k| to_point(k, min_value as f64 - penalty as f64 * k)),
        "b",
    );
    let best: Vec<_> = (1..=m)
        .filter(|&k| t[k - 1] + penalty * k as u64 == min_value)
        .collect();
    for &k in &best {
        let (x, y) = to_point(k as f64, t[k - 1] as f64);
        svg.draw_circle((x, y), 6.0, "now");
        svg.draw_label((x + 7.0, y - 14.0), t[k - 1], "");
    }
    let tie = if best.len() > 1 { " That is a tie." } else { "" };
    Ok(format!(
        "At penalty {penalty} the minimum penalized cost is {min_value}, \
         with j = {}.{tie}",
        join_with_commas(best)
    ))
}

pub fn draw_penalty_chord_search(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 40)?;
    let (m, t) = (riders.len(), compute_cost_per_stop_count(&riders)?);
    let k = read_stop_count(inputs, svg, 40, m)?;
    let samples = RefCell::new(Vec::new());
    let one = elevator::one_stop(&riders)?.into_partition(m);
    let best = search_by_chords(
        k + 1,
        one,
        Plan::build_finest_partition(m),
        |penalty| {
            let plan = solve_penalized_linear(&riders, penalty);
            samples.borrow_mut().push((penalty, plan.ends.len() - 1));
            plan
        },
    );
    let samples = samples.take();
    let iteration =
        inputs.read_slider("Iteration", 1..=samples.len().max(1))?;
    // An iteration's chord joins the nearest counts that came before it.
    let earlier = || samples.iter().take(iteration - 1).map(|sample| sample.1);
    let fewer = earlier().filter(|&count| count < k).max().unwrap_or(1);
    let more = earlier().filter(|&count| count > k).min().unwrap_or(m);
    let to_point = plot_costs(svg, &t, fewer, more);
    let point = |k: usize| to_point(k as f64, t[k - 1] as f64);
    svg.draw_circle(point(k), 6.5, "now");
    let description =
        format!("{}, costing {}", pluralize(k, "stop"), best.total);
    let Some(&(penalty, count)) = samples.get(iteration - 1) else {
        return Ok(format!(
            "The search starts with {description}, so it is done."
        ));
    };
    svg.draw_polyline([point(fewer), point(more)], "b");
    svg.draw_polyline([fewer, count.clamp(fewer, more), more].map(point), "a");
    svg.draw_circle(point(count.max(fewer)), 3.5, "solid");
    let splice = match samples[samples.len() - 1].1 == k {
        true => "",
        false => " and a splice",
    };
    Ok(format!(
        "The chord from {fewer} to {more} stops gives penalty {penalty}, \
         for {}. The search reaches {description}, in {}{splice}.",
        pluralize(count, "stop"),
        pluralize(samples.len(), "iteration")
    ))
}
