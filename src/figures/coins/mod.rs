mod games;
mod heaps;
mod period;
#[cfg(test)]
mod tests;
mod values;

use super::FigureRegistry;

pub const FIGURES: FigureRegistry = &[
    ("tree", games::render_game_tree),
    ("outcomes", games::render_win_loss_table),
    ("play", games::render_interactive_game),
    ("stencil", games::render_push_dp),
    ("period", period::render_period),
    ("nim", heaps::render_nim),
    ("staircase", heaps::render_staircase_nim),
    ("mex", heaps::render_mex),
    ("rows", heaps::render_game_sum),
    ("kayles", heaps::render_kayles),
    ("intervals", values::render_interval_dp_table),
    ("fusing", values::render_greedy_coin_fusion),
];
