//! Figures of grids, arrays and dominoes.

use crate::counting::PRIME;
use crate::counting::grid::count_grid_paths;
use crate::counting::last_choice::count_arrays;
use crate::counting::tilings::list_transitions;
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, format_sum, pluralize};

/// The grid as input text, with one cell toggled.
fn format_toggled_grid(
    blocked: &[Vec<bool>],
    (i, j): (usize, usize),
) -> String {
    let mut blocked = blocked.to_vec();
    blocked[i][j] ^= true;
    let row = |row: &Vec<bool>| -> String {
        row.iter().map(|&wall| if wall { '*' } else { '.' }).collect()
    };
    blocked.iter().map(row).collect::<Vec<_>>().join(" / ")
}

pub fn render_grid_paths(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let blocked = inputs.read_grid("Grid", 1..=7, 1..=8)?;
    let (rows, columns) = (blocked.len(), blocked[0].len());
    let count_paths = |(i, j): (usize, usize)| {
        let free = |row: &Vec<bool>| row[..=j].iter().map(|&b| !b).collect();
        count_grid_paths(
            &blocked[..=i].iter().map(free).collect::<Vec<_>>(),
            PRIME,
        )
    };
    let mut table = Table::new(0..rows, 0..columns);
    for (i, j) in (0..rows * columns).map(|k| (k / columns, k % columns)) {
        let name = format!("Block or free row {i}, column {j}");
        table.add_button(
            (i, j),
            &name,
            ("Grid", &format_toggled_grid(&blocked, (i, j))),
        );
        if blocked[i][j] {
            table.set_base_cell((i, j), "*", "wall");
            if i + j == 0 {
                let sentence = "R(0, 0) = 0, since the start is blocked.";
                table.add_fill_step((0, 0), "*", &[], sentence.to_string());
            }
            continue;
        }
        let before =
            [((i.wrapping_sub(1), j), "b"), ((i, j.wrapping_sub(1)), "a")];
        let free = |&((y, x), _): &((usize, usize), &str)| {
            y <= i && x <= j && !blocked[y][x]
        };
        let reads: Vec<_> = before.into_iter().filter(free).collect();
        let parts: Vec<u64> =
            reads.iter().map(|read| count_paths(read.0)).collect();
        let sum = if i + j == 0 { "1".into() } else { format_sum(&parts) };
        table.add_fill_step(
            (i, j),
            count_paths((i, j)),
            &reads,
            format!("R({i}, {j}) = {sum}."),
        );
    }
    let total = pluralize(count_paths((rows - 1, columns - 1)), "path");
    Ok(format!(
        "{} The grid has {total}.",
        table.draw_selected_step(inputs, svg)?
    ))
}

pub fn render_array_count_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let m = inputs.read_number("Maximum value", 1..=6)?;
    let alphabet = &"_0123456"[..m + 2];
    let symbols = inputs.read_symbols("Array", 1..=8, alphabet)?;
    let parse_value = |c: char| c.to_digit(10).unwrap_or(0) as usize;
    let given: Vec<usize> = symbols.chars().map(parse_value).collect();
    let allowed = |i: usize, v| given[i] == 0 || given[i] == v;
    let a = |i: usize, v| match allowed(i, v) {
        true => count_arrays(&[&given[..i], &[v]].concat(), m, PRIME),
        false => 0,
    };
    let rows = (1..=m).map(|v| format!("v = {v}"));
    let mut table = Table::new(rows, 0..given.len());
    table.set_title("i, the index");
    for (i, v) in (0..given.len() * m).map(|k| (k / m, k % m + 1)) {
        if !allowed(i, v) {
            table.set_base_cell((v - 1, i), "*", "wall");
            continue;
        }
        let near = (v.max(2) - 1..=m.min(v + 1))
            .filter(|&u| i > 0 && allowed(i - 1, u));
        let reads: Vec<_> =
            near.clone().map(|u| ((u - 1, i - 1), "a")).collect();
        let parts: Vec<u64> = near.map(|u| a(i - 1, u)).collect();
        let sum = if i == 0 { "1".into() } else { format_sum(&parts) };
        table.add_fill_step(
            (v - 1, i),
            a(i, v),
            &reads,
            format!("A({i}, {v}) = {sum}."),
        );
    }
    let total = pluralize(count_arrays(&given, m, PRIME), "array");
    Ok(format!(
        "{} The last column adds up to {total}.",
        table.draw_selected_step(inputs, svg)?
    ))
}

pub fn render_domino_tiling(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let h = inputs.read_number("Height", 1..=6)?;
    let n = inputs.read_number("Width", 1..=8)?;
    let edges = list_transitions(h);
    // The ways to finish the board from each profile, with k columns to go.
    let mut completions = vec![vec![0; 1 << h]; n + 1];
    completions[0][0] = 1;
    for k in 1..=n {
        edges
            .iter()
            .for_each(|&(i, j)| completions[k][i] += completions[k - 1][j]);
    }
    let total = completions[n][0];
    let number = inputs.read_slider("Tiling", 1..=total.max(1))?;
    let at = |row: f64, column: f64| {
        (200.0 + 44.0 * (column - (n - 1) as f64 / 2.0), 24.0 + 32.0 * row)
    };
    if total == 0 {
        svg.draw_rect(
            at((h - 1) as f64 / 2.0, (n - 1) as f64 / 2.0),
            (44.0 * n as f64, 32.0 * h as f64),
            "plain",
        );
        return Ok("The area is odd, so there is no tiling.".into());
    }
    let (mut skip, mut mask) = (number - 1, 0);
    for column in 0..n {
        let mut next = 0;
        for &(_, to) in edges.iter().filter(|pair| pair.0 == mask) {
            next = to;
            match skip.checked_sub(completions[n - 1 - column][to]) {
                Some(rest) => skip = rest,
                None => break,
            }
        }
        let (x, mut row) = (column as f64, 0);
        while row < h {
            let y = row as f64;
            if next >> row & 1 == 1 {
                svg.draw_rect(at(y, x + 0.5), (84.0, 28.0), "a");
            } else if mask >> row & 1 == 0 {
                svg.draw_rect(at(y + 0.5, x), (40.0, 60.0), "b");
                row += 1;
            }
            row += 1;
        }
        for row in 0..h {
            svg.draw_text(at(row as f64, x), mask >> row & 1, "note");
        }
        mask = next;
    }
    Ok(format!("Tiling {number} of {total}."))
}
