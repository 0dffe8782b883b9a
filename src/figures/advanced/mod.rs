mod counting;
mod optimization;

use super::FigureRegistry;

pub const FIGURES: FigureRegistry = &[
    ("components", counting::draw_connected_component_dp),
    ("open-groups", counting::draw_open_group_dp_table),
    ("inclusion-exclusion", counting::draw_inclusion_exclusion),
    ("sum-over-subsets", counting::draw_sum_over_subsets),
    ("distinct-subsequences", counting::draw_distinct_subsequences),
    ("automaton", counting::draw_automaton_table),
    ("held-karp", optimization::draw_held_karp),
    ("tree-knapsack", optimization::draw_tree_knapsack),
    ("min-plus", optimization::draw_min_plus_square),
    ("max-subarray", optimization::draw_max_subarray_tree),
    ("slope-trick", optimization::draw_slope_trick),
];
