//! Parses terms and option values, as they are typed and pasted.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use recurrences::counting::BigInt;
use recurrences::limits::{self, Limit};
use recurrences::text::normalize_character;

use crate::io::tokenizer::{decode_to_utf8, quote_token};

const BYTES: Limit = Limit { most: 16_000_000, what: "bytes of terms" };
const DIGITS: Limit = Limit { most: 100_000, what: "digits in a term" };

pub struct InputSequence {
    pub terms: Vec<BigInt>,
    /// The index of the first term.
    pub start: u32,
}

/// Thin spaces are excluded, since they group the digits of one number.
fn is_term_separator(c: char) -> bool {
    let is_space = c.is_whitespace() && !"\u{2009}\u{202f}".contains(c);
    is_space || ",;[](){}".contains(c)
}

fn split_tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_term_separator).filter(|token| !token.is_empty())
}

/// Reads the terms from `arguments`, from the file that they name, or from
/// standard input if there are none. `start` is the value of `--start`.
pub fn read_sequence(
    arguments: &[String],
    start: Option<u32>,
) -> Result<InputSequence> {
    let text = match arguments.join(" ") {
        text if arguments.is_empty() || text == "-" => read_stdin()?,
        path if arguments.len() == 1 && Path::new(&path).is_file() => {
            let text =
                File::open(&path).map_err(Into::into).and_then(read_text);
            text.with_context(|| format!("cannot read {path}"))?
        }
        text => text,
    };
    let text: String = text.chars().map(normalize_character).collect();
    // Flattened by the shell, a comment has no end; it is then a parse error.
    let lines = text.lines().filter(|line| {
        !(line.trim_start().starts_with('#') && text.contains('\n'))
    });
    // Like a comma, a no-break space may separate either terms or thousands.
    let text =
        Vec::from_iter(lines).join("\n").replace(['\u{a0}', '\u{2007}'], ",");
    let text =
        text.trim_end_matches(|c| is_term_separator(c) || ".…⋯".contains(c));
    ensure!(
        !has_thousands_separators(text),
        "commas or no-break spaces seem to mark thousands; write 1,296 as 1296"
    );
    let max_count = limits::TERMS.most as usize;
    let (tokens, start) = match parse_index_value_table(text)? {
        Some((mut tokens, first_index)) => {
            ensure!(
                start.is_none_or(|start| start == first_index),
                "--start differs from the first index in the input, {first_index}"
            );
            // A b-file often ends at index 10000.
            if tokens.len() > max_count {
                writeln!(
                    io::stderr(),
                    "Reading only the first {max_count} terms."
                )?;
                tokens.truncate(max_count);
            }
            (tokens, first_index)
        }
        None => {
            limits::TERMS.check(split_tokens(text).count())?;
            let tokens: Vec<&str> = split_tokens(text).collect();
            ensure!(
                !is_flattened_table(text, &tokens),
                "every other number seems to be an index; give a b-file by its \
                 path, or separate the terms with commas if all of them are terms"
            );
            (tokens, start.unwrap_or(0))
        }
    };
    ensure!(
        !tokens.is_empty(),
        "no terms; try `recurrences guess 1 1 2 3 5 8`"
    );
    let terms = tokens.iter().zip(u64::from(start)..).map(|(token, n)| {
        parse_term(token)
            .with_context(|| format!("term {n} is {}", quote_token(token)))
    });
    Ok(InputSequence { terms: terms.collect::<Result<_>>()?, start })
}

fn read_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        writeln!(io::stderr(), "Type the terms, and then {end}.")?;
    }
    read_text(io::stdin()).context("cannot read standard input")
}

fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    BYTES.check(
        decode_to_utf8(source).take(BYTES.most + 1).read_to_end(&mut bytes)?,
    )?;
    Ok(String::from_utf8(bytes)?)
}

/// Returns whether spaces separate the terms, while every comma precedes a
/// group of three digits.
fn has_thousands_separators(text: &str) -> bool {
    let tokens =
        text.split_whitespace().map(|t| t.trim_matches(is_term_separator));
    let tokens = tokens.filter(|token| !token.is_empty());
    let mut with_commas = tokens.clone().filter(|t| t.contains(',')).peekable();
    let is_grouped = |token: &str| {
        let mut groups = token.trim_start_matches('-').split(',');
        groups.next().is_some_and(|first| first.len() <= 3)
            && groups.all(|group| group.len() == 3 && !group.contains('-'))
    };
    tokens.count() > 1
        && with_commas.peek().is_some()
        && with_commas.all(is_grouped)
}

/// Returns the terms and the first index of a table of `n a(n)`, with each pair
/// on a line or in brackets. Returns `None` if `text` is not such a table.
fn parse_index_value_table(text: &str) -> Result<Option<(Vec<&str>, u32)>> {
    let rows = text.split(['\n', ')', ']', '}']);
    let rows = rows.filter(|row| !row.chars().all(is_term_separator));
    let pairs =
        rows.map(|row| match Vec::from_iter(split_tokens(row).take(3))[..] {
            [index, term] => Some((index.parse::<i64>().ok()?, term)),
            _ => None,
        });
    let Some(pairs) = pairs.collect::<Option<Vec<_>>>().filter(|p| p.len() > 2)
    else {
        return Ok(None);
    };
    for [(previous, _), (index, _)] in pairs.array_windows() {
        if previous.checked_add(1) != Some(*index) {
            bail!(
                "the first column seems to hold indices, but {index} follows \
                 {previous}; give consecutive indices, or only the terms"
            );
        }
    }
    let first_index = pairs[0].0;
    let start = u32::try_from(first_index).ok().with_context(|| {
        format!("the first index, {first_index}, must be from 0 to 2^32 - 1")
    })?;
    Ok(Some((pairs.into_iter().map(|pair| pair.1).collect(), start)))
}

/// Returns whether `tokens` may be a table that has lost its line breaks, as in
/// `$(cat b.txt)`: every other one rises by a fixed step, but not all do.
fn is_flattened_table(text: &str, tokens: &[&str]) -> bool {
    let is_progression = |stride: usize| {
        let values =
            tokens.iter().step_by(stride).map(|t| t.parse::<i64>().ok());
        let values = values.map(|value| value.map(i128::from));
        values.collect::<Option<Vec<_>>>().is_some_and(|values| {
            values.array_windows().all(|[a, b, c]| a < b && b - a == c - b)
        })
    };
    let is_list = |separator| text.split(separator).count() >= tokens.len();
    tokens.len() >= 6
        && !(is_list(',') || is_list('\n'))
        && is_progression(2)
        && !is_progression(1)
}

fn parse_term(token: &str) -> Result<BigInt> {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    ensure!(
        !token.contains("..") && !token.contains('…'),
        "no term may be skipped"
    );
    ensure!(
        !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()),
        "expected an integer"
    );
    ensure!(
        digits == "0" || !digits.starts_with('0'),
        "it starts with 0; if a number was split, remove its commas or spaces"
    );
    DIGITS.check(digits.len())?;
    Ok(token.parse()?)
}

/// Parses digits, `10^18`, `1e18`, or a sum such as `1e9+7` or `2^31-1`.
pub fn parse_integer_option(text: &str) -> Result<u64> {
    let text: String = text.chars().map(normalize_character).collect();
    let text = text.replace("**", "^").replace('_', "").replace('-', "+-");
    let parse =
        |digits: &str| digits.trim().parse::<u64>().ok().map(i128::from);
    let power = |base: i128, n| base.checked_pow(parse(n)?.try_into().ok()?);
    let sum = text.split('+').try_fold(0i128, |sum, part| {
        let (sign, part) =
            part.strip_prefix('-').map_or((1, part), |p| (-1, p));
        let value = match (part.split_once('^'), part.split_once(['e', 'E'])) {
            (Some((base, n)), _) => power(parse(base)?, n),
            (_, Some((mantissa, n))) => {
                parse(mantissa)?.checked_mul(power(10, n)?)
            }
            _ => parse(part),
        };
        sum.checked_add(sign * value?)
    });
    sum.and_then(|sum| sum.try_into().ok())
        .context("expected an integer from 0 to 2^64 - 1, such as 1e9+7")
}

pub fn parse_start_index(text: &str) -> Result<u32> {
    let start = parse_integer_option(text).ok().and_then(|n| n.try_into().ok());
    start.context("expected an integer from 0 to 2^32 - 1")
}
