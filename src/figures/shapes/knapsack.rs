//! Figures of tables that are indexed by an amount.

use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::knapsack::coin_change::fill_coin_table;
use crate::shapes::knapsack::subset_sum::list_subset_sums;
use crate::shapes::knapsack::zero_one::{fill_min_weight_row, solve_by_value};

pub fn draw_coin_change(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let coins: Vec<usize> = inputs.read_list("Coins", 1..=6, 1..=99)?;
    let x = inputs.read_number("Amount", 1..=40)?;
    let f = fill_coin_table(&coins, x);
    let mut table = Table::new(["F"], 0..=x);
    table.set_title("t, the amount to pay");
    table.set_base_cell((0, 0), 0, "plain");
    for t in 1..=x {
        let fitting = coins.iter().filter(|&&c| c <= t);
        let best = fitting.clone().find(|&c| f[t - c] + 1 == f[t]);
        let class = |c| if Some(c) == best { "a" } else { "b" };
        let reads: Vec<_> = fitting.map(|c| ((0, t - c), class(c))).collect();
        let Some(c) = best else {
            table.add_fill_step(
                (0, t),
                "∞",
                &reads,
                format!("No coins pay {t}."),
            );
            continue;
        };
        let (left, count) = (t - c, f[t]);
        let explanation =
            format!("F({t}) = 1 + F({left}) = {count}, by a coin of {c}.");
        table.add_fill_step((0, t), count, &reads, explanation);
    }
    table.draw_selected_step(inputs, svg)
}

/// Reads each book's weight and value.
fn read_items(
    inputs: &mut Inputs,
    (max_weight, max_value): (usize, usize),
) -> RenderResult<Vec<(usize, usize)>> {
    let weights = inputs.read_list("Weights", 1..=5, 1..=max_weight)?;
    let values = inputs.read_list(
        "Values",
        weights.len()..=weights.len(),
        1..=max_value,
    );
    Ok(weights.into_iter().zip(values?).collect())
}

/// A row for no books, then one for each book.
fn make_item_table(books: &[(usize, usize)], last_column: usize) -> Table {
    let rows = (1..=books.len()).map(|i| format!("book {i}"));
    Table::new(["no books".into()].into_iter().chain(rows), 0..=last_column)
}

pub fn draw_knapsack(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    const STORAGE_MODES: &[&str] =
        &["Every row", "One row, down", "One row, up"];
    let books = read_items(inputs, (20, 99))?;
    let x = inputs.read_number("Capacity", 1..=12)?;
    let mode = inputs.read_choice("Keep", STORAGE_MODES)?;
    let mut table = if mode == 0 {
        make_item_table(&books, x)
    } else {
        Table::new(["dp"], 0..=x)
    };
    table.set_title("w, the capacity");
    (0..=x).for_each(|t| table.set_base_cell((0, t), 0, "plain"));
    let mut f = vec![0; x + 1];
    for (i, &(p, w)) in books.iter().enumerate() {
        let (from, to) = if mode == 0 { (i, i + 1) } else { (0, 0) };
        let above = f.clone();
        for step in 0..=x {
            let t = if mode == 1 { x - step } else { step };
            let mut explanation =
                format!("Book {} weighs {p}, and the capacity is {t}: ", i + 1);
            let mut reads = vec![((from, t), "a")];
            if t < p {
                explanation += &format!("it does not fit, so keep {}.", f[t]);
            } else {
                let rest = if mode == 0 { above[t - p] } else { f[t - p] };
                explanation += &format!("skip it for {}, or take it ", f[t]);
                explanation += &format!("for {w} + {rest}.");
                let is_taken = rest + w > f[t];
                reads[0].1 = if is_taken { "b" } else { "a" };
                reads.push(((from, t - p), if is_taken { "a" } else { "b" }));
                f[t] = f[t].max(rest + w);
            }
            if (i + 1, step) == (books.len(), x) {
                explanation += &format!(" The table's answer is {}.", f[x]);
            }
            table.add_fill_step((to, t), f[t], &reads, explanation);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_subset_sums(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let coins: Vec<usize> = inputs.read_list("Coins", 1..=5, 1..=9)?;
    let i = inputs.read_slider("Coin", 1..=coins.len())?;
    let (c, sum) = (coins[i - 1], coins.iter().sum::<usize>());
    let (before, after) =
        (list_subset_sums(&coins[..i - 1]), list_subset_sums(&coins[..i]));
    let shifted = before.iter().map(|t| t + c).collect();
    let rows = [
        ("before".into(), &before, "a"),
        (format!("shifted {c}"), &shifted, "b"),
        ("or".into(), &after, "a"),
    ];
    let pitch = 330.0 / (sum + 1) as f64;
    let x = |t: usize| 62.0 + pitch * (t as f64 + 0.5);
    (0..=sum).for_each(|t| svg.draw_tick((x(t), 14.0), t, "note"));
    for (r, (name, made, class)) in rows.into_iter().enumerate() {
        let y = 38.0 + 30.0 * r as f64;
        svg.draw_text((57.0, y), name, "note right");
        for t in 0..=sum {
            let made = made.contains(&t);
            let class = if made { class } else { "plain" };
            svg.draw_rect((x(t), y), (pitch - 2.0, 24.0), class);
            if made {
                svg.draw_circle((x(t), y), 2.0, "solid");
            }
        }
    }
    Ok(format!("With {}: {}.", pluralize(i, "coin"), join_with_commas(after)))
}

pub fn draw_value_knapsack(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    const ALL: u64 = 999; // more than every weight together
    let books = read_items(inputs, (199, 5))?;
    let x = inputs.read_number("Capacity", 0..=999)? as u64;
    let items: Vec<_> = books.iter().map(|&(p, w)| (p as u64, w)).collect();
    let total = books.iter().map(|book| book.1).sum();
    let shown = |g: u64| if g > ALL { "∞".into() } else { g.to_string() };
    let row = |i| {
        let mut g = fill_min_weight_row(&items[..i], ALL);
        g.resize(total + 1, ALL + 1);
        g
    };
    let mut table = make_item_table(&books, total);
    table.set_title("v, the exact value");
    for (v, g) in row(0).into_iter().enumerate() {
        table.set_base_cell((0, v), shown(g), "plain");
    }
    for (i, &(p, w)) in books.iter().enumerate() {
        let (above, g) = (row(i), row(i + 1));
        for v in 0..=total {
            let buy = g[v] < above[v];
            let mut reads = vec![((i, v), if buy { "b" } else { "a" })];
            let mut explanation =
                format!("Value {v}: skipping book {} weighs ", i + 1);
            explanation += &shown(above[v]);
            if w <= v {
                reads.push(((i, v - w), if buy { "a" } else { "b" }));
                explanation += &format!(", and taking it {p} + ");
                explanation += &shown(above[v - w]);
            }
            table.add_fill_step(
                (i + 1, v),
                shown(g[v]),
                &reads,
                explanation + ".",
            );
        }
    }
    let v = solve_by_value(&items, x);
    let answer = format!("The last entry of at most {x} is at value {v}.");
    table.add_traceback_step((books.len(), v), answer);
    table.draw_selected_step(inputs, svg)
}
