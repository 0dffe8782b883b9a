use std::ops::RangeInclusive;

use crate::Result;
use crate::hanoi::{closed_form::count_full_runs, validation};

/// Run t of the finite differences of the move counts: those equal to 2ᵗ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// How often 2ᵗ occurs in all.
    pub length: u128,
    /// How many of those are among the first n differences.
    pub used: u64,
}

/// Iterates over the runs of the first `discs` finite differences, from t = 0.
///
/// # Errors
/// `pegs` is below 3, or an argument exceeds [`DISCS`](crate::limits::DISCS) or
/// [`PEGS`](crate::limits::PEGS).
///
/// # Complexity
/// O(1) per run, computed lazily.
///
/// # Examples
/// ```
/// let runs = recurrences::hanoi::runs(8, 4).unwrap();
/// assert_eq!(runs.map(|run| run.used).collect::<Vec<_>>(), [1, 2, 3, 2]);
/// ```
#[doc(alias = "run-length encoding")]
pub fn runs(discs: u64, pegs: u64) -> Result<impl Iterator<Item = Run>> {
    validation::validate_sizes(discs, pegs)?;
    let (mut remaining, mut length) = (discs, 1);
    Ok((0..).map_while(move |t| {
        let run = Run { length, used: length.min(remaining.into()) as u64 };
        remaining -= run.used;
        if remaining > 0 {
            length = compute_next_length(length, t, pegs);
        }
        (run.used > 0).then_some(run)
    }))
}

/// Returns every optimal split: the numbers of discs to park that minimize the
/// Frame–Stewart recurrence. `0..=0` for no discs.
///
/// # Errors
/// Those of [`runs`].
///
/// # Complexity
/// O(1) on three or four pegs, and O(1) per run on more.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::best_splits(8, 4), Ok(4..=5));
/// ```
#[doc(alias("opt", "argmin"))]
pub fn best_splits(discs: u64, pegs: u64) -> Result<RangeInclusive<u64>> {
    let runs = runs(discs, pegs)?;
    if pegs == 3 {
        let all_but_one = discs.saturating_sub(1);
        return Ok(all_but_one..=all_but_one);
    }
    if pegs == 4 {
        let (t, r) = count_full_runs(discs);
        return Ok(discs - t - r.min(1)..=discs - t);
    }
    let (mut min_split, mut max_split) = (0, 0);
    let mut previous_length = 0; // that run, doubled, is part of this one
    for Run { length, used } in runs {
        min_split +=
            (used as u128).saturating_sub(length - previous_length) as u64;
        max_split += (used as u128).min(previous_length) as u64;
        previous_length = length;
    }
    Ok(min_split..=max_split)
}

// ANCHOR: compute_run_lengths
/// The length of run t + 1 on p pegs, given the length of run t.
fn compute_next_length(length: u128, t: u64, p: u64) -> u128 {
    length * (t + p - 2) as u128 / (t + 1) as u128
}

/// How many of the first n differences are 1, how many are 2, and so on.
pub(super) fn compute_run_lengths(mut n: u64, p: u64) -> Vec<u64> {
    let mut lengths = Vec::new();
    let (mut t, mut length) = (0, 1);
    while length < n as u128 {
        lengths.push(length as u64); // a full run
        n -= length as u64;
        length = compute_next_length(length, t, p);
        t += 1;
    }
    lengths.push(n); // the last run takes what is left
    lengths
}
// ANCHOR_END: compute_run_lengths
