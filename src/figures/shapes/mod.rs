mod alignment;
mod bitmask;
mod digits;
mod interval;
mod knapsack;
mod optimization;
mod segment_tree;
mod subsequence;
mod tree;

use super::FigureRegistry;

pub const FIGURES: FigureRegistry = &[
    ("pay", knapsack::draw_coin_change),
    ("knapsack", knapsack::draw_knapsack),
    ("sums", knapsack::draw_subset_sums),
    ("exchange", knapsack::draw_value_knapsack),
    ("edits", alignment::draw_edit_distance),
    ("common", alignment::draw_lcs),
    ("tails", subsequence::draw_lis),
    ("fenwick", subsequence::draw_fenwick_tree),
    ("point-updates", segment_tree::draw_segment_tree),
    ("jobs", subsequence::draw_weighted_interval_scheduling),
    ("split-row", interval::draw_interval_table),
    ("fences", interval::draw_knuth_bounds),
    ("rectangle", interval::draw_rectangle_cuts),
    ("matching", tree::draw_matching),
    ("every-root", tree::draw_rerooting),
    ("acyclic", tree::draw_dag_paths),
    ("rides", bitmask::draw_bin_packing),
    ("submasks", bitmask::draw_submasks),
    ("digit-sums", digits::draw_digit_sums),
    ("unlike", digits::draw_distinct_adjacent_digits_dp),
    ("shares", optimization::draw_prefix_sums),
    ("ranks", optimization::draw_permutation_table),
    ("queue", optimization::draw_monotone_queue),
    ("segments", optimization::draw_lazy_segment_tree),
    ("li-chao", optimization::draw_li_chao_tree),
];
