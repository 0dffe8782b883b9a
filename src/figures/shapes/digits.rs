//! Figures of prefixes of digits.

use crate::counting::PRIME;
use crate::figures::{Inputs, RenderResult, Svg, pluralize};
use crate::shapes::digits::digit_sum::count_prefixes_by_sum;
use crate::shapes::digits::{adjacent_digits, parse_digits};

/// Draws a row of `[loose, tight]` counts for each prefix of the bound, and
/// returns the last.
fn draw_prefix_counts(
    svg: &mut Svg,
    bound: usize,
    title: &str,
    count: &dyn Fn(&[usize]) -> Vec<[u64; 2]>,
) -> RenderResult<Vec<[u64; 2]>> {
    let text = bound.to_string();
    let digits = parse_digits(&text)?;
    svg.draw_text((220.0, 10.0), title, "note");
    for i in 0..=digits.len() {
        let (row, y) = (count(&digits[..i]), 52.0 + 27.0 * i as f64);
        let pitch = f64::min(350.0 / row.len() as f64, 56.0);
        let left = 220.0 - pitch * row.len() as f64 / 2.0;
        svg.draw_text(
            (left - 4.0, y),
            if i == 0 { "start" } else { &text[..i] },
            "note right",
        );
        for (column, [loose, tight]) in row.into_iter().enumerate() {
            let (x, size) =
                (left + pitch * (column as f64 + 0.5), (pitch - 3.0, 24.0));
            match (i, column) {
                (0, adjacent_digits::NOT_STARTED) => {
                    svg.draw_text((x, 30.0), "none", "note")
                }
                (0, _) => svg.draw_text((x, 30.0), column, "note"),
                _ => {}
            }
            match tight {
                0 => svg.draw_cell((x, y), size, loose, "plain"),
                _ => {
                    svg.draw_cell((x, y), size, format!("{loose}+1"), "chosen")
                }
            }
        }
    }
    Ok(count(&digits))
}

pub fn draw_digit_sums(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let bound = inputs.read_number("Bound", 0..=9999)?;
    let d = inputs.read_number("Divisor", 1..=9)?;
    let count = |digits: &[usize]| count_prefixes_by_sum(digits, d, PRIME);
    let [loose, tight] =
        draw_prefix_counts(svg, bound, "the digit sum modulo d", &count)?[0];
    let stops = pluralize(loose + tight, "stop");
    Ok(format!("From floor 0 to floor {bound}: {stops}."))
}

pub fn draw_distinct_adjacent_digits_dp(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let bound = inputs.read_number("Bound", 0..=9999)?;
    let count = |digits: &[usize]| {
        adjacent_digits::count_prefixes_without_equal_neighbors(digits).to_vec()
    };
    let last = draw_prefix_counts(svg, bound, "the last digit", &count)?;
    let good = pluralize(last.iter().flatten().sum::<u64>(), "good number");
    Ok(format!("From 0 to {bound}: {good}."))
}
