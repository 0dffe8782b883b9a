//! The lower envelope of a few lines.

use std::collections::VecDeque;

use crate::elevator::convex_hull_trick::{Line, add_line, query_min};
use crate::figures::labels::LINE;
use crate::figures::svg::make_linear_scale;
use crate::figures::{Inputs, RenderResult, Svg};

/// Intercepts are below this, so no lines cross at a larger x.
const MAX_X: usize = 100;

pub fn draw_lower_envelope(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let slopes: Vec<i64> = inputs.read_list("Slopes", 1..=8, -20..=0)?;
    let (count, range) = (slopes.len(), 0..=MAX_X as i64 - 1);
    let intercepts: Vec<i64> =
        inputs.read_list("Intercepts", count..=count, range)?;
    if !slopes.is_sorted_by(|a, b| a >= b) {
        return Err("Slopes: each must be at most the one before.".into());
    }
    let (mut lines, mut hull) = (Vec::new(), VecDeque::new());
    for (index, (&slope, &intercept)) in
        (1..).zip(slopes.iter().zip(&intercepts))
    {
        lines.push(Line {
            slope: slope.into(),
            intercept: intercept.into(),
            index,
        });
        add_line(&mut hull, lines[index - 1]);
    }
    let best =
        Vec::from_iter((0..=MAX_X).map(|x| query_min(&mut hull, x as i128)));
    // The plot extends to the intercept of the envelope's last line.
    let find_first_x = |index| best.partition_point(|line| line.index < index);
    let end = (find_first_x(best[MAX_X].index) + 1).clamp(8, MAX_X);
    let query = inputs.read_slider("x", 0..=end)?;

    let max_value = intercepts
        .iter()
        .fold(0, |max_value, &intercept| max_value.max(intercept));
    let x = make_linear_scale((0.0, end as f64), (45.0, 385.0));
    let y = make_linear_scale(
        (best[end].evaluate(end as i128) as f64, max_value as f64),
        (184.0, 34.0),
    );
    let point = |line: &Line, at: usize| {
        (x(at as f64), y(line.evaluate(at as i128) as f64))
    };
    svg.draw_axes("x", "value");
    for line in &lines {
        let is_on_envelope =
            find_first_x(line.index) < find_first_x(line.index + 1);
        let class = if is_on_envelope { "a" } else { "b" };
        svg.draw_polyline([point(line, 0), point(line, end)], class);
    }
    // Each label goes at the end where its line is farther from the others.
    let measure_clearance = |line: &Line, at: usize| {
        let others = lines.iter().filter(|other| other.index != line.index);
        let at = at as i128;
        others.map(|other| other.evaluate(at).abs_diff(line.evaluate(at))).min()
    };
    for (at, label_x) in [(0, 37.0), (end, 392.0)] {
        let is_labeled_here = |line: &&Line| {
            (measure_clearance(line, 0) >= measure_clearance(line, end))
                == (at == 0)
        };
        let mut labeled = Vec::from_iter(lines.iter().filter(is_labeled_here));
        // Crowded labels move down, and keep the order of their lines.
        labeled.sort_by_key(|line| -line.evaluate(at as i128));
        let mut label_y = 0.0;
        for line in labeled {
            label_y = point(line, at).1.max(label_y + LINE + 1.0);
            svg.draw_text((label_x, label_y), line.index, "");
        }
    }
    for (at, line) in best[..=end].iter().enumerate() {
        svg.draw_circle(
            point(line, at),
            if end < 30 { 2.5 } else { 1.3 },
            "solid",
        );
        if end < 16 || at % 10 == 0 {
            svg.draw_tick((x(at as f64), 202.0), at, "note");
        }
    }
    let line = best[query];
    svg.draw_circle(point(&line, query), 6.0, "now");
    Ok(format!(
        "At x = {query} the minimum is line {}, with value {}. It becomes the \
         minimum at x = {}.",
        line.index,
        line.evaluate(query as i128),
        find_first_x(line.index)
    ))
}
