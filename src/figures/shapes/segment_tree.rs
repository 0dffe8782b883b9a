//! The figure of a segment tree with point updates.

use crate::figures::{Inputs, RenderResult, Svg};
use crate::shapes::subsequence::segment_tree::{fill_flat_tree, query_max};

const LEAF_COUNT: usize = 8;

pub fn draw_segment_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let a = inputs.read_list("Values", 1..=12, 0..=LEAF_COUNT - 1)?;
    let k = inputs.read_number("k", 0..=LEAF_COUNT - 1)?;
    let i = inputs.read_slider("Element", 1..=a.len())? - 1;
    let tree = fill_flat_tree(&a[..i], k, LEAF_COUNT);
    let (l, r) = (a[i].saturating_sub(k), LEAF_COUNT.min(a[i] + k + 1));
    let get_span = |v: usize| {
        let length = LEAF_COUNT >> v.ilog2();
        let start = v * length - LEAF_COUNT;
        start..start + length
    };
    let is_inside = |v| v > 0 && l <= get_span(v).start && get_span(v).end <= r;
    for v in 1..tree.len() {
        let span = get_span(v);
        let x = 8.0 + 24.0 * (span.start + span.end) as f64;
        let y = 20.0 + 30.0 * v.ilog2() as f64;
        let class =
            if is_inside(v) && !is_inside(v / 2) { "a" } else { "plain" };
        let size = (48.0 * span.len() as f64 - 3.0, 26.0);
        svg.draw_cell((x, y), size, tree[v], class);
        if span.len() == 1 {
            svg.draw_text((x, y + 25.0), format!("x = {}", span.start), "note");
        }
    }
    let (max, value, last) = (query_max(&tree, l, r), a[i], r - 1);
    Ok(format!(
        "The maximum of entries {l} to {last} is {max}, so entry {value} \
         becomes {}.",
        max + 1
    ))
}
