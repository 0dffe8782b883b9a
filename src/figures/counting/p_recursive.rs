//! The linear system for a recurrence with polynomial coefficients.

use crate::counting::crt::reduce_all;
use crate::counting::guess_p_recursive::{
    build_exact_equation, split_solution_into_polynomials,
};
use crate::counting::null_space::{find_integer_null_vector, find_null_space};
use crate::counting::p_recursive::format_recurrence;
use crate::counting::{BigInt, PRIME};
use crate::figures::{Inputs, RenderResult, Svg, pluralize};

pub fn render_recurrence_linear_system(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let terms: Vec<i64> =
        inputs.read_list("Terms", 3..=12, -99_999..=99_999)?;
    let order = inputs.read_number("Order", 1..=2)?;
    let degree = inputs.read_number("Degree", 0..=1)?;
    let count = inputs.read_slider("Equations", 1..=terms.len() - order)?;
    let terms: Vec<BigInt> = terms.into_iter().map(BigInt::from).collect();
    let width = (order + 1) * (degree + 1);
    let pitch = 318.0 / width as f64;
    let x = |column: usize| 26.0 + pitch * (column as f64 + 0.5);
    let y = |row: usize| 54.0 + 26.0 * row as f64;
    svg.draw_text((12.0, 30.0), "n", "note");
    svg.draw_text((372.0, 30.0), "free", "note");
    for column in 0..width {
        if column % (degree + 1) == 1 {
            svg.draw_text((x(column), 12.0), "n ×", "note");
        }
        let heading =
            ["a(n)", "a(n−1)", "a(n−2)"][order - column / (degree + 1)];
        svg.draw_text((x(column), 30.0), heading, "note");
    }
    svg.reserve_height(y(terms.len() - order - 1) + 12.0);
    let (mut rows, mut residues, mut dimension) = (vec![], vec![], width);
    for (i, window) in terms.windows(order + 1).take(count).enumerate() {
        let row = build_exact_equation(window, (order + i) as u64, degree);
        residues.push(reduce_all(&row, PRIME));
        let previous = dimension;
        dimension = find_null_space(residues.clone(), PRIME).len();
        svg.draw_text((12.0, y(i)), order + i, "note");
        for (column, entry) in row.iter().enumerate() {
            svg.draw_cell(
                (x(column), y(i)),
                (pitch - 3.0, 23.0),
                entry,
                "plain",
            );
        }
        let is_spare = dimension == previous && dimension > 0;
        let class = if is_spare { "a" } else { "b" };
        svg.draw_cell((372.0, y(i)), (40.0, 23.0), dimension, class);
        rows.push(row);
    }
    Ok(match find_integer_null_vector(&rows) {
        Some(solution) => format!(
            "One solution, up to a factor: {}. {} spare.",
            format_recurrence(&split_solution_into_polynomials(&solution, degree)).replace('-', "−"),
            pluralize(count + 1 - width, "equation is|equations are")
        ),
        None if dimension == 0 => {
            "Only zero is a solution: no recurrence of this order and degree fits.".into()
        }
        None => format!(
            "{} free, so the recurrence is not determined.",
            pluralize(dimension, "unknown is|unknowns are")
        ),
    })
}
