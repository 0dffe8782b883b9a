//! Parses what follows a name's colon: bounds, an alphabet, and constraints.

use anyhow::Result;

use super::alphabet::{parse_alphabet, parse_keywords};
use super::ast::{
    FieldRole, InputField, ListConstraints, SpecItem, ValueFormat,
};
use super::expr::Expr;
use super::parser::InputSpecParser;

impl<'a> InputSpecParser<'a> {
    pub fn parse_number(
        &mut self,
        name: &str,
        offset: usize,
        role: FieldRole,
    ) -> Result<SpecItem> {
        if self.scope.find_field(name).is_some() {
            let reason = format!("`{name}` is already the name of a number");
            return self.build_syntax_error(offset, reason);
        }
        let (mut field, mut sum) =
            (self.parse_keywords_or_range(name, offset)?, None);
        field.role = role;
        if field.format == ValueFormat::Integer {
            if self.input.consume_keyword("sum") {
                sum = Some(self.parse_expr()?);
            }
            self.scope.variables.push((name.into(), self.fields.len()));
        }
        Ok(SpecItem::Number { field: self.add_field(field), sum })
    }

    fn parse_keywords_or_range(
        &mut self,
        name: &str,
        offset: usize,
    ) -> Result<InputField> {
        let start = self.input.offset + 1;
        let Some(text) = self.consume_braced_text()? else {
            return self.parse_range(name, offset);
        };
        let keywords = match parse_keywords(text)
            .or_else(|e| self.build_syntax_error(start, e))?
        {
            Some(keywords) => keywords,
            None if text.len() > 1 && text.chars().all(char::is_alphabetic) => {
                let reason = format!(
                    "write \"{text}\" for a fixed keyword, or put commas \
                     between the choices"
                );
                return self.build_syntax_error(start, reason);
            }
            None => {
                let alphabet = parse_alphabet(text)
                    .or_else(|e| self.build_syntax_error(start, e))?;
                alphabet.into_iter().map(String::from).collect()
            }
        };
        Ok(InputField::from_keywords(name, offset, keywords))
    }

    /// The text between the braces that come next, if any do.
    fn consume_braced_text(&mut self) -> Result<Option<&'a str>> {
        if !self.input.consume("{") {
            return Ok(None);
        }
        let text =
            self.input.take_while(|c| (' '..='~').contains(&c) && c != '}');
        match self.input.consume("}") {
            true => Ok(Some(text)),
            false => self.build_syntax_error(
                self.input.offset,
                "expected characters, as in {a-z}",
            ),
        }
    }

    pub fn parse_list(
        &mut self,
        name: &str,
        offset: usize,
        length: Expr,
    ) -> Result<SpecItem> {
        let mut constraints = ListConstraints::default();
        let field = if self.input.get_remaining_text().starts_with('{') {
            return self.parse_string_or_keywords(name, offset, length);
        } else if self.input.consume_keyword("permutation") {
            if length.uses_index_variable() {
                return self.build_syntax_error(
                    offset,
                    "a permutation's length cannot use `i`",
                );
            }
            constraints.distinct = true;
            let mut field = InputField::new(
                name,
                offset,
                [Expr::from_number(1), length.clone()],
            );
            if length.text.is_empty() {
                field.high.text = "its length".into();
            }
            field
        } else {
            let had_index = std::mem::replace(&mut self.scope.has_index, true);
            let field = self.parse_range(name, offset)?;
            self.scope.has_index = had_index;
            field
        };
        loop {
            if self.input.consume_keyword("sorted") {
                (constraints.sorted, constraints.descending) = (true, false);
            } else if self.input.consume_keyword("descending") {
                (constraints.sorted, constraints.descending) = (false, true);
            } else if self.input.consume_keyword("distinct") {
                constraints.distinct = true;
            } else if self.input.consume_keyword("with") {
                self.input.skip_whitespace();
                let start = self.input.offset;
                if self.parse_bound()?.0.text != field.low.text {
                    return self.build_syntax_error(
                        start,
                        "`with` must repeat the lower bound",
                    );
                }
                constraints.includes_min = true;
            } else if field.uses_index_variable()
                && constraints != ListConstraints::default()
            {
                let reason =
                    "a list whose bounds use `i` takes no other constraint";
                return self.build_syntax_error(offset, reason);
            } else {
                let field = self.add_field(field);
                return Ok(SpecItem::List { field, length, constraints });
            }
        }
    }

    fn parse_string_or_keywords(
        &mut self,
        name: &str,
        offset: usize,
        length: Expr,
    ) -> Result<SpecItem> {
        let start = self.input.offset + 1;
        let text = self.consume_braced_text()?.unwrap_or_default();
        if let Some(keywords) = parse_keywords(text)
            .or_else(|e| self.build_syntax_error(start, e))?
        {
            if keywords.iter().all(|k| k.len() == 1) && !text.contains(' ') {
                let (joined, spaced) = (keywords.concat(), keywords.join(", "));
                let reason = format!(
                    "write {{{joined}}} for a string, or {{{spaced}}} for \
                     separate tokens"
                );
                return self.build_syntax_error(start, reason);
            }
            let field = self
                .add_field(InputField::from_keywords(name, offset, keywords));
            let constraints = ListConstraints::default();
            return Ok(SpecItem::List { field, length, constraints });
        }
        let alphabet = parse_alphabet(text)
            .or_else(|e| self.build_syntax_error(start, e))?;
        let balanced = self.input.consume_keyword("balanced");
        if balanced && alphabet.len() % 2 == 1 {
            return self.build_syntax_error(
                start,
                "expected pairs of brackets, as in {()[]}",
            );
        }
        if balanced && let Some(field) = length.as_single_field() {
            self.fields[field].is_even = true;
        }
        let field = self.add_field(InputField::from_choice_count(
            name,
            offset,
            alphabet.len(),
        ));
        Ok(SpecItem::Text { field, length, alphabet, balanced })
    }

    pub fn parse_integer_range(
        &mut self,
        name: &str,
        offset: usize,
    ) -> Result<InputField> {
        let field = self.parse_range(name, offset)?;
        match field.format {
            ValueFormat::Integer => Ok(field),
            _ => self.build_syntax_error(offset, "a length must be an integer"),
        }
    }

    /// Parses `low..high`, or one value for both. A decimal point in either
    /// makes the field a real number.
    pub fn parse_range(
        &mut self,
        name: &str,
        offset: usize,
    ) -> Result<InputField> {
        let (start, low) = (self.input.offset, self.parse_bound()?);
        let is_range = self.input.consume_token_and_whitespace("..");
        if !is_range && looks_like_hyphenated_range(&low.0.text) {
            return self.build_syntax_error(
                start,
                "write a range as 1..9, or a difference as (9-n)",
            );
        }
        let high = if is_range { self.parse_bound()? } else { low.clone() };
        let decimals = low.1.max(high.1);
        let [low, high] = [low, high]
            .map(|(expr, own)| expr.scale_by_power_of_ten(decimals - own));
        if let Some((low, high)) = low.get_constant().zip(high.get_constant())
            && low > high
        {
            return self
                .build_syntax_error(start, "the lower bound must come first");
        }
        let mut field = InputField::new(name, offset, [low, high]);
        if decimals > 0 {
            field.format = ValueFormat::Real { decimals };
        }
        Ok(field)
    }

    /// A bound, and the number of decimal places by which it is scaled.
    fn parse_bound(&mut self) -> Result<(Expr, u32)> {
        self.input.skip_whitespace();
        match Expr::parse_decimal(&mut self.input) {
            Some(decimal) => Ok(decimal),
            None => Ok((self.parse_expr()?, 0)),
        }
    }
}

/// Whether it starts like `1-9` or `-5-n`, which are seldom meant to subtract.
fn looks_like_hyphenated_range(text: &str) -> bool {
    let parts = text.trim_start_matches(['-', '−']).split_once('-');
    parts.is_some_and(|(first, _)| {
        first.starts_with(|c: char| c.is_ascii_digit())
            && first.trim_end().chars().all(|c| c.is_alphanumeric() || c == '.')
    })
}
