//! Parses a problem's input, and rejects an invalid or oversized one early.

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Error, Result, anyhow, ensure};
use recurrences::text::normalize_character;
use recurrences::{BigUint, limits::Limit};

use super::tokenizer::{DIGIT_BATCH_SIZE, Tokenizer, quote_token};

const MAX_DIGITS: Limit = Limit { most: 10_000, what: "digits in a number" };
const MAX_ITEMS: Limit =
    Limit { most: 30_000_000, what: "listed items in all" };
const MAX_CASES: Limit = Limit { most: 1_000_000, what: "cases" };

/// Each method takes a `description` of the value, for its error messages.
pub struct InputReader<'a> {
    tokens: Tokenizer<'a>,
    item_count: usize,
}

impl<'a> InputReader<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self { tokens: Tokenizer::new(bytes), item_count: 0 }
    }

    /// Prefixes `cause` with the line of the latest token.
    pub fn add_line_number_to_error(&self, cause: impl Display) -> Error {
        self.tokens.add_line_number_to_error(cause)
    }

    fn build_unexpected_token_error(
        &self,
        description: impl Display,
        token: &str,
    ) -> Error {
        self.add_line_number_to_error(format!(
            "expected {description}, found {}",
            quote_token(token)
        ))
    }

    #[inline(always)]
    fn try_read_unsigned(
        &mut self,
        range: &RangeInclusive<u64>,
    ) -> Option<u64> {
        let in_range = |n| range.contains(&(n as u64));
        self.tokens.try_read_number(false, in_range).map(|n| n as u64)
    }

    /// Any `i64`.
    #[inline(always)]
    pub fn read_i64(&mut self, description: &str) -> Result<i64> {
        let parsed = self.tokens.try_read_number(true, |_| true);
        parsed.map_or_else(|| self.read_i64_slow(description), Ok)
    }

    #[cold]
    fn read_i64_slow(&mut self, description: &str) -> Result<i64> {
        let token = self.tokens.read_token(description, MAX_DIGITS)?;
        String::from_iter(token.chars().map(normalize_character))
            .parse()
            .map_err(|_| {
                let description =
                    format!("{description} (an integer within ±2^63)");
                self.build_unexpected_token_error(description, &token)
            })
    }

    /// A number from `min` up to one of the product's limits.
    #[inline(always)]
    pub fn read_bounded_count(
        &mut self,
        description: &str,
        min: u64,
        limit: Limit,
    ) -> Result<u64> {
        let parsed = self.try_read_unsigned(&(min..=limit.most));
        parsed.map_or_else(
            || self.read_bounded_count_slow(description, min, limit),
            Ok,
        )
    }

    #[cold]
    fn read_bounded_count_slow(
        &mut self,
        description: &str,
        min: u64,
        limit: Limit,
    ) -> Result<u64> {
        let digits = self.read_digits(description, min)?;
        match digits.parse() {
            Ok(value) if value < min => {
                Err(self.build_below_minimum_error(description, min, &digits))
            }
            Ok(value) if value <= limit.most => Ok(value),
            _ => {
                let found =
                    self.build_unexpected_token_error(description, &digits);
                Err(anyhow!("{found}, which exceeds the limit of {limit}"))
            }
        }
    }

    fn build_below_minimum_error(
        &self,
        description: &str,
        min: u64,
        token: &str,
    ) -> Error {
        self.build_unexpected_token_error(
            format!("{description} (an integer, at least {min})"),
            token,
        )
    }

    fn read_digits(&mut self, description: &str, min: u64) -> Result<String> {
        let token = self.tokens.read_token(description, MAX_DIGITS)?;
        let digits = token.strip_prefix('+').unwrap_or(&token);
        let is_integer =
            !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
        ensure!(
            is_integer,
            self.build_below_minimum_error(description, min, &token)
        );
        Ok(digits.into())
    }

    /// A [`Self::read_bounded_count`] that is a length or an index.
    #[inline(always)]
    pub fn read_bounded_usize(
        &mut self,
        description: &str,
        min: u64,
        limit: Limit,
    ) -> Result<usize> {
        Ok(self.read_bounded_count(description, min, limit)?.try_into()?)
    }

    /// How many items or tests follow, where only memory limits that.
    pub fn read_item_count(&mut self, description: &str) -> Result<usize> {
        self.read_bounded_usize(description, 0, MAX_ITEMS)
    }

    /// Any `u64`.
    #[inline(always)]
    pub fn read_u64(&mut self, description: &str) -> Result<u64> {
        self.read_bounded_count(
            description,
            0,
            Limit { most: u64::MAX, what: "in 64 bits" },
        )
    }

    /// A number that the problem's own rules bound, such as a node up to n.
    #[inline(always)]
    pub fn read_in_range(
        &mut self,
        description: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64> {
        self.try_read_unsigned(&range)
            .map_or_else(|| self.read_in_range_slow(description, range), Ok)
    }

    #[cold]
    fn read_in_range_slow(
        &mut self,
        description: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64> {
        let token = self.tokens.read_token(description, MAX_DIGITS)?;
        token.parse().ok().filter(|n| range.contains(n)).ok_or_else(|| {
            let (min, max) = range.into_inner();
            let description =
                format!("{description} (an integer from {min} to {max})");
            self.build_unexpected_token_error(description, &token)
        })
    }

    /// Fills `row` with numbers from 0 to 9.
    pub fn read_digit_row(
        &mut self,
        description: &str,
        mut row: &mut [u16],
    ) -> Result<()> {
        while let Some(first) = row.split_off_first_mut() {
            *first = self.read_in_range(description, 0..=9)? as u16;
            while row.len() >= DIGIT_BATCH_SIZE {
                let Some(batch) = self.tokens.try_read_digit_batch() else {
                    break;
                };
                row[..DIGIT_BATCH_SIZE].copy_from_slice(&batch);
                row = &mut row[DIGIT_BATCH_SIZE..];
            }
        }
        Ok(())
    }

    /// A number of up to [`MAX_DIGITS`] digits.
    pub fn read_biguint(&mut self, description: &str) -> Result<BigUint> {
        Ok(self.read_digits(description, 0)?.parse()?)
    }

    /// A number of up to [`MAX_DIGITS`] digits, reduced modulo `modulus`.
    #[inline(always)]
    pub fn read_big_number_mod(
        &mut self,
        description: &str,
        modulus: u64,
    ) -> Result<u64> {
        if let Some(number) = self.try_read_unsigned(&(0..=u64::MAX)) {
            return Ok(number % modulus);
        }
        let shift =
            |rest, digit: u8| (10 * rest + u64::from(digit - b'0')) % modulus;
        Ok(self.read_digits(description, 0)?.bytes().fold(0, shift))
    }

    /// A word whose bytes are all `allowed`; `description` should name them.
    pub fn read_word(
        &mut self,
        description: &str,
        limit: Limit,
        allowed: impl Fn(&u8) -> bool,
    ) -> Result<Vec<u8>> {
        let word = self.tokens.read_token(description, limit)?;
        match word.bytes().position(|byte| !allowed(&byte)) {
            None => Ok(word.into_bytes()),
            Some(index) => Err(self.build_unexpected_token_error(
                description,
                &word[word.floor_char_boundary(index)..],
            )),
        }
    }

    /// `count` pairs of nodes from `1..=nodes`.
    pub fn read_edges(
        &mut self,
        count: usize,
        nodes: usize,
    ) -> Result<Vec<(usize, usize)>> {
        self.read_list(count, |input| {
            let from = input.read_in_range("a node", 1..=nodes as u64)?;
            let to = input.read_in_range("a node", 1..=nodes as u64)?;
            Ok((from as usize, to as usize))
        })
    }

    /// Reads `count` items. Memory grows with the input, not with `count`.
    #[inline(always)]
    pub fn read_list<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.item_count = self.item_count.saturating_add(count);
        MAX_ITEMS
            .check(self.item_count)
            .map_err(|error| self.add_line_number_to_error(error))?;
        let mut items = Vec::with_capacity(count.min(1 << 20));
        for _ in 0..count {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads cases until `case` gives none, and then the end of the input.
    pub fn read_cases_until_sentinel<T>(
        &mut self,
        mut case: impl FnMut(&mut Self) -> Result<Option<T>>,
    ) -> Result<Vec<T>> {
        let mut cases = Vec::new();
        while let Some(case) = case(self)? {
            cases.push(case);
            MAX_CASES
                .check(cases.len())
                .map_err(|error| self.add_line_number_to_error(error))?;
        }
        self.expect_end_of_input().map(|()| cases)
    }

    /// Reads cases to the end of the input.
    pub fn read_cases_until_eof<T>(
        &mut self,
        mut case: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.read_cases_until_sentinel(|input| {
            input.tokens.skip_whitespace()?.then(|| case(input)).transpose()
        })
    }

    pub fn expect_end_of_input(&mut self) -> Result<()> {
        if self.tokens.skip_whitespace()? {
            let token = self.tokens.read_token("", MAX_DIGITS)?;
            return Err(self
                .build_unexpected_token_error("the end of the input", &token));
        }
        Ok(())
    }
}
