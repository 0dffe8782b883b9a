#[cfg(test)]
mod tests;
mod towers;

use super::FigureRegistry;

pub const FIGURES: FigureRegistry = &[
    ("towers", towers::render_towers),
    ("splits", towers::render_frame_stewart_splits),
    ("differences", towers::render_move_count_differences),
    ("merge", towers::render_difference_sequence_merge),
    ("bits", towers::render_binary_move_counter),
];
