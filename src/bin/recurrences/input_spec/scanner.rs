//! A cursor over a specification's text, whose errors mark the offset.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Scanner<'a> {
    pub fn get_remaining_text(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.get_remaining_text();
        let length = rest.find(|c| !keep(c)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    pub fn skip_whitespace(&mut self) {
        self.take_while(char::is_whitespace);
    }

    /// The name that comes next, or nothing.
    pub fn consume_identifier(&mut self) -> &'a str {
        match self.get_remaining_text().starts_with(char::is_alphabetic) {
            true => self.take_while(|c| c.is_alphanumeric() || c == '_'),
            false => "",
        }
    }

    /// Consumes `token` if it comes next.
    pub fn consume(&mut self, token: &str) -> bool {
        let found = self.get_remaining_text().starts_with(token);
        self.offset += if found { token.len() } else { 0 };
        found
    }

    /// Consumes `token` and the spaces around it, if it comes next.
    pub fn consume_token_and_whitespace(&mut self, token: &str) -> bool {
        let found = self.get_remaining_text().trim_start().starts_with(token);
        if found {
            self.skip_whitespace();
            self.consume(token);
            self.skip_whitespace();
        }
        found
    }

    /// Consumes `keyword` if it comes next, and is not being given bounds.
    pub fn consume_keyword(&mut self, keyword: &str) -> bool {
        let start = self.offset;
        self.skip_whitespace();
        let found = self.consume_identifier() == keyword
            && !self.get_remaining_text().starts_with([':', '[']);
        if !found {
            self.offset = start;
        }
        found
    }

    /// Consumes `token`, after any spaces.
    pub fn expect(&mut self, token: &str) -> Result<()> {
        self.skip_whitespace();
        if self.consume(token) {
            return Ok(());
        }
        let hint = match self.get_remaining_text().starts_with('/') {
            true => "; write a division without spaces, as in n/2",
            false => "",
        };
        let reason = format!("expected `{token}`{hint}");
        Err(build_syntax_error(self.text, self.offset, reason))
    }
}

/// An error that quotes `text`, with a mark under the byte `offset`.
pub fn build_syntax_error(
    text: &str,
    offset: usize,
    reason: impl Display,
) -> Error {
    let indent = " ".repeat(text[..offset].chars().count());
    let text = text.replace(char::is_control, " ");
    anyhow!("invalid input specification: {reason}\n    {text}\n    {indent}^")
}
