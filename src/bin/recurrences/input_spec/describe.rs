//! Describes a specification as a statement would: its format and its limits.

use super::ast::{GraphKind, InputSpec, SpecItem, ValueFormat};
use super::expr::Expr;

impl InputSpec {
    /// A template of the input, line by line.
    pub fn describe_input_format(&self) -> Vec<String> {
        self.describe_lines(&self.items)
    }

    fn describe_lines(&self, items: &[SpecItem]) -> Vec<String> {
        let mut lines = vec![String::new()];
        for item in items {
            let name = |field: &usize| &self.fields[*field].name;
            let mut block = |count: &Expr, inner: Vec<String>| {
                lines.push(format!("{} times:", self.describe_length(count)));
                lines.extend(inner.iter().map(|line| format!("  {line}")));
                lines.push(String::new());
                String::new()
            };
            let tokens = match item {
                SpecItem::LineBreak => {
                    lines.push(String::new());
                    continue;
                }
                SpecItem::Constant(value) => value.text.clone(),
                SpecItem::Keyword(keyword) => keyword.clone(),
                SpecItem::Choice { branches, .. } => {
                    let describe = |branch: &Vec<SpecItem>| {
                        self.describe_lines(branch).join(" / ")
                    };
                    Vec::from_iter(branches.iter().map(describe)).join(", or ")
                }
                SpecItem::Number { field, .. } => name(field).clone(),
                SpecItem::List { field, length, .. } => {
                    format!(
                        "{0}[1] … {0}[{1}]",
                        name(field),
                        self.describe_length(length)
                    )
                }
                SpecItem::Text { field, .. } => name(field).clone(),
                SpecItem::Repeat { count, items } => {
                    block(count, self.describe_lines(items))
                }
                SpecItem::Edges(edges) => {
                    let weight = edges.weight.as_ref().map_or("", |w| name(w));
                    block(&edges.count, vec![format!("u v {weight}")])
                }
            };
            let last = lines.len() - 1;
            lines[last] = format!("{} {tokens}", lines[last]).trim().into();
        }
        lines.retain(|line| !line.is_empty());
        lines.iter().map(|line| line.trim_end().into()).collect()
    }

    /// A length, or its range if the input does not spell it out.
    fn describe_length(&self, length: &Expr) -> String {
        match length
            .list_referenced_fields()
            .next()
            .map(|field| &self.fields[field])
        {
            Some(hidden) if hidden.name.is_empty() => {
                format!(
                    "{} to {}",
                    format_expr_with_superscripts(&hidden.low),
                    format_expr_with_superscripts(&hidden.high)
                )
            }
            _ => format_expr_with_superscripts(length),
        }
    }

    /// The constraints on every input.
    pub fn describe_limits(&self) -> Vec<String> {
        self.items
            .iter()
            .flat_map(|item| self.describe_item_limits(item))
            .collect()
    }

    fn describe_item_limits(&self, item: &SpecItem) -> Vec<String> {
        let name = |field: &usize| &self.fields[*field].name;
        let describe_range = |field: &usize, index: &str| {
            let field = &self.fields[*field];
            let (low, high) = (
                format_expr_with_superscripts(&field.low),
                format_expr_with_superscripts(&field.high),
            );
            let name = format!("{}{index}", field.name);
            match &field.format {
                ValueFormat::Integer if field.is_even => {
                    format!("{low} ≤ {name} ≤ {high}, even")
                }
                ValueFormat::Integer => format!("{low} ≤ {name} ≤ {high}"),
                ValueFormat::Real { decimals } => format!(
                    "{low} ≤ {name} ≤ {high}, to {decimals} decimal places"
                ),
                ValueFormat::Keyword(keywords) => {
                    format!("{name} is one of {}", keywords.join(", "))
                }
            }
        };
        match item {
            SpecItem::LineBreak
            | SpecItem::Constant(_)
            | SpecItem::Keyword(_) => vec![],
            SpecItem::Choice { branches, .. } => branches
                .iter()
                .flatten()
                .flat_map(|item| self.describe_item_limits(item))
                .collect(),
            SpecItem::Number { field, .. } if name(field).is_empty() => vec![],
            SpecItem::Number { field, sum } => {
                let total = |sum| {
                    format!(
                        "the sum of {} ≤ {}",
                        name(field),
                        format_expr_with_superscripts(sum)
                    )
                };
                let limits =
                    [Some(describe_range(field, "")), sum.as_ref().map(total)];
                limits.into_iter().flatten().collect()
            }
            SpecItem::List { field, constraints, .. } => {
                let mut line = describe_range(field, "[i]");
                line += match (constraints.sorted, constraints.distinct) {
                    (_, true) if constraints.descending => {
                        ", strictly decreasing"
                    }
                    (_, false) if constraints.descending => {
                        ", never increasing"
                    }
                    (true, true) => ", strictly increasing",
                    (true, false) => ", never decreasing",
                    (false, true) => ", all different",
                    (false, false) => "",
                };
                if constraints.includes_min {
                    let min =
                        format_expr_with_superscripts(&self.fields[*field].low);
                    line += &format!(", with {min} among them");
                }
                vec![line]
            }
            SpecItem::Text { field, length, alphabet, balanced } => {
                let runs = alphabet.chunk_by(|a, b| *a as u32 + 1 == *b as u32);
                let describe_run = |run: &[char]| match run {
                    [first, _, .., last] => format!("{first}-{last}"),
                    _ => run.iter().collect(),
                };
                let alphabet: String = runs.map(describe_run).collect();
                let (name, length) =
                    (name(field), self.describe_length(length));
                let suffix = if *balanced { ", balanced" } else { "" };
                vec![format!(
                    "{name} has {length} characters of {alphabet}{suffix}"
                )]
            }
            SpecItem::Repeat { items, .. } => items
                .iter()
                .flat_map(|item| self.describe_item_limits(item))
                .collect(),
            SpecItem::Edges(edges) => {
                let kind = match edges.graph {
                    GraphKind::Tree => "the edges form a tree",
                    GraphKind::Acyclic if edges.simple => {
                        "no cycles or repeated edges"
                    }
                    GraphKind::Any if edges.simple => {
                        "no loops or repeated edges"
                    }
                    GraphKind::Acyclic => "no cycles; an edge may repeat",
                    GraphKind::Any => "loops and repeated edges may occur",
                };
                let nodes = match edges.first_node {
                    0 => format!(
                        "0 ≤ u, v < {}",
                        format_expr_with_superscripts(
                            &self.fields[edges.field].high
                        )
                    ),
                    _ => describe_range(&edges.field, ""),
                };
                let mut limits = vec![nodes, kind.into()];
                limits.extend(
                    edges.connected.then(|| "the graph is connected".into()),
                );
                limits
                    .extend(edges.weight.iter().map(|w| describe_range(w, "")));
                limits
            }
        }
    }
}

/// `2e5` as 2·10⁵.
fn format_expr_with_superscripts(expr: &Expr) -> String {
    let to_superscript =
        |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let mut text = String::new();
    for piece in expr.text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let is_fraction = text.ends_with('.');
        match piece.split_once('e').filter(|p| p.0.parse::<u64>().is_ok()) {
            Some((digits, rest)) => {
                text += &format!("{digits}·10")
                    [if digits == "1" && !is_fraction { 3 } else { 0 }..];
                text.extend(
                    rest.chars().map(|c| to_superscript(c).unwrap_or(c)),
                );
            }
            None => text += piece,
        }
    }
    text.replace('*', "·").replace('-', "−").replace(',', ", ")
}
