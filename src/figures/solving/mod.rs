mod closed_forms;
mod series;
#[cfg(test)]
mod tests;

use super::FigureRegistry;
use super::table::Table;

pub const FIGURES: FigureRegistry = &[
    ("josephus", closed_forms::render_josephus),
    ("summation-factor", closed_forms::render_summation_factor),
    ("recursion-tree", closed_forms::render_recursion_tree),
    ("characteristic-roots", closed_forms::render_geometric_trial_solution),
    ("series-product", series::render_series_product),
    ("catalan", series::render_catalan),
    ("butterflies", series::render_ntt_butterflies),
    ("bostan-mori", series::render_bostan_mori),
    ("pentagonal", series::render_pentagonal_recurrence),
];

/// A table whose columns are numbered from 0, under `title`.
fn create_table_with_numbered_columns(
    title: &str,
    rows: &[&str],
    column_count: usize,
) -> Table {
    let mut table = Table::new(rows, 0..column_count);
    table.set_title(title);
    table
}

/// `1 + 2 − 3`
fn format_signed_sum(terms: &[i64]) -> String {
    super::join_with_plus_signs(terms).replace("+ -", "− ").replace('-', "−")
}
