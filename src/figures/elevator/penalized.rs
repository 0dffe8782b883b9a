//! The relaxed DP, transition by transition.

use std::cell::RefCell;

use super::read_rider_counts;
use crate::elevator::{Building, Pieces};
use crate::elevator::{
    larsch::solve_penalized_larsch, penalty::solve_penalized,
};
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas};

type CostFn<'a> = &'a dyn Fn(usize, usize) -> i64;

pub fn draw_quadratic_dp(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    draw_transitions(inputs, svg, 0, |n, penalty, cost| {
        solve_penalized(n, penalty, cost)
    })
}

pub fn draw_larsch(inputs: &mut Inputs, svg: &mut Svg) -> RenderResult<String> {
    draw_transitions(inputs, svg, 1, |n, penalty, cost| {
        solve_penalized_larsch(n, penalty, cost)
    })
}

/// Draws the transitions that `solve` evaluates, after the first
/// `initial_count` for each floor.
fn draw_transitions(
    inputs: &mut Inputs,
    svg: &mut Svg,
    initial_count: usize,
    solve: fn(usize, i128, CostFn) -> Pieces,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 8)?;
    let (n, building) = (riders.len() + 1, Building::new(&riders)?);
    let penalty = inputs.read_number("Penalty", 0..=99)? as i64;
    let transitions = RefCell::new(Vec::new());
    solve(n, penalty.into(), &|p, i| {
        transitions.borrow_mut().push((p, i));
        building.gap(p, i)
    });
    let transitions = transitions.take();
    let evaluate = |g: &[(i64, usize)], &(p, i): &(usize, usize)| {
        ((g[p].0 + penalty).saturating_add(building.gap(p, i)), p)
    };
    let format_value = |value| {
        if value == i64::MAX { "∞".into() } else { format!("{value}") }
    };

    let mut table = Table::new(["G"], 0..=n);
    table.set_title("floor");
    table.set_base_cell((0, 0), 0, "plain");
    let mut g = vec![(i64::MAX, 0); n + 1];
    g[0].0 = 0;
    let (first, rest) = transitions.split_at(initial_count * n);
    for edge in first {
        g[edge.1] = evaluate(&g, edge);
        table.set_base_cell((0, edge.1), format_value(g[edge.1].0), "plain");
    }
    let batches = Vec::from_iter(rest.chunk_by(|a, b| a.1 == b.1));
    for (index, batch) in batches.iter().enumerate() {
        let i = batch[0].1;
        let values =
            Vec::from_iter(batch.iter().map(|edge| evaluate(&g, edge)));
        g[i] = values.iter().fold(g[i], |best, &value| best.min(value));
        let class = |p| if p == g[i].1 { "a" } else { "b" };
        let reads =
            Vec::from_iter(values.iter().map(|v| ((0, v.1), class(v.1))));
        let is_open = batches[index + 1..].iter().any(|later| later[0].1 == i);
        let subject =
            if i == n { "The roof".into() } else { format!("Floor {i}") };
        let description = match (is_open, i == n) {
            (true, _) => "Its minimum so far",
            (false, false) => "Its final value",
            (false, true) => "Its value, with the roof's own penalty,",
        };
        let sentence = format!(
            "{subject}: transitions give {}. {description} is {}, from {}.",
            join_with_commas(values.iter().map(|value| format_value(value.0))),
            format_value(g[i].0),
            g[i].1
        );
        table.add_fill_step((0, i), format_value(g[i].0), &reads, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_two_state_dp_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 8)?;
    let (m, penalty) =
        (riders.len(), inputs.read_number("Penalty", 0..=99)? as u64);
    let compute_walk = |from: usize, to: usize, s: usize| -> u64 {
        (from + 1..=to).map(|x| riders[x - 1] * x.abs_diff(s) as u64).sum()
    };
    let mut table = Table::new(["stop", "served"], 0..=m);
    table.set_title("floor");
    table.set_base_cell((1, 0), 0, "plain");
    let mut dp = [vec![0], vec![0]];
    for (i, row) in (1..=m).flat_map(|i| [(i, 0), (i, 1)]) {
        // A stop follows a boundary below it; a boundary, a stop at or below it.
        let evaluate = |from: usize| match row {
            0 => (penalty + dp[1][from] + compute_walk(from, i, i), from),
            _ => (dp[0][from] + compute_walk(from, i, from), from),
        };
        let transitions = Vec::from_iter((row..i + row).map(evaluate));
        let (value, opt) = *transitions.iter().min().expect("i is at least 1");
        let class = |from| if from == opt { "a" } else { "b" };
        let reads = transitions.iter().map(|o| ((1 - row, o.1), class(o.1)));
        let [name, choice] = [["stop", "boundary"], ["served", "stop"]][row];
        let sentence = format!(
            "{name}[{i}]: transitions give {}. The minimum is {value}, \
             from the {choice} at {opt}.",
            join_with_commas(transitions.iter().map(|value| value.0))
        );
        table.add_fill_step((row, i), value, &Vec::from_iter(reads), sentence);
        dp[row].push(value);
    }
    table.draw_selected_step(inputs, svg)
}
