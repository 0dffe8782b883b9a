//! The table F, and which transitions each method evaluates.

use std::cell::{Cell, RefCell};

use super::{generate_rider_counts, read_rider_counts, read_stop_count};
use crate::elevator::penalty::solve_penalized;
use crate::elevator::table::{fill_table, find_opt, reconstruct_stops};
use crate::elevator::{Building, Plan, Road};
use crate::elevator::{aliens::solve_exactly_k, one_stop, smawk::fill_smawk};
use crate::elevator::{
    chords::search_by_chords, divide_and_conquer::fill_divide_and_conquer,
    knuth::fill_knuth,
};
use crate::elevator::{
    larsch::solve_penalized_larsch, linear::solve_penalized_linear,
};
use crate::figures::svg::make_linear_scale;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};

const METHODS: &[&str] =
    &["full table", "divide and conquer", "Knuth", "SMAWK"];

fn fill_table_with_selected_algorithm(
    method: usize,
    (n, k): (usize, usize),
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<Vec<i64>> {
    [fill_table, fill_divide_and_conquer, fill_knuth, fill_smawk][method](
        n, k, cost,
    )
}

pub fn draw_table_fill(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let riders = read_rider_counts(inputs, 9)?;
    let (m, building) = (riders.len(), Building::new(&riders)?);
    let cost = |p, i| building.gap(p, i);
    let k = read_stop_count(inputs, svg, 6, m)?;
    let f = fill_table(m + 1, k + 1, cost);
    let row = |j| (j..=m).map(move |i| (j, i));
    let order: Vec<_> = (1..=k).flat_map(row).collect();
    let step = inputs.read_slider("Entry", 1..=order.len() + 1)?;
    let (j, i) = order.get(step - 1).copied().unwrap_or((k + 1, m + 1));
    let opt = if j == 1 { 0 } else { find_opt(&f, j, i, cost) };
    let locate_cell =
        |j: usize, i: usize| (32.0 + 34.5 * i as f64, 46.0 * j as f64 - 4.0);
    svg.draw_text((42.0, 16.0), "floor i", "note right");
    for i in 1..=m + 1 {
        let name = if i > m { "roof".into() } else { i.to_string() };
        svg.draw_text((locate_cell(0, i).0, 16.0), name, "note");
    }
    for j in 1..=k + 1 {
        svg.draw_text(
            (42.0, locate_cell(j, 0).1),
            format!("j = {j}"),
            "note right",
        );
    }
    for (index, &(row, p)) in order.iter().enumerate() {
        let (read, (x, y)) = (row + 1 == j && p < i, locate_cell(row, p));
        let class = if p == opt { "a" } else { "b" };
        svg.draw_rect((x, y), (31.0, 24.0), if read { class } else { "plain" });
        if read {
            svg.draw_fitted_text(
                (x, y + 21.0),
                33.0,
                format!("+{}", cost(p, i)),
            );
        }
        if index < step - 1 {
            svg.draw_fitted_text((x, y), 29.0, f[row][p]);
        }
    }
    let total = f[j][i];
    svg.draw_cell(locate_cell(j, i), (31.0, 24.0), total, "now");
    svg.reserve_height(locate_cell(k + 1, 0).1 + 12.0);
    Ok(match j {
        1 => format!("F[1][{i}] = Cost[0][{i}] = {total}."),
        _ if j <= k => {
            format!("F[{j}][{i}] = {total}, with opt stop {opt}.")
        }
        _ => {
            let stops =
                join_with_commas(&reconstruct_stops(&f, i, j, cost)[..k]);
            let noun = if k == 1 { "stop" } else { "stops" };
            format!("S = {total}, with {noun} {stops}.")
        }
    })
}

pub fn draw_transitions(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let method = inputs.read_choice("Method", METHODS)?;
    let m = inputs.read_number("Floors", 8..=40)?;
    let j = inputs.read_slider("Stop j", 2..=8)?;
    let (building, calls) =
        (Building::new(&generate_rider_counts(m))?, RefCell::new(vec![]));
    let cost = |p, i| {
        calls.borrow_mut().push((p, i));
        building.gap(p, i)
    };
    // Row j is whatever j stops read beyond what j - 1 stops do.
    fill_table_with_selected_algorithm(method, (m, j - 1), cost);
    let earlier = calls.take().len();
    let f = fill_table_with_selected_algorithm(method, (m, j), cost);
    let mut read = calls.take().split_off(earlier);
    let count = read.len();
    read.sort_unstable();
    let (cell_width, cell_height) = (320.0 / m as f64, 230.0 / m as f64);
    let locate_cell = |p: usize, i: usize| {
        (56.0 + cell_width * i as f64, 250.0 - cell_height * p as f64)
    };
    for i in j..=m {
        for p in j - 1..i {
            match read.binary_search(&(p, i)) {
                Ok(_) => svg.draw_rect(
                    locate_cell(p, i),
                    (cell_width - 1.5, cell_height - 1.5),
                    "a",
                ),
                Err(_) => svg.draw_circle(locate_cell(p, i), 0.7, "plain"),
            }
        }
        svg.draw_circle(
            locate_cell(find_opt(&f, j, i, cost), i),
            cell_height / 3.6,
            "solid",
        );
    }
    svg.draw_text((10.0, 10.0), "p, the opt stop", "note left");
    svg.draw_text((220.0, 278.0), "i, the floor", "note");
    for i in (j..=m).filter(|i| (i - j) % (1 + m / 12) == 0) {
        svg.draw_tick((52.0, locate_cell(i - 1, 0).1), i - 1, "note right");
        svg.draw_tick((locate_cell(0, i).0, 260.0), i, "note");
    }
    let all = pluralize((m - j + 1) * (m - j + 2) / 2, "transition");
    Ok(format!(
        "Row {j} has {all} in all, and the method makes {}.",
        pluralize(count, "evaluation")
    ))
}

pub fn draw_operation_counts(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let m = inputs.read_number("Floors", 20..=200)?;
    let (n, k) = (m + 1, inputs.read_slider("Stops", 1..=20)? + 1);
    let riders = generate_rider_counts(m);
    let building = Building::new(&riders)?;
    let range = (0, Road::of_floors(&riders)?.ceiling().into());
    let operation_count = Cell::new(0);
    let cost = |p, i| {
        operation_count.set(operation_count.get() + 1);
        building.gap(p, i)
    };
    let solve = |penalty| {
        operation_count.set(operation_count.get() + 2 * m);
        solve_penalized_linear(&riders, penalty)
    };
    let mut bars = Vec::new();
    for (method, &name) in METHODS.iter().enumerate() {
        fill_table_with_selected_algorithm(method, (n, k), cost);
        bars.push((name, operation_count.take(), "a"));
    }
    solve_exactly_k(k, range, |penalty| solve_penalized(n, penalty, cost));
    bars.push(("Aliens trick", operation_count.take(), "a"));
    solve_exactly_k(k, range, |penalty| {
        solve_penalized_larsch(n, penalty, cost)
    });
    bars.push(("with LARSCH", operation_count.take(), "a"));
    solve_exactly_k(k, range, solve);
    bars.push(("with two hulls", operation_count.take(), "b"));
    search_by_chords(
        k,
        one_stop(&riders)?.into_partition(m),
        Plan::build_finest_partition(m),
        solve,
    );
    bars.push(("with chords", operation_count.take(), "b"));
    let x = make_linear_scale((1.0, 6.0), (126.0, 350.0));
    for (row, &(name, count, class)) in bars.iter().enumerate() {
        let y = 20.0 + 24.0 * row as f64;
        let end = x((count.max(10) as f64).log10());
        svg.draw_text((118.0, y), name, "right");
        svg.draw_rect(((126.0 + end) / 2.0, y), (end - 126.0, 17.0), class);
        svg.draw_text((end + 5.0, y), count, "left");
    }
    for (power, label) in (1..).zip(["10", "10²", "10³", "10⁴", "10⁵", "10⁶"])
    {
        svg.draw_text((x(power.into()), 212.0), label, "note");
    }
    Ok(format!(
        "The full table takes {} operations, and the last method {}.",
        bars[0].1, bars[7].1
    ))
}
