mod boards;
mod coin_change;
mod linear;
mod p_recursive;
mod probability;
#[cfg(test)]
mod tests;

use super::FigureRegistry;

pub const FIGURES: FigureRegistry = &[
    ("games", coin_change::render_move_sequences),
    ("orders", coin_change::render_compositions),
    ("multiples", coin_change::render_modular_inverse_search),
    ("handfuls", coin_change::render_partitions),
    ("grid-routes", boards::render_grid_paths),
    ("gentle", boards::render_array_count_table),
    ("dominoes", boards::render_domino_tiling),
    ("heads", probability::render_head_count_distribution),
    ("waiting", probability::render_expected_turns),
    ("squaring", linear::render_matrix_square),
    ("mending", linear::render_berlekamp_massey),
    ("misses", linear::render_discrepancies),
    ("weights", linear::render_initial_term_weights),
    ("p-recursive", p_recursive::render_recurrence_linear_system),
];
