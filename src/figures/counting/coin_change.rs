//! Figures of coin change and modular inverses.

use crate::counting::PRIME;
use crate::counting::coin_change::{
    count_compositions, count_partitions, count_subsets,
};
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, format_sum, pluralize};

fn read_distinct_values(
    inputs: &mut Inputs,
    label: &'static str,
) -> RenderResult<Vec<usize>> {
    let mut values = inputs.read_list(label, 1..=6, 1..=12)?;
    values.sort_unstable();
    values.dedup();
    Ok(values)
}

/// Every game from `coins`, in the order of its first move.
fn list_move_sequences(moves: &[usize], coins: usize) -> Vec<Vec<usize>> {
    let mut games = vec![vec![]; usize::from(coins == 0)];
    for &size in moves.iter().filter(|&&size| size <= coins) {
        let rests = list_move_sequences(moves, coins - size);
        games.extend(rests.iter().map(|rest| [&[size], &rest[..]].concat()));
    }
    games
}

pub fn render_move_sequences(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let moves = read_distinct_values(inputs, "Moves")?;
    let coins = inputs.read_number("Coins", 1..=8)?;
    let games = list_move_sequences(&moves, coins);
    let (mut y, mut shown, mut cases) = (6.0, 0, Vec::new());
    for case in games.chunk_by(|a, b| a[0] == b[0]) {
        cases.push(case.len() as u64);
        for (i, game) in case.iter().take(34 - shown).enumerate() {
            y += if i == 0 && shown > 0 { 30.0 } else { 20.0 };
            shown += 1;
            if i == 0 {
                svg.draw_text(
                    (108.0, y),
                    format!("first move {}", game[0]),
                    "note right",
                );
            }
            let mut x = 120.0;
            for (turn, &size) in game.iter().enumerate() {
                let width = 32.0 * size as f64;
                let class = if turn == 0 { "b" } else { "a" };
                svg.draw_cell(
                    (x + width / 2.0, y),
                    (width - 3.0, 17.0),
                    size,
                    class,
                );
                x += width;
            }
        }
    }
    if shown < games.len() {
        svg.add_footnote("The other games are off the picture.");
    }
    Ok(format!(
        "Games from {}: {}.",
        pluralize(coins, "coin"),
        format_sum(&cases)
    ))
}

pub fn render_compositions(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let moves = read_distinct_values(inputs, "Moves")?;
    let coins = inputs.read_number("Coins", 1..=12)?;
    let g = |n| count_compositions(&moves, n, PRIME);
    let mut table = Table::new(["G"], 0..=coins);
    table.set_base_cell((0, 0), 1, "plain");
    for n in 1..=coins {
        let left = moves.iter().filter_map(|&size| n.checked_sub(size));
        let reads: Vec<_> = left.clone().map(|m| ((0, m), "a")).collect();
        let sum = format_sum(&left.map(g).collect::<Vec<_>>());
        table.add_fill_step((0, n), g(n), &reads, format!("G({n}) = {sum}."));
    }
    table.draw_selected_step(inputs, svg)
}

pub fn render_modular_inverse_search(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let p = inputs.read_number("Modulus", 2..=24)?;
    let x = inputs.read_number("Number", 1..=99)?;
    let inverse = (1..p).find(|y| x * y % p == 1);
    let pitch = 340.0 / (p - 1).clamp(9, 12) as f64;
    for y in 1..p {
        let (band, column) = ((y - 1) / 12, (y - 1) % 12);
        let at = (66.0 + pitch * column as f64, 38.0 + 56.0 * band as f64);
        if column == 0 {
            svg.draw_text((44.0, at.1 - 23.0), "y", "note right");
            svg.draw_text((44.0, at.1), format!("{x}y"), "note right");
        }
        svg.draw_text((at.0, at.1 - 23.0), y, "note");
        let class = if inverse == Some(y) { "chosen" } else { "plain" };
        svg.draw_cell(at, (pitch - 3.0, 24.0), x * y % p, class);
    }
    Ok(match inverse {
        Some(y) => format!("Modulo {p}, the inverse of {x} is {y}."),
        None => {
            format!("Modulo {p}, no multiple of {x} is 1: it has no inverse.")
        }
    })
}

pub fn render_partitions(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let values: Vec<usize> = inputs.read_list("Values", 1..=7, 1..=14)?;
    let total = inputs.read_number("Total", 1..=14)?;
    let once = inputs
        .read_choice("Each value", &["any number of times", "once"])?
        == 1;
    let is_repeat = |&i: &usize| !once && values[..i].contains(&values[i]);
    if let Some(i) = (0..values.len()).find(is_repeat) {
        return Err(format!(
            "Values: {} is repeated. Give it once.",
            values[i]
        )
        .into());
    }
    let count = if once { count_subsets } else { count_partitions };
    let h = |i: usize, n| count(&values[..i], n, PRIME);
    let rows = values.iter().map(|value| format!("and {value}"));
    let mut table =
        Table::new(["none".into()].into_iter().chain(rows), 0..=total);
    table.set_title("n, the total");
    (0..=total).for_each(|n| table.set_base_cell((0, n), h(0, n), "plain"));
    for (i, &value) in (1..).zip(&values) {
        for n in 0..=total {
            let mut reads = vec![((i - 1, n), "b")];
            if value <= n {
                reads.push(((i - usize::from(once), n - value), "a"));
            }
            let parts: Vec<u64> =
                reads.iter().map(|&((i, n), _)| h(i, n)).collect();
            let sentence = format!("H({i}, {n}) = {}.", format_sum(&parts));
            table.add_fill_step((i, n), h(i, n), &reads, sentence);
        }
    }
    table.draw_selected_step(inputs, svg)
}
