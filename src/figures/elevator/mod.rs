//! Figures of the elevator. Buildings lie on their side, floor 1 at the left.

mod curves;
mod lines;
mod penalized;
mod proofs;
mod tables;
mod walks;

use super::{Inputs, RenderResult, Svg};

fn read_rider_counts(
    inputs: &mut Inputs,
    max_floors: usize,
) -> RenderResult<Vec<u64>> {
    inputs.read_list("Riders", 1..=max_floors, 0..=99)
}

/// Reads K, up to `max_stops`, and returns min(K, `floor_count`). A footnote
/// reports a K that was reduced.
fn read_stop_count(
    inputs: &mut Inputs,
    svg: &mut Svg,
    max_stops: usize,
    floor_count: usize,
) -> RenderResult<usize> {
    let stop_count = inputs.read_number("Stops", 1..=max_stops)?;
    if stop_count > floor_count {
        svg.add_footnote(&format!(
            "There are more stops than floors, so K is reduced to {floor_count}."
        ));
    }
    Ok(stop_count.min(floor_count))
}

/// Generates irregular riders, for figures with too many floors to type.
fn generate_rider_counts(floors: usize) -> Vec<u64> {
    (1..=floors as u64).map(|x| x * x * x % 23 + 1).collect()
}

pub const FIGURES: super::FigureRegistry = &[
    ("building", walks::draw_optimal_stop_plan),
    ("one-stop", walks::draw_single_stop_cost),
    ("gap", walks::draw_segment_cost),
    ("villages", walks::draw_weighted_k_median),
    ("fill", tables::draw_table_fill),
    ("reads", tables::draw_transitions),
    ("operation-counts", tables::draw_operation_counts),
    ("quadrangle", proofs::draw_quadrangle_inequality),
    ("swap", proofs::draw_plan_exchange_argument),
    ("splice", proofs::draw_plan_splice),
    ("penalty", curves::draw_penalty_tangent),
    ("bills", penalized::draw_quadratic_dp),
    ("settle", penalized::draw_larsch),
    ("half-steps", penalized::draw_two_state_dp_table),
    ("pieces", walks::draw_partition),
    ("lines", lines::draw_lower_envelope),
    ("chords", curves::draw_penalty_chord_search),
];
