//! Figures of DP optimizations, and of permutation DP.

use std::ops::Range;

use crate::counting::PRIME;
use crate::figures::svg::make_linear_scale;
use crate::figures::table::{Cell, Table};
use crate::figures::{
    Inputs, RenderResult, Svg, format_sum, join_with_commas, pluralize,
};
use crate::shapes::optimization::lazy_segment_tree::{Node, sweep_requests};
use crate::shapes::optimization::li_chao::{Line, add_line, query_min};
use crate::shapes::optimization::monotone_queue::compute_min_costs;
use crate::shapes::optimization::permutation::count_by_last_rank;
use crate::shapes::optimization::prefix_sums::count_distributions;

/// Fills a cell with the sum of a window of the row `above` it.
fn fill_cell_with_window_sum(
    table: &mut Table,
    (name, (i, j)): (&str, Cell),
    above: &[u64],
    window: Range<usize>,
) {
    let terms = &above[window.clone()];
    let value: u64 = terms.iter().sum();
    let reads: Vec<_> = window.map(|t| ((i - 1, t), "a")).collect();
    table.add_fill_step(
        (i, j),
        value,
        &reads,
        format!("{name} = {}.", format_sum(terms)),
    );
}

pub fn draw_prefix_sums(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let limits: Vec<usize> = inputs.read_list("Limits", 1..=5, 0..=99)?;
    let k = inputs.read_number("Coins", 0..=9)?;
    let mut table = Table::new(0..=limits.len(), 0..=k);
    table.set_title("j, the coins given out");
    (0..=k).for_each(|j| table.set_base_cell((0, j), (j == 0) as u8, "plain"));
    for (i, &a) in limits.iter().enumerate() {
        let above = count_distributions(&limits[..i], k, PRIME);
        for j in 0..=k {
            let name = format!("W({}, {j})", i + 1);
            fill_cell_with_window_sum(
                &mut table,
                (&name, (i + 1, j)),
                &above,
                j - a.min(j)..j + 1,
            );
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_permutation_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let signs = inputs.read_symbols("Signs", 1..=7, "<>")?.into_bytes();
    let mut table = Table::new(1..=signs.len() + 1, 0..=signs.len());
    table.set_title("r, the rank of the last disc");
    table.set_base_cell((0, 0), 1, "plain");
    for i in 1..=signs.len() {
        let above = count_by_last_rank(&signs[..i - 1], PRIME);
        for r in 0..=i {
            let window = if signs[i - 1] == b'<' { 0..r } else { r..i };
            let name = format!("A({}, {r})", i + 1);
            fill_cell_with_window_sum(
                &mut table,
                (&name, (i, r)),
                &above,
                window,
            );
        }
    }
    let all = pluralize(
        count_by_last_rank(&signs, PRIME).iter().sum::<u64>(),
        "permutation",
    );
    Ok(format!(
        "{} The last row holds {all}.",
        table.draw_selected_step(inputs, svg)?
    ))
}

pub fn draw_monotone_queue(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let toll: Vec<i32> = inputs.read_list("Tolls", 2..=12, -99..=99)?;
    let k = inputs.read_number("Longest hop", 1..=12)?;
    let c = compute_min_costs(&toll, k);
    let mut table = Table::new(["toll", "C"], 0..c.len());
    table.set_title("the floor");
    table.set_base_cell((1, 0), c[0], "plain");
    (0..c.len()).for_each(|i| table.set_base_cell((0, i), toll[i], "plain"));
    for i in 1..c.len() {
        let kept = |&j: &usize| c[j + 1..i].iter().all(|&later| later > c[j]);
        let queue: Vec<usize> = (i - k.min(i)..i).filter(kept).collect();
        let read = |&j: &usize| ((1, j), if j == queue[0] { "a" } else { "b" });
        let reads: Vec<_> = queue.iter().map(read).collect();
        let (floors, front) = (join_with_commas(&queue), queue[0]);
        let sentence = format!(
            "Floors in the queue: {floors}. C({i}) = toll + C({front}) = {}.",
            c[i]
        );
        table.add_fill_step((1, i), c[i], &reads, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_lazy_segment_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let numbers: Vec<i32> = inputs.read_list("Requests", 3..=24, -99..=99)?;
    let (mut requests, mut n) = (vec![], 0);
    for request in numbers.chunks(3) {
        match *request {
            [low @ 1..=7, high @ 1..=7, pay] if low <= high => {
                requests.push((low as usize, high as usize, pay));
                n = n.max(high as usize);
            }
            _ => Err("Requests: each is low, high and pay, on floors 1 to 7.")?,
        }
    }
    let i = inputs.read_slider("Floor", 1..=n)?;
    let trees = [i - 1, i].map(|last| sweep_requests(n, &requests, last));
    let x = make_linear_scale((0.0, n as f64 + 1.0), (8.0, 392.0));
    let (mut stack, mut row) = (vec![(1, 0..n + 1, 0)], vec![]);
    while let Some((v, span, above)) = stack.pop() {
        let Node { lazy, max } = trees[1][v];
        let (left, right) = (x(span.start as f64), x(span.end as f64));
        let at = ((left + right) / 2.0, 38.0 + 30.0 * v.ilog2() as f64);
        let class = if lazy == trees[0][v].lazy { "plain" } else { "a" };
        svg.draw_cell(
            at,
            (right - left - 3.0, 26.0),
            format!("{max} ({lazy})"),
            class,
        );
        if span.len() > 1 {
            let mid = (span.start + span.end) / 2;
            stack.push((2 * v + 1, mid..span.end, above + lazy));
            stack.push((2 * v, span.start..mid, above + lazy));
        } else {
            svg.draw_text((at.0, 12.0), format!("j = {}", span.start), "note");
            row.push(above + lazy);
        }
    }
    Ok(format!(
        "Row {i} is {}. Its maximum is {}.",
        join_with_commas(&row[..=i]),
        trees[1][1].max
    ))
}

/// Labels each line in the right margin. Labels are spread apart, so a leader
/// joins each one to the end of its line.
fn draw_line_labels(svg: &mut Svg, mut ends: Vec<((f64, f64), usize)>) {
    ends.sort_by(|a, b| a.0.1.total_cmp(&b.0.1));
    let (mut min_y, count) = (0.0, ends.len());
    for (i, ((x, y), j)) in ends.into_iter().enumerate() {
        let max_y = 170.0 - 15.0 * (count - 1 - i) as f64;
        let label_y = y.max(min_y).min(max_y);
        svg.draw_polyline([(x + 3.0, y), (x + 22.0, label_y)], "plain");
        svg.draw_text((x + 34.0, label_y), format!("L{j}"), "note");
        min_y = label_y + 15.0;
    }
}

pub fn draw_li_chao_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let first = inputs.read_number("First factor", 1..=15)? as i64;
    let first = Line { slope: first, intercept: 0 };
    let s: Vec<usize> = inputs.read_list("Strengths", 1..=7, 1..=15)?;
    let f: Vec<i64> = inputs.read_list("Factors", s.len()..=s.len(), 1..=15)?;
    let i = inputs.read_slider("Monster", 1..=s.len())?;
    let size = s.iter().fold(0, |limits, &s| s.max(limits)) + 1;
    let (mut lines, mut kept) = (vec![first], vec![first; size]);
    for j in 0..i - 1 {
        lines.push(Line { slope: f[j], intercept: query_min(&kept, s[j]) });
        add_line(&mut kept, lines[j + 1]);
    }
    let (query_x, time, end) = (s[i - 1], query_min(&kept, s[i - 1]), size - 1);
    let top = lines.iter().fold(0, |top, &line| line.evaluate(end).max(top));
    let x = make_linear_scale((0.0, end as f64), (20.0, 350.0));
    let y = make_linear_scale((0.0, top as f64), (164.0, 14.0));
    let mut label_positions = Vec::new();
    for (j, &line) in lines.iter().enumerate() {
        let ends =
            [0, end].map(|at| (x(at as f64), y(line.evaluate(at) as f64)));
        svg.draw_polyline(
            ends,
            if line.evaluate(query_x) == time { "a" } else { "plain" },
        );
        label_positions.push((ends[1], j));
    }
    draw_line_labels(svg, label_positions);
    svg.draw_circle((x(query_x as f64), y(time as f64)), 3.5, "solid");
    svg.draw_label((x(query_x as f64), y(time as f64) + 12.0), time, "");
    let mut stack = vec![(0..size, 212.0)];
    let middle = |span: &Range<usize>| (span.start + span.end) / 2;
    while let Some((span, level)) = stack.pop() {
        let (mid, at) = (middle(&span), x(middle(&span) as f64));
        let j = lines.iter().position(|&line| line == kept[mid]).unwrap_or(0);
        let class = if span.contains(&query_x) { "a" } else { "plain" };
        svg.draw_cell((at, level), (21.0, 18.0), format!("L{j}"), class);
        svg.draw_text((at, 190.0), mid, "note");
        for half in [span.start..mid, mid + 1..span.end] {
            if !half.is_empty() {
                let below = (x(middle(&half) as f64), level + 21.0);
                svg.draw_polyline([(at, level + 9.0), below], "plain");
                stack.push((half, level + 30.0));
            }
        }
    }
    Ok(format!("The minimum at {query_x} gives T({i}) = {time}."))
}
