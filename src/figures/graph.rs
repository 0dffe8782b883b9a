//! Lays out and draws trees and graphs.

use std::f64::consts::TAU;
use std::fmt::Display;

use super::svg::{Point, Svg};

const RADIUS: f64 = 12.0;

/// The position of each node. Nodes are numbered from 1.
pub struct GraphLayout(Vec<Point>);

impl GraphLayout {
    /// A tree rooted at node 1. The width fits 14 leaves, or 8 with annotations.
    pub fn layout_tree(edges: &[(usize, usize)]) -> Self {
        let mut graph = Self(vec![(0.0, 0.0); edges.len() + 1]);
        let mut leaf_count = 0.0;
        graph.layout_subtree(edges, (0, 1), 22.0, &mut leaf_count);
        let column_width = f64::min(390.0 / leaf_count, 90.0);
        for (x, _) in &mut graph.0 {
            *x = 200.0 + column_width * (*x - (leaf_count - 1.0) / 2.0);
        }
        graph
    }

    /// Gives each leaf the next column, and centres a node over its children.
    fn layout_subtree(
        &mut self,
        edges: &[(usize, usize)],
        (parent, node): (usize, usize),
        y: f64,
        leaf_count: &mut f64,
    ) {
        let mut columns = Vec::new();
        for &(u, v) in edges.iter().filter(|e| e.0 == node || e.1 == node) {
            let child = u + v - node;
            if child != parent {
                self.layout_subtree(edges, (node, child), y + 50.0, leaf_count);
                columns.push(self.get_position(child).0);
            }
        }
        if columns.is_empty() {
            columns.push(*leaf_count);
            *leaf_count += 1.0;
        }
        self.0[node - 1] = ((columns[0] + columns[columns.len() - 1]) / 2.0, y);
    }

    /// Nodes clockwise on an ellipse, from its leftmost point.
    pub fn layout_ring(node_count: usize) -> Self {
        let compute_position = |node: usize| {
            let angle = TAU * node as f64 / node_count as f64;
            // Rounded, since the last digit of a sine differs between systems.
            let (x, y) = (140.0 * angle.cos(), 80.0 * angle.sin());
            (200.0 - (x + 0.1).round(), 116.0 - (y + 0.1).round())
        };
        Self((0..node_count).map(compute_position).collect())
    }

    /// A node's centre.
    pub fn get_position(&self, node: usize) -> Point {
        self.0[node - 1]
    }

    pub fn draw_node(&self, svg: &mut Svg, node: usize, class: &str) {
        svg.draw_circle(self.get_position(node), RADIUS, class);
        svg.draw_fitted_text(self.get_position(node), 2.0 * RADIUS - 3.0, node);
    }

    /// A few characters beside a node.
    pub fn draw_annotation(
        &self,
        svg: &mut Svg,
        node: usize,
        text: impl Display,
    ) {
        let (x, y) = self.get_position(node);
        svg.draw_label((x + RADIUS + 3.0, y), text, "note left");
    }

    pub fn draw_edge(&self, svg: &mut Svg, edge: (usize, usize), class: &str) {
        svg.draw_polyline(
            [
                self.offset_from_node(edge, 0.0, 0.0),
                self.offset_from_node((edge.1, edge.0), 0.0, 0.0),
            ],
            class,
        );
    }

    pub fn draw_directed_edge(
        &self,
        svg: &mut Svg,
        (u, v): (usize, usize),
        class: &str,
    ) {
        self.draw_edge(svg, (u, v), class);
        let arrowhead = [(7.0, -3.5), (0.0, 0.0), (7.0, 3.5)];
        svg.draw_polyline(
            arrowhead.map(|(distance, sideways)| {
                self.offset_from_node((v, u), distance, sideways)
            }),
            class,
        );
    }

    /// The point `distance` past u's boundary towards v, and `sideways` to the left.
    fn offset_from_node(
        &self,
        (u, v): (usize, usize),
        distance: f64,
        sideways: f64,
    ) -> Point {
        let (x, y) = self.get_position(u);
        let (dx, dy) = (self.get_position(v).0 - x, self.get_position(v).1 - y);
        let length = (dx * dx + dy * dy).sqrt();
        let (dx, dy) = (dx / length, dy / length);
        let distance = distance + RADIUS + 1.0;
        (x + distance * dx + sideways * dy, y + distance * dy - sideways * dx)
    }
}
