//! Builds one input from a specification, and records its values for shrinking.

use core::fmt::NumBuffer;
use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;

use super::case_config::CaseConfig;
use super::constraints::{balance_brackets, enforce_list_constraints};
use super::distribution::ListPosition;
use super::graphs;
use super::value_source::ValueSource;
use crate::input_spec::{
    EdgeListSpec, Expr, InputSpec, ListConstraints, SpecItem, ValueFormat,
};

/// The most numbers, characters and lines in a case.
const MAX_ITEMS: i64 = 20_000_000;

#[derive(Default)]
pub struct GeneratedCase {
    pub text: String,
    /// Every value chosen, in order.
    pub values: Vec<i64>,
    pub sequences: Vec<SequenceSpan>,
}

/// Where the items of a list, a string or a repeat lie among the values.
pub struct SequenceSpan {
    /// The value that gives its length, unless that is fixed.
    pub length_index: Option<usize>,
    pub span: Range<usize>,
    /// Where each item starts, unless each is one value.
    pub starts: Option<Vec<usize>>,
}

impl GeneratedCase {
    /// Fails where earlier choices leave a later field no value.
    pub fn generate(spec: &InputSpec, config: &CaseConfig) -> Result<Self> {
        Self::build(
            spec,
            ValueSource::Random(config, Rng::with_seed(config.seed)),
        )
    }

    /// The case of this specification that is nearest to `values`.
    pub fn rebuild_from_values(
        spec: &InputSpec,
        values: &[i64],
    ) -> Result<Self> {
        Self::build(spec, ValueSource::Replay(values.iter()))
    }

    fn build(spec: &InputSpec, source: ValueSource) -> Result<Self> {
        let fields = spec.fields.len();
        let mut builder = CaseBuilder {
            spec,
            source,
            case: Self::default(),
            latest: vec![0; fields + 1],
            latest_index: vec![0; fields],
            sums: vec![0; fields],
            remaining_items: MAX_ITEMS,
            in_line: false,
        };
        builder
            .build_lines(&spec.items, ListPosition { index: 0, count: 1 })?;
        Ok(builder.case)
    }
}

struct CaseBuilder<'a> {
    spec: &'a InputSpec,
    source: ValueSource<'a>,
    case: GeneratedCase,
    /// For each field: its latest value, its index in `case.values`, and
    /// its total so far. `latest` ends with the value of `i`.
    latest: Vec<i64>,
    latest_index: Vec<usize>,
    sums: Vec<i64>,
    remaining_items: i64,
    in_line: bool,
}

impl CaseBuilder<'_> {
    fn evaluate(&self, expr: &Expr) -> Result<i64> {
        let error = || {
            anyhow!(
                "invalid input specification: {} overflows 64 bits or \
                 divides by zero",
                expr.text
            )
        };
        expr.evaluate(&self.latest).ok_or_else(error)
    }

    /// Evaluates `length`, and charges that many items of this `width`.
    fn consume_item_budget(
        &mut self,
        length: &Expr,
        width: usize,
    ) -> Result<usize> {
        let count = self.evaluate(length)?;
        ensure!(
            count >= 0,
            "invalid input specification: {} is negative",
            length.text
        );
        self.remaining_items -= count.min(MAX_ITEMS + 1) * width.max(1) as i64;
        ensure!(
            self.remaining_items >= 0,
            "invalid input specification: a case has over {MAX_ITEMS} items"
        );
        Ok(count as usize)
    }

    fn evaluate_bounds(&self, field: usize) -> Result<[i64; 2]> {
        let bounds = &self.spec.fields[field];
        let (low, high) =
            (self.evaluate(&bounds.low)?, self.evaluate(&bounds.high)?);
        ensure!(
            low <= high,
            self.spec.build_field_error(field, "no value fits")
        );
        Ok([low, high])
    }

    fn choose_value(
        &mut self,
        field: usize,
        bounds: [i64; 2],
        position: ListPosition,
    ) -> i64 {
        self.source.sample_or_replay_value(
            (field, self.spec.fields[field].role),
            bounds,
            position,
        )
    }

    fn write_separator(&mut self) {
        if std::mem::replace(&mut self.in_line, true) {
            self.case.text.push(' ');
        }
    }

    fn write_number(&mut self, value: i64) {
        self.write_separator();
        self.case.text.push_str(value.format_into(&mut NumBuffer::new()));
    }

    fn write_token(&mut self, token: &str) {
        self.write_separator();
        self.case.text.push_str(token);
    }

    fn write_field(&mut self, field: usize, value: i64) {
        match &self.spec.fields[field].format {
            ValueFormat::Integer => self.write_number(value),
            ValueFormat::Keyword(keywords) => {
                self.write_token(&keywords[value as usize])
            }
            &ValueFormat::Real { decimals } => {
                let sign = if value < 0 { "-" } else { "" };
                let digits = format!(
                    "{:01$}",
                    value.unsigned_abs(),
                    decimals as usize + 1
                );
                let (whole, fraction) =
                    digits.split_at(digits.len() - decimals as usize);
                self.write_token(&format!("{sign}{whole}.{fraction}"));
            }
        }
    }

    /// Makes `i` refer to the element at `index`, counting from 1.
    fn set_index_variable(&mut self, index: usize) {
        self.latest[self.spec.fields.len()] = index as i64 + 1;
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.in_line) {
            self.case.text.push('\n');
        }
    }

    /// Records a sequence from `start` to here.
    fn record_sequence_span(
        &mut self,
        length: &Expr,
        start: usize,
        starts: Option<Vec<usize>>,
    ) {
        let length_index = length
            .list_referenced_fields()
            .next()
            .map(|f| self.latest_index[f]);
        let span = start..self.case.values.len();
        self.case.sequences.push(SequenceSpan { length_index, span, starts });
    }

    fn build_lines(
        &mut self,
        items: &[SpecItem],
        position: ListPosition,
    ) -> Result<()> {
        items.iter().try_for_each(|item| self.build_item(item, position))?;
        self.end_line();
        Ok(())
    }

    fn build_item(
        &mut self,
        item: &SpecItem,
        position: ListPosition,
    ) -> Result<()> {
        self.set_index_variable(position.index);
        match item {
            SpecItem::LineBreak => self.end_line(),
            SpecItem::Constant(value) => {
                self.write_number(self.evaluate(value)?)
            }
            SpecItem::Keyword(keyword) => self.write_token(keyword),
            SpecItem::Choice { field, branches } => {
                let bounds = self.evaluate_bounds(*field)?;
                let choice = self.choose_value(*field, bounds, position);
                self.case.values.push(choice);
                let branch = &branches[choice as usize];
                self.remaining_items -= branch.len() as i64;
                self.build_lines(branch, position)?;
            }
            SpecItem::Number { field, sum } => {
                self.build_number(*field, sum, position)?
            }
            SpecItem::List { field, length, constraints } => {
                for value in self.build_list(*field, length, constraints)? {
                    self.write_field(*field, value);
                }
                self.in_line = true; // an empty list still has its line
            }
            SpecItem::Text { field, length, alphabet, balanced } => {
                let mut indices = self.build_list(
                    *field,
                    length,
                    &ListConstraints::default(),
                )?;
                if *balanced {
                    let reason = "balanced brackets need an even length";
                    ensure!(
                        balance_brackets(&mut indices),
                        self.spec.build_field_error(*field, reason)
                    );
                    let start = self.case.values.len() - indices.len();
                    self.case.values[start..].copy_from_slice(&indices);
                }
                self.write_separator();
                self.case
                    .text
                    .extend(indices.iter().map(|&i| alphabet[i as usize]));
            }
            SpecItem::Repeat { count: length, items } => {
                let count = self.consume_item_budget(length, items.len())?;
                let (start, mut starts) = (self.case.values.len(), Vec::new());
                self.end_line();
                for index in 0..count {
                    starts.push(self.case.values.len());
                    self.build_lines(items, ListPosition { index, count })?;
                }
                self.record_sequence_span(length, start, Some(starts));
            }
            SpecItem::Edges(edges) => self.build_edges(edges)?,
        }
        Ok(())
    }

    fn build_number(
        &mut self,
        field: usize,
        sum: &Option<Expr>,
        position: ListPosition,
    ) -> Result<()> {
        let [low, mut high] = self.evaluate_bounds(field)?;
        if let Some(sum) = sum {
            let left = self.evaluate(sum)?.saturating_sub(self.sums[field]);
            let rows = (position.count - position.index) as i64;
            high =
                high.min(self.source.get_max_row_share_of_sum(left, rows, low));
            ensure!(
                low <= high,
                self.spec.build_field_error(field, "its sum is too small")
            );
        }
        let mut value = self.choose_value(field, [low, high], position);
        if self.spec.fields[field].is_even && value % 2 != 0 && low < high {
            value += if value > low { -1 } else { 1 };
        }
        self.sums[field] = self.sums[field].saturating_add(value);
        self.latest[field] = value;
        self.latest_index[field] = self.case.values.len();
        self.case.values.push(value);
        if !self.spec.fields[field].name.is_empty() {
            self.write_field(field, value);
        }
        Ok(())
    }

    fn build_list(
        &mut self,
        field: usize,
        length: &Expr,
        constraints: &ListConstraints,
    ) -> Result<Vec<i64>> {
        let count = self.consume_item_budget(length, 1)?;
        let uses_index = self.spec.fields[field].uses_index_variable();
        // An empty list needs no value, so its bounds may be empty too.
        let mut bounds = match count == 0 || uses_index {
            true => [0, 0],
            false => self.evaluate_bounds(field)?,
        };
        let mut list = Vec::with_capacity(count);
        for index in 0..count {
            if uses_index {
                self.set_index_variable(index);
                bounds = self.evaluate_bounds(field)?;
            }
            list.push(self.choose_value(
                field,
                bounds,
                ListPosition { index, count },
            ));
        }
        let fits = enforce_list_constraints(&mut list, bounds, constraints);
        ensure!(
            fits,
            self.spec.build_field_error(field, "no list of this length fits")
        );
        self.case.values.extend(&list);
        self.record_sequence_span(length, self.case.values.len() - count, None);
        Ok(list)
    }

    fn build_edges(&mut self, edges: &EdgeListSpec) -> Result<()> {
        let [_, n] = self.evaluate_bounds(edges.field)?;
        self.consume_item_budget(&self.spec.fields[edges.field].high, 1)?;
        let count = self.consume_item_budget(&edges.count, 3)?;
        let error =
            || self.spec.build_field_error(edges.field, "no such graph exists");
        ensure!(
            graphs::is_graph_size_feasible(edges, n, count as i64),
            error()
        );
        let (ends, weights) = self
            .source
            .generate_or_replay_edges(edges, n, count)
            .ok_or_else(error)?;
        let (start, mut starts) = (self.case.values.len(), Vec::new());
        for (index, edge) in ends.into_iter().enumerate() {
            let mut weight = None;
            if let Some(field) = edges.weight {
                let [low, high] = self.evaluate_bounds(field)?;
                weight = Some(match weights.get(index) {
                    Some(&given) => given.clamp(low, high),
                    None => self.choose_value(
                        field,
                        [low, high],
                        ListPosition { index, count },
                    ),
                });
            }
            self.end_line();
            starts.push(self.case.values.len());
            self.case.values.extend(edge.into_iter().chain(weight));
            for node in edge {
                self.write_number(node - 1 + edges.first_node);
            }
            if let Some((field, weight)) = edges.weight.zip(weight) {
                self.write_field(field, weight);
            }
        }
        self.end_line();
        self.record_sequence_span(&edges.count, start, Some(starts));
        Ok(())
    }
}
