//! Shrinks a failing case to the simplest one that still fails.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::Range;

use anyhow::Result;

use super::case::{GeneratedCase, SequenceSpan};
use crate::input_spec::InputSpec;

/// Work is counted in values, not seconds, so that a seed has one result.
const MAX_WORK: usize = 40_000_000;

/// The result of running a simpler case.
pub enum ShrinkAttemptResult {
    Fails,
    Passes,
    /// No more may be tried.
    Stop,
}

/// Offers `attempt` ever simpler cases, each made from the last that failed.
pub fn shrink_failing_case(
    spec: &InputSpec,
    case: GeneratedCase,
    attempt: impl FnMut(&str) -> Result<ShrinkAttemptResult>,
) -> Result<()> {
    let mut shrinker = Shrinker { spec, case, attempt, work: 0 };
    loop {
        let before = shrinker.get_complexity();
        shrinker.shorten_sequences()?;
        shrinker.simplify_lists()?;
        shrinker.minimize_values()?;
        if shrinker.get_complexity() == before {
            return Ok(());
        }
    }
}

struct Shrinker<'a, F> {
    spec: &'a InputSpec,
    case: GeneratedCase,
    attempt: F,
    work: usize,
}

/// Fewer values are simpler, then smaller ones, then positive ones.
fn get_complexity(case: &GeneratedCase) -> (usize, u128) {
    let size = |v: &i64| 2 * v.unsigned_abs() as u128 + u128::from(*v < 0);
    (case.values.len(), case.values.iter().map(size).sum())
}

fn list_halving_steps(n: u64) -> impl Iterator<Item = u64> {
    successors(Some(n), |n| Some(n / 2)).take_while(|&n| n > 0)
}

fn count_items(sequence: &SequenceSpan) -> usize {
    sequence.starts.as_ref().map_or(sequence.span.len(), Vec::len)
}

/// Where these items of a sequence lie among the values.
fn get_value_range(
    sequence: &SequenceSpan,
    items: &Range<usize>,
) -> Range<usize> {
    let start = |item: usize| match &sequence.starts {
        Some(starts) => starts.get(item).copied().unwrap_or(sequence.span.end),
        None => sequence.span.end.min(sequence.span.start + item),
    };
    start(items.start)..start(items.end)
}

impl<F: FnMut(&str) -> Result<ShrinkAttemptResult>> Shrinker<'_, F> {
    fn get_complexity(&self) -> (usize, u128) {
        get_complexity(&self.case)
    }

    fn is_shrink_budget_exhausted(&self) -> bool {
        self.work > MAX_WORK
    }

    /// Keeps an edit of the values if it gives a simpler case that fails.
    fn try_shrink_edit(
        &mut self,
        edit: impl FnOnce(&GeneratedCase, &mut Vec<i64>),
    ) -> Result<bool> {
        if self.is_shrink_budget_exhausted() {
            return Ok(false);
        }
        let mut values = self.case.values.clone();
        self.work += values.len() + 100;
        edit(&self.case, &mut values);
        let simpler =
            GeneratedCase::rebuild_from_values(self.spec, &values).ok();
        let Some(simpler) =
            simpler.filter(|case| get_complexity(case) < self.get_complexity())
        else {
            return Ok(false);
        };
        match (self.attempt)(&simpler.text)? {
            ShrinkAttemptResult::Fails => {
                self.case = simpler;
                return Ok(true);
            }
            ShrinkAttemptResult::Passes => {}
            ShrinkAttemptResult::Stop => self.work = MAX_WORK + 1,
        }
        Ok(false)
    }

    /// Where the first length at or after `from` is, and how many it counts.
    fn find_next_length_field(
        &mut self,
        from: usize,
    ) -> Option<(usize, usize)> {
        self.work += self.case.sequences.len();
        let counted = |sequence: &SequenceSpan| {
            Some((sequence.length_index?, count_items(sequence)))
        };
        let lengths = self.case.sequences.iter().filter_map(counted);
        lengths
            .filter(|length| {
                length.0 >= from && !self.is_shrink_budget_exhausted()
            })
            .min()
    }

    /// Removes chunks, long ones first, from all the sequences that share a
    /// length, so that parallel lists stay in step.
    fn shorten_sequences(&mut self) -> Result<()> {
        let mut from = 0;
        while let Some((index, count)) = self.find_next_length_field(from) {
            for chunk_size in list_halving_steps(count as u64 / 2 + 1)
                .map(|chunk_size| chunk_size as usize)
            {
                // A failure that needs a long input is not worth every chunk.
                let (mut start, mut miss_count) = (0, 0);
                while miss_count < 32.min(1 + 20_000 / count.max(1)).max(2)
                    && self.find_next_length_field(index).is_some_and(
                        |(first, left)| {
                            first == index && start + chunk_size <= left
                        },
                    )
                {
                    if !self
                        .try_remove_items(index, start..start + chunk_size)?
                    {
                        (start, miss_count) =
                            (start + chunk_size, miss_count + 1);
                    }
                }
            }
            from = index + 1;
        }
        Ok(())
    }

    fn try_remove_items(
        &mut self,
        index: usize,
        items: Range<usize>,
    ) -> Result<bool> {
        // A k that follows n may have to fall with it.
        for decremented in [index..index + 1, index..index + 2] {
            let kept = self.try_shrink_edit(|case, values| {
                let mut keep = vec![true; values.len()];
                let mut first = values.len();
                for sequence in case
                    .sequences
                    .iter()
                    .filter(|r| r.length_index == Some(index))
                {
                    keep[get_value_range(sequence, &items)].fill(false);
                    first = first.min(sequence.span.start);
                }
                for value in &mut values[index..decremented.end.min(first)] {
                    *value = value.saturating_sub(items.len() as i64);
                }
                let mut keep = keep.into_iter();
                values.retain(|_| keep.next() == Some(true));
            })?;
            if kept {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Changes whole lists at once, in ways that keep their order.
    fn simplify_lists(&mut self) -> Result<()> {
        let edits: [fn(&mut [i64]); 3] = [
            |list| list.fill(0),
            |list| {
                let mut ranks: BTreeMap<_, _> =
                    list.iter().map(|&v| (v, 0)).collect();
                let below = ranks.range(..0).count() as i64;
                let zero = i64::from(ranks.contains_key(&0));
                for (rank, (&value, to)) in (-below..).zip(&mut ranks) {
                    *to = if value > 0 { rank + 1 - zero } else { rank };
                }
                list.iter_mut().for_each(|value| *value = ranks[value]);
            },
            |list| {
                let min = list.iter().copied().min().unwrap_or(0);
                list.iter_mut().for_each(|v| *v = v.saturating_sub(min));
            },
        ];
        for index in 0..self.case.sequences.len() {
            let mut try_edit = |edit: fn(&mut [i64])| {
                self.try_shrink_edit(|case, values| {
                    if let Some(sequence) = case.sequences.get(index) {
                        edit(&mut values[sequence.span.clone()]);
                    }
                })
            };
            for edit in edits {
                try_edit(edit)?;
            }
            while try_edit(|list| {
                list.iter_mut().for_each(|value| *value /= 2)
            })? {}
        }
        // Values in different lines may matter only in proportion.
        while self.try_shrink_edit(|case, values| {
            values.iter_mut().for_each(|value| *value /= 2);
            for index in case
                .sequences
                .iter()
                .filter_map(|sequence| sequence.length_index)
            {
                values[index] = case.values[index];
            }
        })? {}
        Ok(())
    }

    /// Moves each value towards zero: by small targets, then by bisection.
    fn minimize_values(&mut self) -> Result<()> {
        let mut index = 0;
        while index < self.case.values.len()
            && !self.is_shrink_budget_exhausted()
        {
            let value = self.case.values[index];
            let sign = value.signum();
            for small in [0, 1, sign, 2 * sign, value.saturating_abs()] {
                self.try_shrink_edit(|_, values| {
                    update_value(values, index, |_| small)
                })?;
            }
            let left =
                self.case.values.get(index).map_or(0, |v| v.unsigned_abs());
            for step in list_halving_steps(left / 2 + 1) {
                let step_towards_zero =
                    |value: i64| value - value.signum() * step as i64;
                while self.try_shrink_edit(|_, values| {
                    update_value(values, index, step_towards_zero)
                })? {}
            }
            index += 1;
        }
        Ok(())
    }
}

fn update_value(values: &mut [i64], index: usize, change: impl Fn(i64) -> i64) {
    if let Some(value) = values.get_mut(index) {
        *value = change(*value);
    }
}
