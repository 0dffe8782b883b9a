//! Figures of trees, and of DAGs.

use crate::counting::PRIME;
use crate::figures::graph::GraphLayout;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::tree::dag::{
    build_adjacency_lists, count_paths, topological_sort,
};
use crate::shapes::tree::{
    matching, rerooting::compute_distance_sums, rooting::root_tree,
};

/// Reads a tree and draws its edges. Returns it with its order and parents.
fn read_and_draw_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<(GraphLayout, Vec<usize>, Vec<usize>)> {
    let edges = inputs.read_tree("Edges", 8)?;
    let graph = GraphLayout::layout_tree(&edges);
    for &edge in &edges {
        graph.draw_edge(svg, edge, "plain");
    }
    let (order, parent) = root_tree(edges.len() + 1, &edges);
    Ok((graph, order, parent))
}

pub fn draw_matching(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let (graph, order, parent) = read_and_draw_tree(inputs, svg)?;
    let (free, best) = matching::compute_matching(&order, &parent);
    let done =
        &order[order.len() - inputs.read_slider("Step", 1..=order.len())?..];
    let now = done[0];
    for &v in &order {
        let class = match v {
            v if v == now => "plain now",
            v if parent[v] != now => "plain",
            v if free[v] == best[v] => "a",
            _ => "b",
        };
        graph.draw_node(svg, v, class);
        if done.contains(&v) {
            graph.draw_annotation(svg, v, format!("{}, {}", free[v], best[v]));
        }
    }
    let (free, best) = (free[now], best[now]);
    Ok(format!(
        "Best({now}) = Free + Gain = {free} + {} = {best}.",
        best - free
    ))
}

pub fn draw_rerooting(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let (graph, order, parent) = read_and_draw_tree(inputs, svg)?;
    let (size, total) = compute_distance_sums(&order, &parent);
    let stop = inputs.read_slider("Stop", 1..=order.len())?;
    let mut below = vec![false; parent.len()];
    for &v in &order {
        below[v] = v == stop || below[parent[v]];
        let class = if below[v] { "a" } else { "b" };
        graph.draw_node(svg, v, if v == stop { "a now" } else { class });
        graph.draw_annotation(svg, v, total[v]);
    }
    let (p, nearer, to) = (parent[stop], size[stop], total[stop]);
    if p == 0 {
        return Ok(format!("Total(1) = {to}, the sum of the other sizes."));
    }
    let (from, further) = (total[p], order.len() as u64 - nearer);
    Ok(format!(
        "From node {p} to node {stop}: {from} − {nearer} + {further} = {to}."
    ))
}

pub fn draw_dag_paths(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let edges = inputs.read_edges("Edges", 1..=14, 8)?;
    let n = edges.iter().fold(0, |n, &(u, v)| n.max(u).max(v));
    let adj = build_adjacency_lists(n, &edges);
    let order = topological_sort(&adj);
    if order.len() < n {
        return Err(
            "Edges: these form a cycle, so there is no topological order."
                .into(),
        );
    }
    let done = &order[..inputs.read_slider("Step", 1..=n)?];
    let (now, r) = (done[done.len() - 1], count_paths(&adj, done, PRIME));
    let graph = GraphLayout::layout_ring(n);
    for (i, &(u, v)) in edges.iter().enumerate() {
        let count = edges.iter().filter(|&&edge| edge == (u, v)).count();
        if count > 1 && !edges[..i].contains(&(u, v)) {
            svg.add_footnote(&format!(
                "The edge {u}-{v} counts {count} times."
            ));
        }
    }
    for &(u, v) in &edges {
        graph.draw_directed_edge(
            svg,
            (u, v),
            if u == now { "chosen" } else { "plain" },
        );
    }
    for &v in &order {
        let class = if done.contains(&v) { "a" } else { "plain" };
        graph.draw_node(svg, v, if v == now { "a now" } else { class });
        let (x, y) = graph.get_position(v);
        let outside = (x + (x - 200.0) / 5.6, y + (y - 116.0) / 3.4);
        svg.draw_label(outside, r[v], "note");
    }
    let (paths, done) = (pluralize(r[now], "path"), join_with_commas(done));
    Ok(format!("Finished: {done}. Node {now} has {paths}."))
}
