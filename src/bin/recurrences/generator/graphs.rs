//! Trees and graphs on the nodes `1..=n`.

use std::collections::HashSet;

use fastrand::Rng;

use super::distribution::{Distribution, ListPosition};
use crate::input_spec::{EdgeListSpec, GraphKind};

pub type Edge = [i64; 2];

/// `count` edges. Where no cycle is allowed, each joins a node to an earlier
/// one that `distribution` picks: `Min` makes a star, and `Max` a path.
pub fn generate_edges(
    spec: &EdgeListSpec,
    n: i64,
    count: usize,
    distribution: Distribution,
    rng: &mut Rng,
) -> Vec<Edge> {
    let (graph, salt) = (spec.graph, rng.u64(..));
    let mut edge = |index: usize| {
        let (position, i) = (ListPosition { index, count }, index as i64);
        match graph {
            GraphKind::Any if distribution == Distribution::Max => {
                [i % n, (i + i / n + 1) % n]
            }
            GraphKind::Any => [
                rng.i64(0..n),
                distribution.sample([0, n - 1], position, salt, rng),
            ],
            _ => {
                let reaches_all = count as i64 >= n - 1;
                let to =
                    if reaches_all { 1 + i % (n - 1) } else { rng.i64(1..n) };
                [distribution.sample([0, to - 1], position, salt, rng), to]
            }
        }
    };
    let mut edges: Vec<Edge> = (0..count).map(&mut edge).collect();
    enforce_graph_constraints(spec, n, &mut edges);
    let mut labels: Vec<i64> = (1..=n).collect();
    if distribution != Distribution::Max {
        // Paths often run from node 1 to node n, so usually keep those labels.
        let kept =
            usize::from(n > 1 && graph != GraphKind::Tree && rng.u8(..4) > 0);
        rng.shuffle(&mut labels[kept..n as usize - kept]);
        rng.shuffle(&mut edges);
        if graph == GraphKind::Tree {
            edges.iter_mut().for_each(|edge| rng.shuffle(edge));
        }
    }
    edges.iter().map(|edge| edge.map(|node| labels[node as usize])).collect()
}

/// Renumbers the nodes of edited edges, if some are past n, and says whether
/// they then form such a graph.
pub fn repair_edges(spec: &EdgeListSpec, n: i64, edges: &mut [Edge]) -> bool {
    let ends = edges.as_flattened_mut();
    if ends.iter().any(|&node| node > n) {
        let mut used = ends.to_vec();
        used.sort_unstable();
        used.dedup();
        for node in ends.iter_mut() {
            *node = used.partition_point(|other| other <= node) as i64;
        }
    }
    ends.iter_mut().for_each(|node| *node = (*node).clamp(1, n) - 1);
    enforce_graph_constraints(spec, n, edges);
    edges.as_flattened_mut().iter_mut().for_each(|node| *node += 1);
    spec.graph == GraphKind::Any || is_acyclic(spec.graph, n as usize, edges)
}

/// Whether a graph of this kind can have `n` nodes and `edge_count` edges.
pub fn is_graph_size_feasible(
    spec: &EdgeListSpec,
    n: i64,
    edge_count: i64,
) -> bool {
    (n > 1 || edge_count == 0 || spec.graph == GraphKind::Any)
        && (!spec.simple || edge_count <= n * (n - 1) / 2)
        && (!spec.connected || edge_count >= n - 1)
}

/// Replaces as few `edges` on the nodes `0..n` as `spec` needs. A new edge runs
/// from a lower node to a higher one, so a generated DAG stays acyclic.
fn enforce_graph_constraints(spec: &EdgeListSpec, n: i64, edges: &mut [Edge]) {
    if spec.connected {
        connect_components(n, edges);
    }
    if spec.simple {
        let mut seen = HashSet::new();
        let is_invalid = |&&mut [u, v]: &&mut Edge| {
            u == v || !seen.insert([u.min(v), u.max(v)])
        };
        let invalid: Vec<_> = edges.iter_mut().filter(is_invalid).collect();
        let pairs = (1..n).flat_map(|gap| (gap..n).map(move |v| [v - gap, v]));
        let unused = pairs.filter(|pair| !seen.contains(pair));
        invalid.into_iter().zip(unused).for_each(|(edge, pair)| *edge = pair);
    }
}

/// Replaces edges that close a cycle by edges between the components.
fn connect_components(n: i64, edges: &mut [Edge]) {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    let mut redundant = Vec::new();
    for edge in edges {
        let [u, v] = edge.map(|node| {
            let mut root = node as usize;
            while parent[root] != root {
                parent[root] = parent[parent[root]];
                root = parent[root];
            }
            root
        });
        parent[u] = v;
        redundant.extend((u == v).then_some(edge));
    }
    let roots: Vec<i64> =
        (0..n).filter(|&v| parent[v as usize] == v as usize).collect();
    for (edge, pair) in redundant.into_iter().zip(roots.array_windows()) {
        *edge = *pair;
    }
}

/// Whether removing leaves, or nodes with no edge in, removes every edge.
fn is_acyclic(graph: GraphKind, n: usize, edges: &[Edge]) -> bool {
    let is_undirected = usize::from(graph == GraphKind::Tree);
    let (mut next, mut in_degree) = (vec![vec![]; n + 1], vec![0; n + 1]);
    for &[u, v] in edges {
        for (from, to) in [(u, v), (v, u)].into_iter().take(1 + is_undirected) {
            next[from as usize].push(to as usize);
            in_degree[to as usize] += 1;
        }
    }
    let mut free: Vec<_> =
        (1..=n).filter(|&v| in_degree[v] <= is_undirected).collect();
    let mut removed_count = 0;
    while let Some(u) = free.pop() {
        removed_count += 1;
        for &v in &next[u] {
            in_degree[v] -= 1;
            free.extend((in_degree[v] == is_undirected).then_some(v));
        }
    }
    removed_count == n
}
