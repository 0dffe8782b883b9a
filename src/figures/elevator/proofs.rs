//! The quadrangle inequality, and the swap that it allows.

use super::read_rider_counts;
use crate::elevator::{Building, Road};
use crate::elevator::{aliens, splice};
use crate::elevator::{brute::compute_cost, linear::solve_penalized_linear};
use crate::figures::svg::make_linear_scale;
use crate::figures::{
    Inputs, RenderResult, Svg, join_with_commas, join_with_plus_signs,
    pluralize,
};

pub fn draw_quadrangle_inequality(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    const M: usize = 16;
    let [a, b, c, d] = inputs.read_floors("Stops a, b, c, d", M)?[..] else {
        return Err("Give four different floors.".into());
    };
    let rider = inputs.read_slider("Rider", 1..=M)?;
    let create_single_rider_building =
        |x| Building::new(&Vec::from_iter((1..=M).map(|f| u64::from(f == x))));
    let buildings = (1..=M)
        .map(create_single_rider_building)
        .collect::<Result<Vec<_>, _>>()?;
    let x = make_linear_scale((1.0, M as f64), (20.0, 380.0));
    let panels = [
        ("crossing", 95.0, [(a, c), (b, d)]),
        ("nested", 205.0, [(a, d), (b, c)]),
    ];
    let [crossing, nested] = panels.map(|(title, baseline_y, gaps)| {
        svg.draw_text((10.0, baseline_y - 78.0), title, "note left");
        svg.draw_polyline(
            [(x(1.0), baseline_y), (x(M as f64), baseline_y)],
            "plain",
        );
        for (stop, name) in [a, b, c, d].into_iter().zip(["a", "b", "c", "d"]) {
            svg.draw_text((x(stop as f64), baseline_y + 11.0), name, "");
        }
        let rider_x = x(rider as f64);
        svg.draw_polyline(
            [(rider_x, baseline_y - 76.0), (rider_x, baseline_y)],
            "plain",
        );
        let costs = gaps.into_iter().zip(["a", "b"]).map(|((i, j), class)| {
            let rider_cost = |floor: usize| buildings[floor - 1].cost(i, j);
            let point = |floor| {
                (x(floor as f64), baseline_y - 10.0 * rider_cost(floor) as f64)
            };
            svg.draw_polyline((i..=j).map(point), class);
            svg.draw_circle(point(rider), 4.0, class);
            rider_cost(rider)
        });
        join_with_plus_signs(costs)
    });
    for (stop, climbs) in [(a, true), (b, true), (c, false), (d, false)] {
        let walk = match climbs {
            true => format!("u = {}", rider.saturating_sub(stop)),
            false => format!("v = {}", stop.saturating_sub(rider)),
        };
        svg.draw_label((x(stop as f64), 231.0), walk, "note");
    }
    Ok(format!(
        "A rider at {rider} pays {crossing} in the crossing gaps, and \
         {nested} in the nested ones."
    ))
}

/// Draws plans `a` and `b` above their swap; a stop keeps its plan's shape.
fn draw_swapped_plans(
    svg: &mut Svg,
    riders: &[u64],
    a: &[usize],
    b: &[usize],
    d: usize,
) -> [u64; 4] {
    let [longer, shorter] = splice::swap_suffixes(a, b, d);
    let crossover = splice::find_crossover(a, b, d);
    let x = make_linear_scale((1.0, riders.len() as f64), (76.0, 340.0));
    svg.draw_text((8.0, 14.0), "riders", "note left");
    svg.draw_text((380.0, 14.0), "total", "note");
    (1..).zip(riders).for_each(|(floor, a)| {
        svg.draw_text((x(floor.into()), 14.0), a, "note")
    });
    svg.draw_text((8.0, 112.0), "after the swap", "note left");
    // Each row: name, y, plan, prefix length, and the indices that came from `a`.
    let rows = [
        ("a", 42.0, a, crossover, 0..a.len()),
        ("b", 72.0, b, crossover + d, 0..0),
        ("a′", 142.0, &longer, crossover + d, crossover + d..longer.len()),
        ("b′", 172.0, &shorter, crossover, 0..crossover),
    ];
    rows.map(|(name, y, plan, prefix_length, from_a)| {
        svg.draw_text((20.0, y), name, "");
        svg.draw_polyline([(64.0, y), (352.0, y)], "plain");
        let locate_stop = |index: usize, default_x| {
            plan.get(index).map_or(default_x, |&s| x(s as f64))
        };
        let crossover_x = (locate_stop(prefix_length.wrapping_sub(1), 50.0)
            + locate_stop(prefix_length, 366.0))
            / 2.0;
        svg.draw_polyline(
            [(crossover_x + 3.0, y - 11.0), (crossover_x - 3.0, y + 11.0)],
            "now",
        );
        for (index, &stop) in plan.iter().enumerate() {
            let at = (x(stop as f64), y);
            match from_a.contains(&index) {
                true => svg.draw_circle(at, 9.5, "a"),
                false => svg.draw_rect(at, (18.0, 18.0), "b"),
            }
            svg.draw_text(at, stop, "");
        }
        svg.draw_text((380.0, y), compute_cost(riders, plan), "");
        compute_cost(riders, plan)
    })
}

pub fn draw_plan_exchange_argument(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 12)?;
    let a = inputs.read_floors("Plan a", riders.len())?;
    let b = inputs.read_floors("Plan b", riders.len())?;
    let max_d = b
        .len()
        .checked_sub(a.len())
        .ok_or("Plan b needs at least as many stops as plan a.")?;
    let d = inputs.read_slider("d", 0..=max_d)?;
    let [a, b, longer, shorter] = draw_swapped_plans(svg, &riders, &a, &b, d);
    Ok(format!(
        "Together the plans cost {} before the swap, and {} after.",
        a + b,
        longer + shorter
    ))
}

pub fn draw_plan_splice(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 12)?;
    let max_penalty = Road::of_floors(&riders)?.ceiling().into();
    let k = inputs.read_slider("Stops", 1..=riders.len())?;
    let solve = |penalty| solve_penalized_linear(&riders, penalty);
    let penalty = aliens::find_penalty(k + 1, (0, max_penalty), solve);
    let [a, b] = [penalty, penalty - 1].map(solve);
    let spliced = splice::splice_partitions(k + 1, &a, &b, penalty);
    let [a, b] = [&a, &b].map(|plan| &plan.ends[..plan.ends.len() - 1]);
    draw_swapped_plans(svg, &riders, a, b, k - a.len());
    Ok(format!(
        "At penalty {penalty}, plan a has {} and plan b has {}. The splice stops \
         at {} for a total of {}.",
        pluralize(a.len(), "stop"),
        b.len(),
        join_with_commas(&spliced.ends[..k]),
        spliced.total
    ))
}
