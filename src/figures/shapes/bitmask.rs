//! Figures of subsets.

use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::bitmask::bin_packing::{add_person, fill_rides_table};

fn iterate_set_bits(set: usize) -> impl Iterator<Item = usize> {
    (0..6).filter(move |i| set & (1 << i) != 0)
}

pub fn draw_bin_packing(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let x = inputs.read_number("Limit", 1..=99)?;
    let w: Vec<usize> = inputs.read_list("Weights", 1..=6, 1..=x)?;
    let (w, x): (Vec<u32>, _) =
        (w.iter().map(|&w| w as u32).collect(), x as u32);
    let best = fill_rides_table(&w, x);
    let columns = (0..best.len().min(8)).map(|s| format!("+{s}"));
    let mut table = Table::new((0..best.len()).step_by(8), columns);
    table.set_title("the set S, as a bitmask");
    table.set_base_cell((0, 0), "1, 0", "plain");
    let cell = |s: usize| (s / 8, s % 8);
    for (s, &(rides, load)) in best.iter().enumerate().skip(1) {
        let read = |i: usize| {
            let is_optimal = add_person(best[s ^ (1 << i)], w[i], x) == best[s];
            (cell(s ^ (1 << i)), if is_optimal { "a" } else { "b" })
        };
        let reads: Vec<_> = iterate_set_bits(s).map(read).collect();
        let weights = join_with_commas(iterate_set_bits(s).map(|i| w[i]));
        let needs = pluralize(rides, "ride");
        let subject = if s + 1 == best.len() {
            "Everyone".into()
        } else {
            format!("Set {s} (weights {weights})")
        };
        let sentence =
            format!("{subject} needs {needs}, with {load} on the last.");
        table.add_fill_step(
            cell(s),
            format!("{rides}, {load}"),
            &reads,
            sentence,
        );
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_submasks(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let s = inputs.read_number("Set", 1..=63)?;
    let submasks: Vec<usize> = (0..=s).rev().filter(|u| u & s == *u).collect();
    let step = inputs.read_slider("Step", 1..=submasks.len() - 1)?;
    let u = submasks[step - 1];
    let rows = [("S", s), ("U", u), ("U − 1", u - 1), ("and S", (u - 1) & s)];
    for (row, (name, set)) in rows.into_iter().enumerate() {
        let y = 20.0 + 30.0 * row as f64;
        svg.draw_text((90.0, y), name, "note right");
        svg.draw_text((325.0, y), format!("= {set}"), "left");
        for i in 0..6 {
            let bit = set >> i & 1;
            let class = ["plain", "plain", "b", "a"][2 * bit + (s >> i & 1)];
            svg.draw_cell(
                (295.0 - 35.0 * i as f64, y),
                (32.0, 24.0),
                bit,
                class,
            );
        }
    }
    let latest = join_with_commas(&submasks[step.saturating_sub(7)..=step]);
    let earlier = if step > 7 { "…, " } else { "" };
    Ok(format!("Submasks so far: {earlier}{latest}."))
}
