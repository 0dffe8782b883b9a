//! The replacements that convert a page's markup to HTML.

use std::ops::Range;

/// A byte range of the page and its replacement. An empty range inserts.
pub type TextEdit = (Range<usize>, String);

/// Applies `edits`, whose ranges must not overlap, to `text`.
pub fn apply_edits(text: &str, mut edits: Vec<TextEdit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut result = text.to_string();
    for (range, replacement) in edits.into_iter().rev() {
        result.replace_range(range, &replacement);
    }
    result
}
