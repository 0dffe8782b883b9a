//! Figures of recurrences that have a closed form.

use std::cmp::Ordering;

use super::create_table_with_numbered_columns;
use crate::figures::graph::GraphLayout;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::solving::find_josephus_removed;

pub fn render_josephus(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("Children", 2..=18)?;
    let removed_count = inputs.read_slider("Removed", 0..=n - 1)?;
    let graph = GraphLayout::layout_ring(n);
    let mut remaining = Vec::new();
    for k in 1..=n {
        let child = find_josephus_removed(n as u64, k as u64)? as usize;
        let class = match k.cmp(&removed_count) {
            Ordering::Less => "b",
            Ordering::Equal => "b now",
            Ordering::Greater => {
                remaining.push(child);
                "a"
            }
        };
        graph.draw_node(svg, child, class);
    }
    let next = remaining[0];
    remaining.sort_unstable();
    Ok(match remaining.len() {
        1 => format!("Child {next} is the survivor."),
        _ => format!(
            "{} remain. Child {next} leaves next.",
            join_with_commas(remaining)
        ),
    })
}

pub fn render_summation_factor(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let start = inputs.read_number("a(0)", 0..=9)?;
    let p: Vec<i64> = inputs.read_list("p", 1..=6, 1..=9)?;
    let q: Vec<i64> = inputs.read_list("q", p.len()..=p.len(), -9..=9)?;
    let mut table = create_table_with_numbered_columns(
        "n",
        &["p", "q", "a", "F", "a/F"],
        p.len() + 1,
    );
    for (row, value) in [(2, start), (3, 1), (4, start)] {
        table.set_base_cell((row, 0), value, "plain");
    }
    let (mut a, mut factor, mut sum) = (start as i64, 1, start.to_string());
    for n in 1..=p.len() {
        let (p, q) = (p[n - 1], q[n - 1]);
        (a, factor) = (p * a + q, p * factor);
        for (row, value) in [p, q, a, factor].into_iter().enumerate() {
            table.set_base_cell((row, n), value, "plain");
        }
        let sign = if q < 0 { '−' } else { '+' };
        sum += &format!(" {sign} {}/{factor}", q.abs());
        let quotient = format!("{a}/{factor}").replace('-', "−");
        let dependencies = [((4, n - 1), "a"), ((1, n), "b"), ((3, n), "b")];
        let sentence = format!("{sum} = {quotient}.");
        table.add_fill_step((4, n), quotient, &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

/// The choices of f(n).
const COSTS: &[&str] = &["1", "n", "n log n", "n^2", "n^3"];
/// For each of [`COSTS`], the exponents of n and of log n.
const EXPONENTS: [(u32, u32); 5] = [(0, 0), (1, 0), (1, 1), (2, 0), (3, 0)];

pub fn render_recursion_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let a = inputs.read_number("a", 1..=9)? as u64;
    let b = inputs.read_number("b", 2..=4)? as u64;
    let choice = inputs.read_choice("f(n)", COSTS)?;
    let height = inputs.read_slider("Height", 1..=6)? as u32;
    let (k, log_exponent) = EXPONENTS[choice];
    if log_exponent > 0 {
        svg.add_footnote(
            "Logarithms are to base b, plus 1, so a leaf costs 1.",
        );
    }
    let compute_level_cost = |level: u32| {
        let log = height - level;
        a.pow(level) * b.pow(log * k) * u64::from(log + 1).pow(log_exponent)
    };
    let costs = Vec::from_iter((0..=height).map(compute_level_cost));
    let max_cost = costs.iter().fold(1, |max, &cost| cost.max(max));
    svg.draw_text((5.0, 12.0), "calls × size", "note left");
    svg.draw_text((395.0, 12.0), "cost", "note right");
    for (level, &cost) in (0..).zip(&costs) {
        let (y, calls) = (36.0 + 26.0 * f64::from(level), a.pow(level));
        let label = format!("{calls} × {}", b.pow(height - level));
        svg.draw_text((5.0, y), label, "left");
        let width = 1.0 + 200.0 * cost as f64 / max_cost as f64;
        svg.draw_rect((200.0, y), (width, 20.0), "a");
        // One rectangle for each call, while they are wide enough to see.
        if width > 4.0 * calls as f64 {
            for call in 1..calls {
                let x = 200.0 + width * (call as f64 / calls as f64 - 0.5);
                svg.draw_polyline([(x, y - 10.0), (x, y + 10.0)], "a");
            }
        }
        svg.draw_text((395.0, y), cost, "right");
    }
    let conclusion = match a.cmp(&b.pow(k)) {
        Ordering::Less => format!("The root dominates: Θ({})", COSTS[choice]),
        Ordering::Equal => {
            let bounds =
                ["log n", "n log n", "n log² n", "n^2 log n", "n^3 log n"];
            format!("Every level counts: Θ({})", bounds[choice])
        }
        Ordering::Greater => {
            let exponent = format_logarithm(a, b);
            format!("The leaves dominate: Θ(n^{exponent})")
        }
    };
    let (n, total) = (b.pow(height), costs.iter().sum::<u64>());
    let leaves = pluralize(a.pow(height), "leaf|leaves");
    Ok(format!("T({n}) = {total}, with {leaves}. {conclusion}."))
}

/// The logarithm of `a` to base `b`, to two decimal places unless an integer.
fn format_logarithm(a: u64, b: u64) -> String {
    // 10^6 log₂ of 1 to 9. A table is the same on every system.
    const LOG: [u64; 9] = [
        0, 1000000, 1584963, 2000000, 2321928, 2584963, 2807355, 3000000,
        3169925,
    ];
    let (a, b) = (LOG[a as usize - 1], LOG[b as usize - 1]);
    let hundredths = (100 * a + b / 2) / b;
    match (hundredths / 100, hundredths % 100) {
        (integer, 0) => integer.to_string(),
        (integer, fraction) => format!("{integer}.{fraction:02}"),
    }
}

pub fn render_geometric_trial_solution(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let c: Vec<i64> = inputs.read_list("Coefficients", 2..=2, -9..=9)?;
    let r: i64 = inputs.read_list("Ratio r", 1..=1, -5..=5)?[0];
    let mut table = create_table_with_numbered_columns(
        "n",
        &["guess", "recurrence", "error"],
        6,
    );
    for n in 0..6 {
        table.set_base_cell((0, n), r.pow(n as u32), "plain");
    }
    let first_error = r * r - c[0] * r - c[1];
    let conclusion =
        if first_error == 0 { "is a root" } else { "is not a root" };
    for n in 2..6 {
        let scale = r.pow(n as u32 - 2);
        let terms = [c[0] * r * scale, c[1] * scale];
        let value = terms[0] + terms[1];
        table.set_base_cell((2, n), first_error * scale, "plain");
        let sentence = format!(
            "The recurrence gives {} = {value}, and the guess is {}. \
             {r} {conclusion}.",
            super::format_signed_sum(&terms),
            r * r * scale
        );
        let dependencies = [((0, n - 1), "a"), ((0, n - 2), "b")];
        let sentence = sentence.replace('-', "−");
        table.add_fill_step((1, n), value, &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}
