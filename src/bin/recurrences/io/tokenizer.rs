//! Splits input into tokens as it is read, in UTF-8 or UTF-16.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use recurrences::limits::Limit;

const MAX_INPUT_BYTES: Limit = Limit { most: 1 << 28, what: "bytes of input" };
const MAX_WHITESPACE: Limit =
    Limit { most: 1 << 20, what: "spaces between two numbers" };
const BUFFER_SIZE: usize = 1 << 16;
pub const DIGIT_BATCH_SIZE: usize = 32;

/// Spaces that are also written between the thousands of a number.
const THOUSANDS_SEPARATORS: [char; 4] =
    ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// The most characters of a word that a message quotes.
pub const MAX_QUOTED_CHARS: usize = 40;

pub fn quote_token(word: &str) -> String {
    let start: String = word.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{start:?}{}", if start.len() < word.len() { "…" } else { "" })
}

/// UTF-8 text, from UTF-8 or from what a byte order mark announces.
pub fn decode_to_utf8(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(bytes, vec![0; BUFFER_SIZE])
        .expect("the buffer holds a character")
}

/// How many digits these bytes start with, and their value. They are joined in
/// twos, fours and eights within one word, with no branch to mispredict.
#[inline(always)]
fn parse_leading_digits(bytes: [u8; 8]) -> (usize, u64) {
    const BYTE_ONES: u64 = 0x0101_0101_0101_0101;
    let ones = u64::from_le_bytes(bytes) ^ (0x30 * BYTE_ONES);
    let non_digits =
        (ones | ones.wrapping_add(6 * BYTE_ONES)) & (0xf0 * BYTE_ONES);
    let count = non_digits.trailing_zeros() / 8;
    let ones = ones.unbounded_shl(64 - 8 * count);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (count as usize, (fours & 0xffff) * 10_000 + (fours >> 32))
}

pub struct Tokenizer<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// The bytes read so far. Those before `position` have been consumed.
    bytes: Vec<u8>,
    position: usize,
    total_bytes: usize,
    at_eof: bool,
    /// Line breaks so far, and those before the latest token.
    newline_count: usize,
    token_line_index: usize,
}

impl<'a> Tokenizer<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            source: BufReader::with_capacity(
                BUFFER_SIZE,
                Box::new(decode_to_utf8(bytes)),
            ),
            bytes: Vec::new(),
            position: 0,
            total_bytes: 0,
            at_eof: false,
            newline_count: 0,
            token_line_index: 0,
        }
    }

    /// Prefixes `cause` with the line of the latest token.
    pub fn add_line_number_to_error(&self, cause: impl Display) -> Error {
        anyhow!("line {}: {cause}", self.token_line_index + 1)
    }

    /// The fast path: the next token, if it is a short number that `is_valid`,
    /// buffered whole between ASCII spaces. Otherwise nothing is consumed.
    #[inline(always)]
    pub fn try_read_number(
        &mut self,
        signed: bool,
        is_valid: impl Fn(i64) -> bool,
    ) -> Option<i64> {
        let (bytes, mut index, mut newlines) =
            (&self.bytes[..], self.position, self.newline_count);
        while let space @ (b' ' | b'\n' | b'\r') = *bytes.get(index)? {
            newlines += usize::from(space == b'\n');
            index += 1;
        }
        let negative = signed && bytes[index] == b'-';
        index += usize::from(negative);
        let (start, mut value) = (index, 0u64);
        if let Some(&eight) = bytes[index..].first_chunk() {
            let (count, leading) = parse_leading_digits(eight);
            (index, value) = (index + count, leading);
        }
        while let digit @ 0..=9 = bytes.get(index)?.wrapping_sub(b'0') {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            index += 1;
        }
        if !(1..=18).contains(&(index - start))
            || !bytes[index].is_ascii_whitespace()
        {
            return None;
        }
        let value = if negative { -(value as i64) } else { value as i64 };
        if !is_valid(value) {
            return None;
        }
        (self.position, self.newline_count, self.token_line_index) =
            (index, newlines, newlines);
        Some(value)
    }

    /// The next [`DIGIT_BATCH_SIZE`] tokens, if each is one space and one
    /// digit. Otherwise nothing is consumed.
    #[inline(always)]
    pub fn try_read_digit_batch(&mut self) -> Option<[u16; DIGIT_BATCH_SIZE]> {
        let (&next, batch) = self
            .bytes
            .get(self.position..=self.position + 2 * DIGIT_BATCH_SIZE)?
            .split_last()?;
        let (mut digits, mut is_valid) =
            ([0; DIGIT_BATCH_SIZE], next.is_ascii_whitespace());
        for (digit, &pair) in digits.iter_mut().zip(batch.as_chunks().0) {
            *digit = u16::from_be_bytes(pair) ^ u16::from_be_bytes(*b" 0");
            is_valid &= *digit <= 9;
        }
        self.position += if is_valid { 2 * DIGIT_BATCH_SIZE } else { 0 };
        is_valid.then_some(digits)
    }

    /// The character that starts `offset` bytes from here.
    fn peek(&mut self, offset: usize) -> Result<Option<char>> {
        loop {
            let rest = &self.bytes[self.position + offset..];
            let width = rest.first().map_or(1, |b| b.leading_ones().max(1));
            if let Some(bytes) = rest.get(..width as usize) {
                return Ok(str::from_utf8(bytes)?.chars().next());
            }
            if self.at_eof {
                return Ok(None);
            }
            self.bytes.drain(..std::mem::take(&mut self.position));
            let chunk =
                self.source.fill_buf().context("cannot read the input")?;
            let length = chunk.len();
            self.bytes.extend_from_slice(chunk);
            self.source.consume(length);
            (self.total_bytes, self.at_eof) =
                (self.total_bytes + length, length == 0);
            MAX_INPUT_BYTES
                .check(self.total_bytes)
                .map_err(|error| self.add_line_number_to_error(error))?;
        }
    }

    /// Skips white space, and says whether a token follows.
    pub fn skip_whitespace(&mut self) -> Result<bool> {
        for _ in 0..=MAX_WHITESPACE.most {
            match self.peek(0)? {
                Some(c) if c.is_whitespace() => {
                    self.position += c.len_utf8();
                    self.newline_count += usize::from(c == '\n');
                }
                next => return Ok(next.is_some()),
            }
        }
        Err(self.add_line_number_to_error(
            MAX_WHITESPACE.exceeded_by(MAX_WHITESPACE.most + 1),
        ))
    }

    /// The next token, which `description` names, and no longer than `limit`.
    pub fn read_token(
        &mut self,
        description: &str,
        limit: Limit,
    ) -> Result<String> {
        let ended =
            || format!("expected {description}, found the end of the input");
        ensure!(
            self.skip_whitespace()?,
            self.add_line_number_to_error(ended())
        );
        self.token_line_index = self.newline_count;
        let mut length = 0;
        while let Some(c) = self.peek(length)?.filter(|c| !c.is_whitespace()) {
            length += c.len_utf8();
            let rest = self.bytes[self.position + length..].iter();
            length += rest.take_while(|byte| byte.is_ascii_graphic()).count();
            limit
                .check(length)
                .map_err(|error| self.add_line_number_to_error(error))?;
        }
        let token =
            String::from_utf8(self.bytes[self.position..][..length].into())?;
        self.position += length;
        self.reject_thousands_separator(&token)?;
        Ok(token)
    }

    /// `10 000` with such a space may be one number or two.
    fn reject_thousands_separator(&mut self, token: &str) -> Result<()> {
        let digits = token.trim_start_matches(['+', '-', '−']);
        let Some(space) =
            self.peek(0)?.filter(|c| THOUSANDS_SEPARATORS.contains(c))
        else {
            return Ok(());
        };
        let mut group = String::new();
        while let Some(digit @ '0'..='9') =
            self.peek(space.len_utf8() + group.len())?
        {
            group.push(digit);
            if group.len() > 3 {
                break;
            }
        }
        let short = digits.len() <= 3 && digits.parse::<u16>().is_ok();
        ensure!(
            !short || group.len() != 3,
            self.add_line_number_to_error(format!(
                "\"{token} {group}\" holds a special space (U+{:04X}); remove \
                 it for one number, or type an ordinary space for two",
                space as u32
            ))
        );
        Ok(())
    }
}
