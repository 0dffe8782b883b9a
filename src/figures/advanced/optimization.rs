//! Figures of the advanced techniques that minimize or maximize.

use crate::advanced::MaxSubarrayTree;
use crate::advanced::max_subarray::Node;
use crate::advanced::min_plus::{INF, multiply_row};
use crate::advanced::slope_trick::run_slope_trick;
use crate::advanced::tree_knapsack::merge_subtrees;
use crate::advanced::tsp::fill_path_table;
use crate::figures::graph::GraphLayout;
use crate::figures::svg::make_linear_scale;
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::tree::rooting::root_tree;

pub fn draw_held_karp(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut cost = vec![vec![0; 4]; 4];
    let labels = ["From 0 to 1, 2, 3", "From 1 to 2, 3", "From 2 to 3"];
    for (u, label) in labels.into_iter().enumerate() {
        let row: Vec<usize> = inputs.read_list(label, 3 - u..=3 - u, 0..=99)?;
        for v in u + 1..4 {
            cost[u][v] = row[v - u - 1] as u32;
            cost[v][u] = cost[u][v];
        }
    }
    let dp = fill_path_table(&cost);
    let list_cities = |mask: usize| (0..4).filter(move |v| mask >> v & 1 == 1);
    let rows = (0..8).map(|row| join_with_commas(list_cities(2 * row + 1)));
    let mut table = Table::new(Vec::from_iter(rows), 0..=3);
    table.set_title("last city");
    table.set_base_cell((0, 0), 0, "plain");
    // The last step, with v = 0, closes the tour.
    let states = (3..16).step_by(2).flat_map(|mask| {
        list_cities(mask).skip(1).map(move |v| (mask, mask ^ (1 << v), v))
    });
    for (mask, old_mask, v) in states.chain([(15, 15, 0)]) {
        let get_total =
            |u: usize| dp[old_mask][u].saturating_add(cost[u][v].into());
        let min = (0..4).map(get_total).fold(u64::MAX, u64::min);
        let (mut terms, mut dependencies) = (vec![], vec![]);
        for u in (0..4).filter(|&u| dp[old_mask][u] < u64::MAX) {
            terms.push(format!("{} + {}", dp[old_mask][u], cost[u][v]));
            let class = if get_total(u) == min { "a" } else { "b" };
            dependencies.push(((old_mask / 2, u), class));
        }
        let sentence =
            format!("To city {v}: min({}) = {min}.", join_with_commas(terms));
        table.add_fill_step((mask / 2, v), min, &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_tree_knapsack(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let edges = inputs.read_tree("Edges", 8)?;
    let n = edges.len() + 1;
    let mut values: Vec<i64> = inputs.read_list("Values", n..=n, -99..=99)?;
    values.insert(0, 0);
    let root = inputs.read_slider("Node", 1..=n)?;
    let (order, parent) = root_tree(n, &edges);
    let graph = GraphLayout::layout_tree(&edges);
    for &edge in &edges {
        graph.draw_edge(svg, edge, "plain");
    }
    let mut subtree = vec![];
    for v in order {
        let is_inside = v == root || subtree.contains(&parent[v]);
        if is_inside {
            subtree.push(v);
        }
        let class = if is_inside { "a" } else { "plain" };
        graph.draw_node(svg, v, if v == root { "a now" } else { class });
        graph.draw_annotation(svg, v, values[v]);
    }
    let dp = merge_subtrees(&subtree, &parent, &values, n);
    let y = svg.get_height() + 50.0;
    for (j, best) in dp.iter().enumerate() {
        let x = 223.0 + 46.0 * j as f64 - 23.0 * dp.len() as f64;
        svg.draw_text((x, y - 22.0), format!("j = {}", j + 1), "note");
        svg.draw_cell((x, y), (42.0, 24.0), best, "a");
    }
    let size = pluralize(dp.len(), "node");
    Ok(format!(
        "The subtree of node {root} has {size}. Its row is {}.",
        join_with_commas(dp)
    ))
}

pub fn draw_min_plus_square(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let edges = inputs.read_edges("Edges", 1..=12, 4)?;
    let weights: Vec<usize> =
        inputs.read_list("Weights", edges.len()..=edges.len(), 0..=99)?;
    let level = inputs.read_number("Squarings", 1..=6)?;
    let n = edges.iter().fold(0, |n, &(u, v)| n.max(u).max(v));
    let mut m = vec![vec![INF; n]; n];
    for (&(u, v), &weight) in edges.iter().zip(&weights) {
        m[u - 1][v - 1] = weight as u64;
    }
    for _ in 1..level {
        m = m.iter().map(|row| multiply_row(row, &m)).collect();
    }
    let format_weight =
        |w: u64| if w < INF { w.to_string() } else { "∞".into() };
    let rows = (0..2 * n).map(|row| {
        let length = pluralize(1 << (level - 1 + row / n), "edge");
        format!("{length}, from {}", row % n + 1)
    });
    let mut table = Table::new(Vec::from_iter(rows), 1..=n);
    table.set_title("to");
    for u in 0..n {
        for (v, min) in multiply_row(&m[u], &m).into_iter().enumerate() {
            table.set_base_cell((u, v), format_weight(m[u][v]), "plain");
            let (mut terms, mut dependencies) = (vec![], vec![]);
            for via in 0..n {
                let (first, second) = (m[u][via], m[via][v]);
                terms.push([first, second].map(format_weight).join(" + "));
                dependencies.extend([((u, via), "a"), ((via, v), "b")]);
            }
            let text = format_weight(min);
            let sentence =
                format!("min({}) = {text}.", join_with_commas(terms));
            table.add_fill_step((n + u, v), text, &dependencies, sentence);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_max_subarray_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let values: Vec<i64> = inputs.read_list("Values", 1..=8, -99..=99)?;
    let mut values: Vec<i32> = values.iter().map(|&x| x as i32).collect();
    values.resize(8, 0);
    let nodes = MaxSubarrayTree::new(&values)?.nodes;
    let selected = inputs.read_slider("Node", 1..=7)?;
    for v in 1..16usize {
        let (depth, Node { sum, prefix, suffix, best }) = (v.ilog2(), nodes[v]);
        let width = f64::from(384 >> depth);
        let x = 8.0 + width * ((v - (1 << depth)) as f64 + 0.5);
        let class = match v {
            v if v == selected => "plain now",
            v if v / 2 == selected => ["a", "b"][v % 2],
            _ => "plain",
        };
        let text = join_with_commas(
            &[sum, prefix, suffix, best][..if v < 8 { 4 } else { 1 }],
        );
        let y = 20.0 + 32.0 * f64::from(depth);
        svg.draw_cell((x, y), (width - 4.0, 26.0), text, class);
    }
    let (a, b) = (nodes[2 * selected], nodes[2 * selected + 1]);
    Ok(format!(
        "best = max({}, {}, {} + {}) = {}.",
        a.best, b.best, a.suffix, b.prefix, nodes[selected].best
    ))
}

pub fn draw_slope_trick(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let values: Vec<usize> = inputs.read_list("Values", 1..=8, 1..=9)?;
    let values: Vec<i32> = values.iter().map(|&x| x as i32).collect();
    let count = inputs.read_slider("Element", 1..=values.len())?;
    let compute_costs = |count: usize| {
        let (min_cost, breakpoints) = run_slope_trick(&values[..count]);
        Vec::from_iter((0..=10).map(|v| {
            let excess: i32 = breakpoints.iter().map(|b| (b - v).max(0)).sum();
            min_cost as i32 + excess
        }))
    };
    let (mut exact, bounded) = (compute_costs(count - 1), compute_costs(count));
    for v in 0..=10 {
        exact[v] += (v as i32 - values[count - 1]).abs();
    }
    let max_cost = exact[0].max(exact[10]);
    let scale_x = make_linear_scale((0.0, 10.0), (45.0, 385.0));
    let scale_y = make_linear_scale((0.0, max_cost.into()), (190.0, 25.0));
    let get_point =
        |v: usize, cost: i32| (scale_x(v as f64), scale_y(cost.into()));
    svg.draw_axes("v", "cost");
    for (costs, class) in [(&exact, "b"), (&bounded, "a")] {
        svg.draw_polyline((0..=10).map(|v| get_point(v, costs[v])), class);
    }
    for cost in [bounded[10], max_cost] {
        svg.draw_tick((40.0, scale_y(cost.into())), cost, "note right");
    }
    let mut breakpoints = vec![];
    for v in 1..10 {
        svg.draw_tick((scale_x(v as f64), 201.0), v, "note");
        for copy in 0..bounded[v - 1] + bounded[v + 1] - 2 * bounded[v] {
            let (x, y) = get_point(v, bounded[v]);
            svg.draw_circle((x, y - 3.0 * f64::from(copy)), 4.0, "a");
            breakpoints.push(v);
        }
    }
    let (min_cost, breakpoints) = (bounded[10], join_with_commas(breakpoints));
    Ok(format!("The minimum cost is {min_cost}. Breakpoints: {breakpoints}."))
}
