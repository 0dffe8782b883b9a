//! Figures of pieces that are split in two.

use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::interval::rectangle::fill_cut_table;
use crate::shapes::interval::splits::{fill_interval_table, make_range_sum};

/// The reader's row, its costs F, and an empty table of its pieces.
fn read_interval_table(
    inputs: &mut Inputs,
) -> RenderResult<(Vec<u64>, Vec<Vec<u64>>, Table)> {
    let row: Vec<u64> = inputs.read_list("Row", 2..=9, 0..=99)?;
    let n = row.len();
    let f = fill_interval_table(n, make_range_sum(&row));
    let mut table = Table::new((0..n).map(|i| format!("i = {i}")), 1..=n);
    table.set_title("j, the right end");
    Ok((row, f, table))
}

/// The leftmost optimal split of `i..j`.
fn find_leftmost_optimal_split(f: &[Vec<u64>], i: usize, j: usize) -> usize {
    (i + 1..j).min_by_key(|&k| f[i][k] + f[k][j]).unwrap_or(i)
}

pub fn draw_interval_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let (row, f, mut table) = read_interval_table(inputs)?;
    let n = row.len();
    (0..n).for_each(|i| table.set_base_cell((i, i), 0, "plain"));
    for length in 2..=n {
        for (i, j) in (0..).zip(length..=n) {
            let k = find_leftmost_optimal_split(&f, i, j);
            let mut reads = Vec::new();
            for cut in i + 1..j {
                let class = if cut == k { "a" } else { "b" };
                reads.extend([((i, cut - 1), class), ((cut, j - 1), class)]);
            }
            let [left, right] = [&row[i..k], &row[k..j]].map(join_with_commas);
            let (all, x, y) = (f[i][j], f[i][k], f[k][j]);
            let sum = format!("{} + {x} + {y} = {all}", all - x - y);
            let explanation =
                format!("F({i}, {j}) = {sum}, by {left} | {right}.");
            table.add_fill_step((i, j - 1), all, &reads, explanation);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_knuth_bounds(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let (row, f, mut table) = read_interval_table(inputs)?;
    (0..row.len()).for_each(|i| table.set_base_cell((i, i), "·", "plain"));
    for i in (0..row.len() - 1).rev() {
        let only = format!("opt({i}, {}) is the only split there is.", i + 2);
        table.add_fill_step((i, i + 1), i + 1, &[], only);
        for j in i + 3..=row.len() {
            let (from, to) = (
                find_leftmost_optimal_split(&f, i, j - 1),
                find_leftmost_optimal_split(&f, i + 1, j),
            );
            let (k, all) = (find_leftmost_optimal_split(&f, i, j), j - i - 1);
            let tried = format!("{} of the {all} splits", to + 1 - from);
            let bounds = format!("The bounds {from} and {to} leave {tried}.");
            let explanation =
                format!("{bounds} The best is opt({i}, {j}) = {k}.");
            let reads = [((i, j - 2), "a"), ((i + 1, j - 1), "b")];
            table.add_fill_step((i, j - 1), k, &reads, explanation);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_rectangle_cuts(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let height = inputs.read_number("Height", 1..=16)?;
    let width = inputs.read_number("Width", 1..=16)?;
    let greedy = inputs.read_choice("Plan", &["Best", "Largest square"])? == 1;
    let f = fill_cut_table(height, width);
    let best = f[height][width];
    let unit = (380.0 / width as f64).min(220.0 / height as f64);
    let mut pieces = vec![(0, 0, height, width)];
    let mut squares = 0;
    while let Some((top, left, h, w)) = pieces.pop() {
        if h == w {
            let side = unit * h as f64;
            let x = 200.0 + unit * (left as f64 - width as f64 / 2.0);
            let at = (x + side / 2.0, 10.0 + unit * top as f64 + side / 2.0);
            svg.draw_cell(at, (side - 2.0, side - 2.0), h, "a");
            squares += 1;
            continue;
        }
        let across =
            (1..h).map(|k| [(top, left, k, w), (top + k, left, h - k, w)]);
        let down =
            (1..w).map(|k| [(top, left, h, k), (top, left + k, h, w - k)]);
        let cut = across.chain(down).find(|[p, q]| match greedy {
            true => p.2 == p.3,
            false => 1 + f[p.2][p.3] + f[q.2][q.3] == f[h][w],
        });
        pieces.extend(cut.into_iter().flatten());
    }
    let [cuts, squares] = [(squares - 1, "cut"), (squares, "square")]
        .map(|(count, noun)| pluralize(count, noun));
    Ok(format!("{squares}, by {cuts}. The fewest cuts possible: {best}."))
}
