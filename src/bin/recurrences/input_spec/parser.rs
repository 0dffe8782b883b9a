//! Parses the structure of a specification: lines, repeats and graphs. The
//! practice page has the grammar.

use std::fmt::Display;

use anyhow::{Error, Result, ensure};

use super::ast::{
    EdgeListSpec, FieldRole, GraphKind, InputField, InputSpec, SpecItem,
};
use super::expr::{Expr, VariableScope};
use super::scanner::{Scanner, build_syntax_error};

/// This also bounds the depth of every recursion over a specification.
const MAX_SPEC_BYTES: usize = 1000;

impl InputSpec {
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= MAX_SPEC_BYTES,
            "invalid input specification: over {MAX_SPEC_BYTES} bytes long"
        );
        let input = Scanner { text, offset: 0 };
        let mut parser = InputSpecParser {
            input,
            fields: vec![],
            scope: VariableScope::default(),
            expr_end: 0,
        };
        let items = parser.parse_items(FieldRole::Scalar)?;
        let offset = parser.input.offset;
        match parser.input.get_remaining_text().chars().next() {
            Some('|') => parser
                .build_syntax_error(offset, "`|` belongs inside `times (...)`"),
            Some(_) => {
                parser.build_syntax_error(offset, "this `)` closes nothing")
            }
            None if parser.fields.is_empty() => parser
                .build_syntax_error(0, "expected a variable, such as n:1..9"),
            None => {
                Ok(Self { text: text.into(), items, fields: parser.fields })
            }
        }
    }

    /// An error that marks where `field` is declared.
    pub fn build_field_error(
        &self,
        field: usize,
        reason: impl Display,
    ) -> Error {
        build_syntax_error(&self.text, self.fields[field].offset, reason)
    }
}

pub struct InputSpecParser<'a> {
    pub input: Scanner<'a>,
    pub fields: Vec<InputField>,
    pub scope: VariableScope,
    /// The offset at which the latest expression ended.
    expr_end: usize,
}

impl InputSpecParser<'_> {
    pub fn build_syntax_error<T>(
        &self,
        offset: usize,
        reason: impl Display,
    ) -> Result<T> {
        Err(build_syntax_error(self.input.text, offset, reason))
    }

    pub fn parse_expr(&mut self) -> Result<Expr> {
        self.input.skip_whitespace();
        let expr = Expr::parse(&mut self.input, &self.scope)?;
        self.expr_end = self.input.offset;
        Ok(expr)
    }

    pub fn add_field(&mut self, field: InputField) -> usize {
        self.fields.push(field);
        self.fields.len() - 1
    }

    /// Parses up to a `)`, a `|` or the end. The numbers get this `role`.
    fn parse_items(&mut self, role: FieldRole) -> Result<Vec<SpecItem>> {
        let (outer_count, mut items) = (self.scope.variables.len(), Vec::new());
        let mut ambiguous_slash = None;
        self.input.skip_whitespace();
        while self
            .input
            .get_remaining_text()
            .starts_with(|c| c != ')' && c != '|')
        {
            let offset = self.input.offset;
            let follows_expr =
                self.input.text[self.expr_end..offset].trim().is_empty();
            let item = self.parse_item(role, &mut items)?;
            if let Some(offset) = ambiguous_slash.take()
                && is_slash_ambiguous_with_division(&items, &item)
            {
                let reason = "write a division without spaces, as in n/2, or a \
                              line break here as //";
                return self.build_syntax_error(offset, reason);
            }
            let is_separator = |c: char| c.is_whitespace() || "/)|".contains(c);
            if matches!(item, SpecItem::LineBreak) {
                ambiguous_slash = follows_expr.then_some(offset);
            } else if self
                .input
                .get_remaining_text()
                .starts_with(|c| !is_separator(c))
            {
                return self.build_syntax_error(
                    self.input.offset,
                    "expected a space or `/`",
                );
            }
            items.push(item);
            self.input.skip_whitespace();
        }
        self.scope.variables.truncate(outer_count);
        Ok(items)
    }

    /// A length that is only a range adds an unnamed number to `preceding`.
    fn parse_item(
        &mut self,
        role: FieldRole,
        preceding: &mut Vec<SpecItem>,
    ) -> Result<SpecItem> {
        let offset = self.input.offset;
        if self.input.consume("/") {
            return Ok(SpecItem::LineBreak);
        } else if self.input.consume("\"") {
            let keyword =
                self.input.take_while(|c| c.is_ascii_graphic() && c != '"');
            return match !keyword.is_empty() && self.input.consume("\"") {
                true => Ok(SpecItem::Keyword(keyword.into())),
                false => self.build_syntax_error(
                    offset,
                    "expected one keyword, as in \"add\"",
                ),
            };
        }
        match self.input.consume_identifier() {
            "tree" if self.input.consume("(") => {
                self.parse_edges(GraphKind::Tree, offset)
            }
            "dag" if self.input.consume("(") => {
                self.parse_edges(GraphKind::Acyclic, offset)
            }
            "graph" if self.input.consume("(") => {
                self.parse_edges(GraphKind::Any, offset)
            }
            name if !name.is_empty()
                && self.input.consume_token_and_whitespace(":") =>
            {
                self.parse_number(name, offset, role)
            }
            name if !name.is_empty() && self.input.consume("[") => {
                let length = self.parse_length(preceding)?;
                self.input.expect("]")?;
                self.input.expect(":")?;
                self.input.skip_whitespace();
                self.parse_list(name, offset, length)
            }
            name if name.is_empty() || self.scope.has_variable(name) => {
                self.input.offset = offset;
                self.parse_repeat_or_constant(preceding)
            }
            "times" => self.build_syntax_error(
                offset,
                "`times` needs a count; put spaces around a line break's slash",
            ),
            name => self.build_syntax_error(
                offset,
                format!(
                    "expected bounds, as in {name}:1..9, or a keyword in quotes"
                ),
            ),
        }
    }

    fn mark_length_fields_as_size(&mut self, length: &Expr) {
        for field in length.list_referenced_fields() {
            self.fields[field].role = FieldRole::Size;
        }
    }

    fn parse_length(&mut self, preceding: &mut Vec<SpecItem>) -> Result<Expr> {
        let offset = self.input.offset;
        let range = self.parse_integer_range("", offset)?;
        let mut length = range.low.clone();
        if range.low.text != range.high.text {
            let field = self.add_field(range);
            preceding.push(SpecItem::Number { field, sum: None });
            length = Expr::from_field(field);
        }
        self.mark_length_fields_as_size(&length);
        Ok(length)
    }

    fn parse_repeat_or_constant(
        &mut self,
        preceding: &mut Vec<SpecItem>,
    ) -> Result<SpecItem> {
        let (offset, value) = (self.input.offset, self.parse_expr()?);
        if !self.input.consume_token_and_whitespace("..")
            && !self.input.consume_keyword("times")
        {
            return Ok(SpecItem::Constant(value));
        }
        self.input.offset = offset;
        let count = self.parse_length(preceding)?;
        if !self.input.consume_keyword("times") {
            let reason = "a range needs a name before it, or `times` after it";
            return self.build_syntax_error(offset, reason);
        }
        self.input.expect("(")?;
        let had_index = std::mem::replace(&mut self.scope.has_index, true);
        let items = self.parse_alternatives()?;
        self.scope.has_index = had_index;
        self.input.expect(")")?;
        Ok(SpecItem::Repeat { count, items })
    }

    /// Parses the body of a repeat, in which `|` separates kinds of query.
    fn parse_alternatives(&mut self) -> Result<Vec<SpecItem>> {
        let offset = self.input.offset;
        let mut branches = vec![self.parse_items(FieldRole::Element)?];
        while self.input.consume("|") {
            branches.push(self.parse_items(FieldRole::Element)?);
        }
        if branches.len() == 1 {
            return Ok(branches.remove(0));
        }
        let tags =
            branches.iter().map(|branch| branch.first()?.get_fixed_token());
        if tags.flatten().collect::<std::collections::HashSet<_>>().len()
            < branches.len()
        {
            let reason = "each alternative must start with its own number or \
                          keyword, as in (1 x:1..9 | \"pop\")";
            return self.build_syntax_error(offset, reason);
        }
        let field = self.add_field(InputField::from_choice_count(
            "kind",
            offset,
            branches.len(),
        ));
        Ok(vec![SpecItem::Choice { field, branches }])
    }

    /// Parses the rest of `tree(n) from 0` or `graph(n, m, w:1..9) simple`.
    fn parse_edges(
        &mut self,
        graph: GraphKind,
        offset: usize,
    ) -> Result<SpecItem> {
        let node_count = self.parse_expr()?;
        let mut count = node_count.subtract_one();
        if graph != GraphKind::Tree {
            self.input.expect(",")?;
            count = self.parse_expr()?;
        }
        self.mark_length_fields_as_size(&node_count);
        self.mark_length_fields_as_size(&count);
        let bounds = [Expr::from_number(1), node_count];
        let field = self.add_field(InputField::new("u, v", offset, bounds));
        let mut weight = None;
        if self.input.consume_token_and_whitespace(",") {
            let (offset, name) =
                (self.input.offset, self.input.consume_identifier());
            self.input.expect(":")?;
            let range = self.parse_range(name, offset)?;
            weight = Some(self.add_field(range));
        }
        self.input.expect(")")?;
        let (mut simple, mut connected, mut first_node) = (false, false, 1);
        loop {
            if self.input.consume_keyword("simple") {
                simple = true;
            } else if self.input.consume_keyword("connected") {
                connected = true;
            } else if self.input.consume_keyword("from") {
                self.input.skip_whitespace();
                first_node = match self.input.take_while(|c| c.is_ascii_digit())
                {
                    "0" => 0,
                    "1" => 1,
                    _ => {
                        return self.build_syntax_error(
                            offset,
                            "nodes are numbered from 0 or from 1",
                        );
                    }
                };
            } else {
                let edges = EdgeListSpec {
                    field,
                    graph,
                    count,
                    weight,
                    simple,
                    connected,
                    first_node,
                };
                return Ok(SpecItem::Edges(edges));
            }
        }
    }
}

/// Whether the line break that ends `items` could be meant to divide the
/// expression before it by `next`.
fn is_slash_ambiguous_with_division(
    items: &[SpecItem],
    next: &SpecItem,
) -> bool {
    let is_divisor = |expr: &Expr| expr.get_constant().is_none_or(|c| c > 0);
    match (items, next) {
        (
            [.., SpecItem::Constant(left), _],
            SpecItem::Constant(right) | SpecItem::Repeat { count: right, .. },
        ) => left.get_constant().is_none() && is_divisor(right),
        (
            [.., SpecItem::Number { .. } | SpecItem::List { .. }, _],
            SpecItem::Constant(right),
        ) => is_divisor(right),
        _ => false,
    }
}
