//! Reads the inputs that are graphs and trees.

use std::ops::RangeInclusive;

use super::inputs::{
    ControlKind, Inputs, RenderResult, check_item_count, parse_in_range,
    split_tokens,
};

impl Inputs<'_> {
    /// Distinct edges, typed as paths (`1-2-3 2-4`) or as pairs (`1 2, 2 3`).
    /// Nodes are numbered from 1.
    pub fn read_edges(
        &mut self,
        label: &'static str,
        count_range: RangeInclusive<usize>,
        max_nodes: usize,
    ) -> RenderResult<Vec<(usize, usize)>> {
        let text = self.read_field(label, ControlKind::List)?;
        let mut edges = Vec::new();
        for path in parse_paths(label, text, max_nodes)? {
            if path.len() < 2 {
                Err(format!("{label}: give each edge two ends, as in 1-2."))?;
            }
            for (&u, &v) in path.iter().zip(&path[1..]) {
                if u == v {
                    Err(format!(
                        "{label}: an edge joins two different nodes."
                    ))?;
                }
                if edges.contains(&(u, v)) {
                    Err(format!(
                        "{label}: {u}-{v} is repeated. Give it once."
                    ))?;
                }
                edges.push((u, v));
            }
        }
        check_item_count(label, edges.len(), count_range, "edge")?;
        Ok(edges)
    }

    /// The edges of a tree, which has one node more than it has edges.
    pub fn read_tree(
        &mut self,
        label: &'static str,
        max_nodes: usize,
    ) -> RenderResult<Vec<(usize, usize)>> {
        let edges = self.read_edges(label, 0..=max_nodes - 1, max_nodes)?;
        let mut component: Vec<usize> = (0..=max_nodes).collect();
        for &(u, v) in &edges {
            let (target, source) = (component[u], component[v]);
            if target == source {
                return Err(format!("{label}: {u}-{v} closes a cycle.").into());
            }
            component
                .iter_mut()
                .filter(|id| **id == source)
                .for_each(|id| *id = target);
        }
        match (1..=edges.len() + 1).find(|&v| component[v] != component[1]) {
            Some(v) => Err(format!("{label}: join node {v} to node 1.").into()),
            None => Ok(edges),
        }
    }
}

/// The nodes of each path in `text`. With no dashes, each pair is a path.
fn parse_paths(
    label: &str,
    text: &str,
    max_nodes: usize,
) -> RenderResult<Vec<Vec<usize>>> {
    let text = text.replace(['-', '>', '→'], " - ");
    let mut paths: Vec<Vec<usize>> = Vec::new();
    let mut previous_token = "";
    for token in split_tokens(&text) {
        if token != "-" {
            let node = parse_in_range(label, token, &(1..=max_nodes))?;
            match paths.last_mut() {
                Some(path) if previous_token == "-" => path.push(node),
                _ => paths.push(vec![node]),
            }
        }
        previous_token = token;
    }
    if !text.contains('-') {
        paths = paths.concat().chunks(2).map(Vec::from).collect();
    }
    Ok(paths)
}
