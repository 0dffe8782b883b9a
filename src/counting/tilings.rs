//! Domino tilings by profile DP, one column at a time.

use super::count::Count;
use super::walks::walks;
use crate::limits;

/// Counts the domino tilings of a `rows` by `columns` board.
///
/// Modulo a prime, the longer side may be any `u64` if the shorter is at most
/// 14.
///
/// # Errors
/// The [`Count`] returns an error if the shorter side exceeds
/// [`limits::BOARD_HEIGHT`].
///
/// # Complexity
/// That of [`walks`], on the 2^h profiles of the shorter side h.
#[doc(alias("broken profile", "profile DP", "domino tiling"))]
pub fn tilings(rows: u64, columns: u64) -> Count<'static> {
    Count::try_new(|| {
        let (h, n) = (rows.min(columns), rows.max(columns));
        limits::BOARD_HEIGHT.check(h)?;
        Ok(walks(1 << h, &list_transitions(h as usize), (0, 0), n))
    })
}

// ANCHOR: list_transitions
/// Fills a column from `row` down, and pushes each next profile to `out`.
fn fill_column(
    h: usize,
    mask: usize,
    row: usize,
    next: usize,
    out: &mut Vec<usize>,
) {
    let is_empty = |row: usize| row < h && (mask >> row & 1) == 0;
    if row == h {
        out.push(next);
    } else if !is_empty(row) {
        fill_column(h, mask, row + 1, next, out);
    } else {
        fill_column(h, mask, row + 1, next | 1 << row, out); // horizontal
        if is_empty(row + 1) {
            fill_column(h, mask, row + 2, next, out); // vertical
        }
    }
}

/// Returns every pair (profile, next profile) for a board of height h.
pub(crate) fn list_transitions(h: usize) -> Vec<(usize, usize)> {
    let mut transitions = Vec::new();
    for mask in 0..1 << h {
        let mut out = Vec::new();
        fill_column(h, mask, 0, 0, &mut out);
        transitions.extend(out.iter().map(|&next| (mask, next)));
    }
    transitions
}
// ANCHOR_END: list_transitions
