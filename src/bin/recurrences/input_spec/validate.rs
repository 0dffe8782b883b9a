//! Validates an input against a specification, independently of the generator.

use std::collections::{HashMap, HashSet};

use super::ast::{EdgeListSpec, GraphKind, InputSpec, SpecItem, ValueFormat};
use super::expr::Expr;

/// Panics unless `text` fits `spec`.
pub fn validate_input(spec: &InputSpec, text: &str) {
    let mut validator = InputValidator {
        spec,
        tokens: text.split_whitespace().rev().collect(),
        values: vec![0; spec.fields.len() + 1],
        sums: HashMap::new(),
        label: format!("{text:.200} for {}", spec.text),
    };
    validator.read_items(&spec.items);
    validator.assert_input_valid(validator.tokens.is_empty());
}

struct InputValidator<'a> {
    spec: &'a InputSpec,
    /// The unread tokens, in reverse order.
    tokens: Vec<&'a str>,
    /// The latest value of each field, and then the index `i`.
    values: Vec<i64>,
    sums: HashMap<usize, i64>,
    label: String,
}

impl InputValidator<'_> {
    #[track_caller]
    fn assert_input_valid(&self, condition: bool) {
        assert!(condition, "{}", self.label);
    }

    fn evaluate(&self, expr: &Expr) -> i64 {
        expr.evaluate(&self.values).unwrap()
    }

    fn assign_field(&mut self, field: usize, value: i64) -> i64 {
        let bounds = &self.spec.fields[field];
        let (low, high) =
            (self.evaluate(&bounds.low), self.evaluate(&bounds.high));
        self.assert_input_valid((low..=high).contains(&value));
        self.values[field] = value;
        value
    }

    fn read_number(&mut self) -> i64 {
        self.tokens
            .pop()
            .and_then(|token| token.parse().ok())
            .expect(&self.label)
    }

    fn read_field(&mut self, field: usize) -> i64 {
        let token = self.tokens.pop().expect(&self.label);
        let value = match &self.spec.fields[field].format {
            ValueFormat::Integer => token.parse().ok(),
            ValueFormat::Real { decimals } => token
                .split_once('.')
                .filter(|(_, fraction)| fraction.len() == *decimals as usize)
                .and_then(|(whole, fraction)| {
                    [whole, fraction].concat().parse().ok()
                }),
            ValueFormat::Keyword(keywords) => {
                keywords.iter().position(|k| k == token).map(|i| i as i64)
            }
        };
        self.assign_field(field, value.expect(&self.label))
    }

    /// Checks a length, which is learnt here if the input does not give it.
    fn check_length(&mut self, length: &Expr, actual: usize) {
        if length.text.is_empty() {
            self.assign_field(
                length.list_referenced_fields().next().unwrap(),
                actual as i64,
            );
        }
        self.assert_input_valid(self.evaluate(length) == actual as i64);
    }

    /// A hidden count runs to the fixed numbers that end the input.
    fn read_repeated_items<T>(
        &mut self,
        count: &Expr,
        mut read_one: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let terminator_count = self.spec.items.iter().rev();
        let terminator_count = terminator_count
            .take_while(|i| {
                matches!(i, SpecItem::Constant(_) | SpecItem::Keyword(_))
            })
            .count();
        let mut all = Vec::new();
        while match count.text.is_empty() {
            true => self.tokens.len() > terminator_count,
            false => (all.len() as i64) < self.evaluate(count),
        } {
            let slot = self.values.len() - 1;
            let outer_index =
                std::mem::replace(&mut self.values[slot], all.len() as i64 + 1);
            all.push(read_one(self));
            self.values[slot] = outer_index;
        }
        self.check_length(count, all.len());
        all
    }

    fn read_items(&mut self, items: &[SpecItem]) {
        items.iter().for_each(|item| self.read_item(item));
    }

    fn read_item(&mut self, item: &SpecItem) {
        match item {
            SpecItem::LineBreak => {}
            SpecItem::Keyword(keyword) => {
                let token = self.tokens.pop();
                self.assert_input_valid(token == Some(keyword));
            }
            SpecItem::Choice { branches, .. } => {
                let tag = self.tokens.last().map(|token| token.to_string());
                let branch =
                    branches.iter().find(|b| b[0].get_fixed_token() == tag);
                self.read_items(branch.expect(&self.label));
            }
            SpecItem::Constant(expr) => {
                let actual = self.read_number();
                self.assert_input_valid(actual == self.evaluate(expr));
            }
            &SpecItem::Number { field, ref sum } => {
                if !self.spec.fields[field].name.is_empty() {
                    let value = self.read_field(field);
                    if let Some(sum) = sum {
                        *self.sums.entry(field).or_default() += value;
                        self.assert_input_valid(
                            self.sums[&field] <= self.evaluate(sum),
                        );
                    }
                }
            }
            SpecItem::List { field, length, constraints } => {
                let list = self.read_repeated_items(length, |this| {
                    this.read_field(*field)
                });
                let min = || self.evaluate(&self.spec.fields[*field].low);
                let distinct_count =
                    || list.iter().collect::<HashSet<_>>().len();
                self.assert_input_valid(
                    !constraints.sorted || list.is_sorted(),
                );
                self.assert_input_valid(
                    !constraints.descending || list.iter().rev().is_sorted(),
                );
                self.assert_input_valid(
                    !constraints.distinct || distinct_count() == list.len(),
                );
                self.assert_input_valid(
                    !constraints.includes_min || list.contains(&min()),
                );
            }
            SpecItem::Text { length, alphabet, balanced, .. } => {
                let token = self.tokens.pop().expect(&self.label);
                self.check_length(length, token.len());
                self.assert_input_valid(
                    token.chars().all(|c| alphabet.contains(&c)),
                );
                self.assert_input_valid(
                    !balanced || has_balanced_brackets(token, alphabet),
                );
            }
            SpecItem::Repeat { count, items } => {
                self.read_repeated_items(count, |this| this.read_items(items));
            }
            SpecItem::Edges(edges) => self.read_edges(edges),
        }
    }

    fn read_edges(&mut self, edges: &EdgeListSpec) {
        let n = self.evaluate(&self.spec.fields[edges.field].high) as usize;
        let mut neighbors = vec![vec![]; n + 1];
        let mut pairs = Vec::new();
        for _ in 0..self.evaluate(&edges.count) {
            let [u, v] = [(); 2].map(|()| {
                let node = self.read_number() + 1 - edges.first_node;
                self.assign_field(edges.field, node) as usize
            });
            edges.weight.map(|weight| self.read_field(weight));
            pairs.push((u.min(v), u.max(v)));
            neighbors[u].push(v);
            neighbors[v].extend((edges.graph == GraphKind::Tree).then_some(u));
        }
        let proper_pairs: HashSet<_> =
            pairs.iter().filter(|(u, v)| u != v).collect();
        self.assert_input_valid(
            !edges.simple || proper_pairs.len() == pairs.len(),
        );
        self.assert_input_valid(!edges.connected || is_connected(n, &pairs));
        // Depth first. A node is 1 while it is on the path, and 2 afterwards.
        let mut state = vec![0; n + 1];
        for root in 1..=n {
            self.assert_input_valid(
                edges.graph != GraphKind::Tree || root == 1 || state[root] > 0,
            );
            let mut path = vec![root];
            while let Some(&u) = path.last() {
                state[u] = 1;
                match neighbors[u].pop() {
                    Some(v) if state[v] == 0 => path.push(v),
                    Some(v) => self.assert_input_valid(
                        edges.graph != GraphKind::Acyclic || state[v] == 2,
                    ),
                    None => state[path.pop().unwrap()] = 2,
                }
            }
        }
    }
}

fn has_balanced_brackets(text: &str, alphabet: &[char]) -> bool {
    let mut stack = Vec::new();
    for character in text.chars() {
        let closes = |&mut last: &mut char| {
            alphabet.chunks(2).any(|pair| pair == [last, character])
        };
        if stack.pop_if(closes).is_none() {
            stack.push(character);
        }
    }
    stack.is_empty()
}

fn is_connected(n: usize, pairs: &[(usize, usize)]) -> bool {
    let mut neighbors = vec![vec![]; n + 1];
    for &(u, v) in pairs {
        neighbors[u].push(v);
        neighbors[v].push(u);
    }
    let (mut visited, mut pending) = (HashSet::new(), vec![1]);
    while let Some(u) = pending.pop() {
        visited.insert(u);
        pending.append(&mut neighbors[u]);
    }
    visited.len() == n
}
