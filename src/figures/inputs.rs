//! A figure's inputs. Reading one also declares the control that edits it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::formatting::{join_with_commas, pluralize};

/// A drawing, or a short message that says which input is wrong.
pub type RenderResult<T> = Result<T, Box<dyn std::error::Error>>;

/// One labelled input of a figure.
#[derive(Clone, Debug)]
pub struct Control {
    /// What the reader sees, and the key in a request.
    pub label: &'static str,
    /// Its current value.
    pub text: String,
    /// How it is edited.
    pub kind: ControlKind,
}

/// How a [`Control`] is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlKind {
    /// A text box for one integer, within these bounds.
    Number(usize, usize),
    /// A text box for several numbers, a word, a grid or some edges.
    List,
    /// A slider between these bounds. A figure has at most one.
    Slider(usize, usize),
    /// The moves of a game, which starts again when another input changes.
    /// Each of these takes has a button that appends it. If there are none,
    /// a move is a (heap, take) pair, which a button in the drawing appends.
    Takes(&'static [usize]),
    /// A menu.
    Choice(&'static [&'static str]),
}

pub struct Inputs<'a> {
    fields: &'a str,
    pub controls: Vec<Control>,
}

impl<'a> Inputs<'a> {
    pub fn new(fields: &'a str) -> Self {
        Self { fields, controls: Vec::new() }
    }

    /// Declares a control, and returns its text.
    pub(super) fn read_field(
        &mut self,
        label: &'static str,
        kind: ControlKind,
    ) -> RenderResult<&'a str> {
        let strip_label =
            |line: &'a str| line.strip_prefix(label)?.strip_prefix(':');
        let text = self.fields.lines().find_map(strip_label);
        // A field that may be empty may be omitted.
        let text =
            text.or(matches!(kind, ControlKind::List | ControlKind::Takes(_))
                .then_some(""));
        let text = text.ok_or_else(|| format!("{label}: missing"))?.trim();
        self.controls.push(Control { label, text: text.into(), kind });
        Ok(text)
    }

    pub fn read_number(
        &mut self,
        label: &'static str,
        range: RangeInclusive<usize>,
    ) -> RenderResult<usize> {
        let text = self.read_field(
            label,
            ControlKind::Number(*range.start(), *range.end()),
        )?;
        parse_in_range(label, text, &range)
    }

    /// Its range may depend on other inputs, so the value is clamped.
    pub fn read_slider(
        &mut self,
        label: &'static str,
        range: RangeInclusive<usize>,
    ) -> RenderResult<usize> {
        let (min, max) = range.into_inner();
        let text = self.read_field(label, ControlKind::Slider(min, max))?;
        let value =
            parse_in_range(label, text, &(0..=1_000_000))?.clamp(min, max);
        self.controls.last_mut().expect("just read").text = value.to_string();
        Ok(value)
    }

    pub fn read_list<T: FromStr + PartialOrd + Display>(
        &mut self,
        label: &'static str,
        count_range: RangeInclusive<usize>,
        range: RangeInclusive<T>,
    ) -> RenderResult<Vec<T>> {
        let items = split_tokens(self.read_field(label, ControlKind::List)?);
        // If an earlier list sets the required length, the message names it.
        let same_length_list = self.controls.iter().find(|other| {
            let len = split_tokens(&other.text).len();
            other.kind == ControlKind::List && count_range == (len..=len)
        });
        if let Some(same_length_list) =
            same_length_list.filter(|_| !count_range.contains(&items.len()))
        {
            let (expected, same_length_list) = (
                pluralize(count_range.end(), "number"),
                same_length_list.label,
            );
            return Err(format!(
                "{label}: give {expected}, to match {same_length_list}."
            )
            .into());
        }
        check_item_count(label, items.len(), count_range, "number")?;
        items.iter().map(|item| parse_in_range(label, item, &range)).collect()
    }

    /// Floors, in any order and with any repeats.
    pub fn read_floors(
        &mut self,
        label: &'static str,
        floor_count: usize,
    ) -> RenderResult<Vec<usize>> {
        let mut floors = self.read_list(label, 1..=16, 1..=floor_count)?;
        floors.sort_unstable();
        floors.dedup();
        Ok(floors)
    }

    pub fn read_list_of_ones_and_twos(
        &mut self,
        label: &'static str,
    ) -> RenderResult<Vec<usize>> {
        let items =
            split_tokens(self.read_field(label, ControlKind::Takes(&[1, 2]))?);
        items.iter().map(|item| parse_in_range(label, item, &(1..=2))).collect()
    }

    /// The moves so far, oldest first, as a flat list of (heap, take) pairs.
    pub fn read_move_history(
        &mut self,
        label: &'static str,
    ) -> RenderResult<Vec<usize>> {
        let items =
            split_tokens(self.read_field(label, ControlKind::Takes(&[]))?);
        items
            .iter()
            .map(|item| parse_in_range(label, item, &(0..=999)))
            .collect()
    }

    /// Letters from a to z, in either case, and digits.
    pub fn read_word(
        &mut self,
        label: &'static str,
        length_range: RangeInclusive<usize>,
    ) -> RenderResult<&'a str> {
        let word =
            self.read_field(label, ControlKind::List)?.trim_matches(['"', ';']);
        if let Some(c) = word.chars().find(|c| !c.is_ascii_alphanumeric()) {
            let reason = "is not a digit, or a letter from a to z";
            return Err(format!("{label}: “{c}” {reason}.").into());
        }
        check_item_count(label, word.len(), length_range, "letter")?;
        Ok(word)
    }

    /// A string over `alphabet`, such as `<><`. Spaces and commas are ignored.
    pub fn read_symbols(
        &mut self,
        label: &'static str,
        length_range: RangeInclusive<usize>,
        alphabet: &str,
    ) -> RenderResult<String> {
        let mut symbols =
            self.read_field(label, ControlKind::List)?.to_string();
        symbols.retain(|c| !c.is_whitespace() && !",;".contains(c));
        if let Some(c) = symbols.chars().find(|&c| !alphabet.contains(c)) {
            let expected = join_with_commas(alphabet.chars());
            return Err(
                format!("{label}: “{c}” is not one of {expected}.").into()
            );
        }
        check_item_count(
            label,
            symbols.chars().count(),
            length_range,
            "symbol",
        )?;
        Ok(symbols)
    }

    /// Rows of `.` and `*`, as in `..* / .*.`. A `*` is `true`.
    pub fn read_grid(
        &mut self,
        label: &'static str,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> RenderResult<Vec<Vec<bool>>> {
        // Some keyboards turn three dots into one character.
        let text =
            self.read_field(label, ControlKind::List)?.replace('…', "...");
        let text = text.trim_end_matches(';');
        // `... .*.` is two rows, but `. . . .` is one.
        let space_ends_row = !text.contains(['/', ';'])
            && split_tokens(text).iter().any(|token| token.len() > 1);
        let mut grid = vec![vec![]];
        for c in text.chars() {
            match c {
                '.' | '*' => grid.last_mut().expect("one row").push(c == '*'),
                '/' | ';' | ',' => grid.push(vec![]),
                _ if c.is_whitespace() && space_ends_row => grid.push(vec![]),
                _ if c.is_whitespace() => {}
                _ => Err(format!("{label}: “{c}” is neither “.” nor “*”."))?,
            }
        }
        grid.retain(|row| !row.is_empty());
        check_item_count(label, grid.len(), rows, "row")?;
        for row in &grid {
            if row.len() != grid[0].len() {
                return Err(
                    format!("{label}: make the rows equally long.").into()
                );
            }
            check_item_count(label, row.len(), columns.clone(), "column")?;
        }
        Ok(grid)
    }

    pub fn read_choice(
        &mut self,
        label: &'static str,
        options: &'static [&'static str],
    ) -> RenderResult<usize> {
        let text = self.read_field(label, ControlKind::Choice(options))?;
        let index = options.iter().position(|&option| option == text);
        index.ok_or_else(|| {
            format!("{label}: “{text:.12}” is not a choice.").into()
        })
    }
}

pub(super) fn check_item_count(
    label: &str,
    actual: usize,
    expected: RangeInclusive<usize>,
    noun: &str,
) -> RenderResult<()> {
    let (min, max) = (expected.start(), pluralize(expected.end(), noun));
    match expected.contains(&actual) {
        true => Ok(()),
        false if min == expected.end() => {
            Err(format!("{label}: give {max}.").into())
        }
        false => Err(format!("{label}: give {min} to {max}.").into()),
    }
}

pub(super) fn split_tokens(text: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;[]{}()".contains(c);
    text.split(is_separator).filter(|token| !token.is_empty()).collect()
}

pub(super) fn parse_in_range<T: FromStr + PartialOrd + Display>(
    label: &str,
    text: &str,
    range: &RangeInclusive<T>,
) -> RenderResult<T> {
    let value = text.parse().ok();
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let (min, max) = (range.start(), range.end());
        let expected = format!("a whole number from {min} to {max}");
        match text {
            "" => format!("{label}: give {expected}.").into(),
            _ => format!("{label}: “{text:.12}” is not {expected}.").into(),
        }
    })
}
