//! Figures of generating functions and convolution.

use super::{create_table_with_numbered_columns, format_signed_sum};
use crate::figures::{Inputs, RenderResult, Svg};
use crate::solving::ntt::compute_ntt;

pub fn render_series_product(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let a: Vec<i64> = inputs.read_list("A", 1..=8, -20..=20)?;
    let b: Vec<i64> = inputs.read_list("B", 1..=6, -9..=9)?;
    let mut rows = vec!["A".to_string()];
    rows.extend((0..b.len()).map(|j| match j {
        0 => format!("× {}", b[j]),
        _ => format!("× {}x{}", b[j], ["", "²", "³", "⁴", "⁵"][j - 1]),
    }));
    rows.push("A·B".into());
    let rows = Vec::from_iter(rows.iter().map(String::as_str));
    let mut table =
        create_table_with_numbered_columns("power of x", &rows, a.len());
    for n in 0..a.len() {
        table.set_base_cell((0, n), a[n], "plain");
        let (mut terms, mut dependencies) = (vec![], vec![]);
        for j in 0..b.len().min(n + 1) {
            terms.push(b[j] * a[n - j]);
            table.set_base_cell((j + 1, n), terms[j], "plain");
            dependencies.push(((j + 1, n), "a"));
        }
        let sum: i64 = terms.iter().sum();
        let sentence =
            format!("Coefficient {n} is {}.", format_equation(&terms));
        table.add_fill_step((b.len() + 1, n), sum, &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

/// `1 + 2 − 3 = 0`, or just the term when there is only one.
fn format_equation(terms: &[i64]) -> String {
    let total = format_signed_sum(&[terms.iter().sum()]);
    match terms.len() {
        1 => total,
        _ => format!("{} = {total}", format_signed_sum(terms)),
    }
}

pub fn render_catalan(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let pair_count = inputs.read_number("Pairs", 1..=8)?;
    let mut table =
        create_table_with_numbered_columns("pairs", &["C"], pair_count + 1);
    table.set_base_cell((0, 0), 1, "plain");
    let mut catalan = vec![1i64];
    for n in 1..=pair_count {
        let mut terms = Vec::new();
        for i in 0..n {
            let j = n - 1 - i;
            terms.push(catalan[i] * catalan[j]);
            let sentence = format!(
                "{i} inside the first pair and {j} after it: {} × {}. {} {}.",
                catalan[i],
                catalan[j],
                if j == 0 { "In all," } else { "So far," },
                format_equation(&terms)
            );
            let sum: i64 = terms.iter().sum();
            let dependencies = [((0, i), "a"), ((0, j), "b")];
            table.add_fill_step((0, n), sum, &dependencies, sentence);
        }
        catalan.push(terms.iter().sum());
    }
    table.draw_selected_step(inputs, svg)
}

/// The transform of length 8 modulo 17, where 2 is a root of unity of order 8.
pub fn render_ntt_butterflies(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    const BIT_REVERSAL: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];
    let mut a: Vec<u64> = inputs.read_list("Coefficients", 1..=8, 0..=16)?;
    a.resize(8, 0);
    let rows = ["length 1", "length 2", "length 4", "length 8"];
    let mut table = create_table_with_numbered_columns("index", &rows, 8);
    let mut previous = Vec::from_iter(BIT_REVERSAL.map(|i| a[i]));
    for i in 0..8 {
        table.set_base_cell((0, i), previous[i], "plain");
    }
    for row in 1..4 {
        let (length, half, stride) = (1 << row, 1 << (row - 1), 8 >> row);
        let mut values = Vec::new();
        for start in (0..8).step_by(length) {
            let indices = (BIT_REVERSAL[start]..8).step_by(stride);
            let coefficients = Vec::from_iter(indices.map(|i| a[i]));
            values.extend(compute_ntt(&coefficients, 1 << stride, 17));
        }
        for i in 0..8 {
            let (even, odd, x) =
                (i & !half, i | half, 1 << (i % half * stride));
            let sign = if i == even { '+' } else { '−' };
            let sentence = format!(
                "{} {sign} {x} × {} ≡ {} modulo 17.",
                previous[even], previous[odd], values[i]
            );
            let dependencies = [((row - 1, even), "a"), ((row - 1, odd), "b")];
            table.add_fill_step((row, i), values[i], &dependencies, sentence);
        }
        previous = values;
    }
    table.draw_selected_step(inputs, svg)
}

/// The terms of 1 / (1 − c₁x − c₂x²) that each halving keeps.
pub fn render_bostan_mori(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut c: Vec<i64> = inputs.read_list("Recurrence", 2..=2, -3..=3)?;
    let n = inputs.read_number("Term", 1..=11)?;
    let mut terms = vec![1, c[0]];
    for i in 2..12 {
        terms.push(c[0] * terms[i - 1] + c[1] * terms[i - 2]);
    }
    let round_count = n.ilog2() as usize + 1;
    let rows = &["all", "1/2", "1/4", "1/8", "1/16"][..=round_count];
    let mut table =
        create_table_with_numbered_columns("original index", rows, 12);
    for round in 0..=round_count {
        let mut kept = Vec::new();
        for i in (n % (1 << round)..12).step_by(1 << round) {
            table.set_base_cell((round, i), terms[i], "plain");
            kept.push(((round, i), "a"));
        }
        let sentence = format!(
            "The index is {}, and the denominator's coefficients are 1, {}, {}.",
            n >> round,
            -c[0],
            -c[1]
        );
        let sentence = sentence.replace('-', "−");
        table.add_fill_step((round, n), terms[n], &kept, sentence);
        if round < round_count {
            c = vec![c[0] * c[0] + 2 * c[1], -c[1] * c[1]];
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn render_pentagonal_recurrence(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    const OFFSETS: [usize; 6] = [1, 2, 5, 7, 12, 15];
    let total = inputs.read_number("Total", 1..=15)?;
    let mut table =
        create_table_with_numbered_columns("total", &["p"], total + 1);
    table.set_base_cell((0, 0), 1, "plain");
    let mut counts = vec![1i64];
    for n in 1..=total {
        let (mut terms, mut dependencies) = (vec![], vec![]);
        for i in (0..6).filter(|&i| OFFSETS[i] <= n) {
            let (sign, class) = if i % 4 < 2 { (1, "a") } else { (-1, "b") };
            terms.push(sign * counts[n - OFFSETS[i]]);
            dependencies.push(((0, n - OFFSETS[i]), class));
        }
        counts.push(terms.iter().sum());
        let sentence = format!("p({n}) = {}.", format_equation(&terms));
        table.add_fill_step((0, n), counts[n], &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}
