//! Formats the relevant part of an input or an output for a report.

use std::fs::{self, File};
use std::io::{self, Write};

use crate::generator::case_sequence::hash_text;

const MAX_LINES: usize = 14;
const MAX_COLUMNS: usize = 160;

/// Formats `input`, and saves it to a file if it is too long to show in full.
pub fn format_or_save_input(name: &str, input: &str) -> String {
    let fits = input.lines().count() <= MAX_LINES
        && input.lines().all(|line| line.len() <= MAX_COLUMNS);
    if fits {
        return format_excerpt("Input", input, 0);
    }
    let file = format!("{name}-{:08x}.in", hash_text(input) as u32);
    let title = match save_input(&file, input) {
        Ok(()) => format!("Input ({} bytes, saved to {file})", input.len()),
        Err(error) => format!("Input (not saved to {file}: {error})"),
    };
    format_excerpt(&title, input, 0)
}

/// One input has one name, and no file is ever replaced.
fn save_input(file: &str, input: &str) -> io::Result<()> {
    match fs::read(file).is_ok_and(|saved| saved == input.as_bytes()) {
        true => Ok(()),
        false => File::create_new(file)?.write_all(input.as_bytes()),
    }
}

/// The byte offset in each text at which their tokens first differ.
pub fn find_first_difference(expected: &str, actual: &str) -> [usize; 2] {
    let mut suffixes = [expected, actual];
    loop {
        suffixes = suffixes.map(str::trim_start);
        let [a, b] =
            suffixes.map(|rest| rest.split_whitespace().next().unwrap_or(""));
        let common_prefix =
            a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
        let length: usize = common_prefix.map(|(c, _)| c.len_utf8()).sum();
        suffixes = suffixes.map(|rest| &rest[length..]);
        if a != b || a.is_empty() {
            return [
                expected.len() - suffixes[0].len(),
                actual.len() - suffixes[1].len(),
            ];
        }
    }
}

/// The part of `text` around the byte offset `focus`, indented, and with
/// control characters replaced.
pub fn format_excerpt(title: &str, text: &str, focus: usize) -> String {
    if text.is_empty() {
        return format!("\n{title}: nothing\n");
    }
    let before = &text[..focus.min(text.trim_end().len())];
    let row = before.matches('\n').count();
    let column = before.chars().rev().take_while(|&c| c != '\n').count();
    let first_row = if row < MAX_LINES { 0 } else { row - 3 };
    let first_column = if column < MAX_COLUMNS / 2 { 0 } else { column - 30 };

    let mut excerpt = match first_row {
        0 => format!("\n{title}:\n"),
        _ => format!("\n{title}, from line {}:\n", first_row + 1),
    };
    let mut lines = text.lines().enumerate().skip(first_row);
    for (index, line) in lines.by_ref().take(MAX_LINES) {
        let is_scrolled =
            index == row && line.len() > MAX_COLUMNS && first_column > 0;
        let mut rest =
            line.chars().skip(if is_scrolled { first_column } else { 0 });
        let sanitize =
            |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
        let part: String =
            rest.by_ref().take(MAX_COLUMNS).map(sanitize).collect();
        let ellipsis = |more| if more { "…" } else { "" };
        excerpt += &format!(
            "    {}{part}{}\n",
            ellipsis(is_scrolled),
            ellipsis(rest.next().is_some())
        );
    }
    match lines.count() {
        0 => excerpt,
        1 => excerpt + "    … and 1 more line\n",
        more => excerpt + &format!("    … and {more} more lines\n"),
    }
}
