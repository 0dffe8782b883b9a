//! Reads a program's output token by token.

use core::fmt::NumBuffer;
use std::iter::Peekable;
use std::str::SplitWhitespace;

use anyhow::{Result, bail, ensure};

use super::tokenizer::{MAX_QUOTED_CHARS, quote_token};

pub struct OutputReader<'a>(Peekable<SplitWhitespace<'a>>);

fn describe_token(token: Option<&str>) -> String {
    token.map_or("the end of the output".into(), quote_token)
}

impl<'a> OutputReader<'a> {
    pub fn new(output: &'a str) -> Self {
        Self(output.split_whitespace().peekable())
    }

    /// A number, written as a judge would write it.
    pub fn read_number(&mut self, description: &str) -> Result<i64> {
        let token = self.0.next();
        let is_padded = |w: &str| {
            w != "0" && (w.starts_with(['+', '0']) || w.starts_with("-0"))
        };
        match token.filter(|token| !is_padded(token)).map(str::parse) {
            Some(Ok(number)) => Ok(number),
            _ => {
                bail!("expected {description}, found {}", describe_token(token))
            }
        }
    }

    /// Consumes `token` if it comes next.
    pub fn consume_token(&mut self, token: &str) -> bool {
        self.0.next_if_eq(&token).is_some()
    }

    pub fn expect_tokens(&mut self, text: &str) -> Result<()> {
        for token in text.split(' ') {
            let actual_token = self.0.next();
            ensure!(
                actual_token == Some(token),
                "expected {token:?}, found {}",
                describe_token(actual_token)
            );
        }
        Ok(())
    }

    /// A count or total, which must equal the best possible.
    pub fn expect_optimal_value(
        &mut self,
        description: &str,
        optimum: i64,
    ) -> Result<()> {
        let actual = self.read_number(description)?;
        ensure!(
            actual == optimum,
            "{description} is given as {actual}, but the best is {optimum}"
        );
        Ok(())
    }

    pub fn expect_end_of_output(mut self) -> Result<()> {
        match self.0.next() {
            None => Ok(()),
            token => {
                bail!(
                    "expected the end of the output, found {}",
                    describe_token(token)
                )
            }
        }
    }
}

/// Accepts only the tokens of `expected`.
pub fn compare_tokens(expected: &str, actual: &str) -> Result<()> {
    if expected == actual {
        return Ok(());
    }
    let mut actual = OutputReader::new(actual);
    for (line, text) in (1..).zip(expected.lines()) {
        for (index, mut token) in (1..).zip(text.split_whitespace()) {
            let mut actual_token = actual.0.next();
            if actual_token == Some(token) {
                continue;
            }
            let mut location = format!("line {line}");
            if token != text.trim() {
                location += &format!(", word {index}");
            }
            let pairs = token.chars().zip(actual_token.unwrap_or("").chars());
            let common_prefix: String =
                pairs.map_while(|(a, b)| (a == b).then_some(a)).collect();
            if common_prefix.len() >= MAX_QUOTED_CHARS {
                location += &format!(
                    ", from character {}",
                    common_prefix.chars().count() + 1
                );
                token = &token[common_prefix.len()..];
                actual_token = actual_token
                    .map(|actual_token| &actual_token[common_prefix.len()..]);
            }
            bail!(
                "{location}: expected {}, found {}",
                describe_token(Some(token)),
                describe_token(actual_token)
            );
        }
    }
    actual.expect_end_of_output()
}

/// The numbers, with a space between each two. With `write!`, printing would
/// be a third of some problems' whole time.
pub fn join_numbers(numbers: impl IntoIterator<Item = i64>) -> String {
    let (mut digits, mut line) = (NumBuffer::new(), String::new());
    for number in numbers {
        line.push_str(number.format_into(&mut digits));
        line.push(' ');
    }
    line.pop();
    line
}
