//! Figures of coins with values.

use crate::coins::{by_intervals, either_end, fuse};
use crate::figures::svg::make_linear_scale;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas};

pub fn render_interval_dp_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let a: Vec<i64> = inputs.read_list("Values", 1..=8, -99..=99)?;
    let n = a.len();
    let row = |i| (i + 1..=n).map(move |j| (i, j));
    let order: Vec<_> = (0..n).rev().flat_map(row).collect();
    let filled = &order[..inputs.read_slider("Entry", 1..=order.len())?];
    let (i, j) = filled[filled.len() - 1];
    let solve_interval =
        |i, j| by_intervals(&a[i..j]).map(|score| score.margin());
    let left = 215.0 - 19.0 * n as f64;
    let get_center =
        |i: usize, j: usize| (left + 38.0 * j as f64, 38.0 + 27.0 * i as f64);
    for r in 0..=n {
        svg.draw_text((get_center(0, r).0, 14.0), format!("j = {r}"), "note");
        svg.draw_text(
            (left - 24.0, get_center(r, 0).1),
            format!("i = {r}"),
            "note right",
        );
        for c in r..=n {
            let class = match (r, c) {
                cell if cell == (i + 1, j) => "a",
                cell if cell == (i, j - 1) => "b",
                _ => "plain",
            };
            svg.draw_rect(get_center(r, c), (35.0, 24.0), class);
            if r == c || filled.contains(&(r, c)) {
                svg.draw_text(get_center(r, c), solve_interval(r, c)?, "");
            }
        }
    }
    svg.draw_rect(get_center(i, j), (35.0, 24.0), "now");
    let (first, last) = (
        a[i] as i128 - solve_interval(i + 1, j)?,
        a[j - 1] as i128 - solve_interval(i, j - 1)?,
    );
    Ok(format!(
        "V({i}, {j}) = {}. On {}, the left coin gives {first} \
         and the right {last}.",
        solve_interval(i, j)?,
        join_with_commas(&a[i..j])
    ))
}

pub fn render_greedy_coin_fusion(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let a: Vec<i64> = inputs.read_list("Values", 1..=12, -99..=99)?;
    let (read, unread) =
        a.split_at(inputs.read_slider("Coins read", 1..=a.len())?);
    let fused = fuse(read).into_iter().map(|value| value as i64);
    let row: Vec<i64> = fused.chain(unread.iter().copied()).collect();
    let panels =
        [("the row", &a, 36.0), ("with the coins read fused", &row, 156.0)];
    for (title, coins, top) in panels {
        let (low, high) = (a.iter().chain(&row)).fold(
            (0, 1),
            |(low, high), &solve_interval| {
                (solve_interval.min(low), solve_interval.max(high))
            },
        );
        let y = make_linear_scale((low as f64, high as f64), (top + 64.0, top));
        svg.draw_text((10.0, top - 24.0), title, "note left");
        svg.draw_polyline([(10.0, y(0.0)), (390.0, y(0.0))], "plain");
        for (i, &value) in coins.iter().enumerate() {
            let class =
                if i + unread.len() < coins.len() { "a" } else { "plain" };
            let x = 28.0 + 31.0 * i as f64;
            svg.draw_bar((x, 22.0), (y(0.0), y(value as f64)), value, class);
        }
    }
    svg.reserve_height(234.0);
    let [before, after] =
        [by_intervals(&a)?, either_end(&row)?].map(|s| s.margin());
    Ok(format!(
        "The score difference was {before}; for {} it is {after}.",
        join_with_commas(row)
    ))
}
