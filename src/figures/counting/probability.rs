//! Figures of probabilities and expectations.

use crate::counting::{chances, expected_turns};
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_plus_signs};

/// Three decimals, without the code that prints a float.
fn format_decimal(x: f64) -> String {
    let thousandths = (x * 1000.0).round() as u64;
    format!("{}.{:03}", thousandths / 1000, thousandths % 1000)
}

pub fn render_head_count_distribution(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let percents: Vec<usize> =
        inputs.read_list("Heads, in percent", 1..=7, 0..=100)?;
    let coin = |&percent: &usize| {
        [100 - percent, percent].map(|x| x as f64 / 100.0).to_vec()
    };
    let coins: Vec<Vec<f64>> = percents.iter().map(coin).collect();
    let rows = (0..=coins.len()).map(|i| format!("i = {i}"));
    let mut table = Table::new(rows, 0..=coins.len());
    table.set_title("t, the heads so far");
    table.set_base_cell((0, 0), format_decimal(1.0), "plain");
    let mut previous = vec![1.0];
    for (i, coin) in (1..).zip(&coins) {
        let current = chances(&coins[..i])?;
        for (t, &probability) in current.iter().enumerate() {
            let (mut reads, mut parts) = (Vec::new(), Vec::new());
            for face in (0..2).filter(|&face| face <= t && t - face < i) {
                reads.push(((i - 1, t - face), ["b", "a"][face]));
                parts.push(format!(
                    "{} × {}",
                    format_decimal(previous[t - face]),
                    format_decimal(coin[face])
                ));
            }
            let (sum, probability) =
                (join_with_plus_signs(parts), format_decimal(probability));
            table.add_fill_step(
                (i, t),
                &probability,
                &reads,
                format!("P({i}, {t}) = {sum} ≈ {probability}."),
            );
        }
        previous = current;
    }
    table.draw_selected_step(inputs, svg)
}

pub fn render_expected_turns(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let piles: Vec<usize> = inputs.read_list("Piles", 1..=4, 1..=3)?;
    let n = piles.len();
    let count_at_least =
        |min_size| piles.iter().filter(|&&pile| pile >= min_size).count();
    let pairs = (0..=count_at_least(3))
        .flat_map(|z| (0..=count_at_least(2) - z).map(move |y| (y, z)));
    let rows: Vec<(usize, usize)> = pairs.collect();
    let row = |y, z| rows.iter().take_while(|&&row| row != (y, z)).count();
    let e = |(x, y, z): (usize, usize, usize)| {
        let piles =
            [vec![0; n - x - y - z], vec![1; x], vec![2; y], vec![3; z]];
        expected_turns(&piles.concat()).map(format_decimal)
    };
    let headings = rows.iter().map(|(y, z)| format!("y = {y}, z = {z}"));
    let mut table = Table::new(headings, 0..=n);
    table.set_title("x, the piles of one coin");
    table.set_base_cell((0, 0), 0, "plain");
    for &(y, z) in &rows {
        for x in usize::from(y + z == 0)..=n - y - z {
            let cases = [
                (x > 0).then(|| (x, (x - 1, y, z))),
                (y > 0).then(|| (y, (x + 1, y - 1, z))),
                (z > 0).then(|| (z, (x, y + 1, z - 1))),
            ];
            let (mut reads, mut sum) = (Vec::new(), n.to_string());
            for (piles, next) in cases.into_iter().flatten() {
                reads.push(((row(next.1, next.2), next.0), "a"));
                sum += &format!(" + {piles} × {}", e(next)?);
            }
            let (turns, k) = (e((x, y, z))?, x + y + z);
            let sentence =
                format!("E({x}, {y}, {z}) = ({sum}) / {k} ≈ {turns}.");
            table.add_fill_step((row(y, z), x), turns, &reads, sentence);
        }
    }
    table.draw_selected_step(inputs, svg)
}
