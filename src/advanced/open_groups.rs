//! The open-group DP, also called the open and close interval trick.

use super::run_vectorized;
use crate::counting::check_modulus;
use crate::{Result, limits};

// ANCHOR: count_teams
/// `dp[j][c]` counts the ways to have j open teams and cost c, modulo p.
/// Adds a person whose skill is `gap` above the previous person's.
pub(crate) fn add_person(dp: &[Vec<u64>], gap: usize, p: u64) -> Vec<Vec<u64>> {
    let width = dp[0].len();
    let mut next = vec![vec![0; width]; dp.len() + 1];
    for j in 0..dp.len() {
        for c in j.saturating_mul(gap)..width {
            let ways = dp[j][c - j * gap];
            if ways == 0 {
                continue;
            }
            // Work alone or join a team; open a team; close a team.
            next[j][c] = (next[j][c] + ways * (j as u64 + 1)) % p;
            next[j + 1][c] = (next[j + 1][c] + ways) % p;
            if j > 0 {
                next[j - 1][c] = (next[j - 1][c] + ways * j as u64) % p;
            }
        }
    }
    next
}

/// Counts the partitions of sorted skills t that cost at most x, modulo p.
fn count_teams(t: &[usize], x: usize, p: u64) -> u64 {
    let mut dp = vec![vec![0; x + 1]];
    dp[0][0] = 1;
    for i in 0..t.len() {
        dp = add_person(&dp, t[i] - t[i.saturating_sub(1)], p);
        dp.truncate(t.len() - i); // Each open team needs a later person.
    }
    dp[0].iter().sum::<u64>() % p
}
// ANCHOR_END: count_teams

/// Counts the set partitions of people with these `skills` in which the teams'
/// ranges (maximum minus minimum) total at most `max_cost`, modulo `modulus`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or the input exceeds
/// [`limits::TEAM_PEOPLE`], [`limits::LAYER_ENTRIES`] or
/// [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(n² `max_cost`) time, O(n `max_cost`) memory.
///
/// # Examples
/// ```
/// use recurrences::advanced::count_team_partitions;
///
/// assert_eq!(count_team_partitions(&[2, 5, 3], 2, 1000), Ok(3));
/// ```
#[doc(alias("open and close interval trick", "open groups"))]
pub fn count_team_partitions(
    skills: &[usize],
    max_cost: usize,
    modulus: u64,
) -> Result<u64> {
    let (skills, max_cost) =
        sort_skills_and_bound_cost(skills, max_cost, modulus)?;
    Ok(run_vectorized(
        #[inline(always)]
        || count_set_partitions_f64(&skills, max_cost, modulus),
    ))
}

/// Computes [`count_team_partitions`] with the plain push DP.
///
/// # Errors
/// As for [`count_team_partitions`].
///
/// # Complexity
/// O(n² `max_cost`) time, O(n `max_cost`) memory.
#[doc(alias = "open groups")]
pub fn count_team_partitions_by_table(
    skills: &[usize],
    max_cost: usize,
    modulus: u64,
) -> Result<u64> {
    let (skills, max_cost) =
        sort_skills_and_bound_cost(skills, max_cost, modulus)?;
    Ok(count_teams(&skills, max_cost, modulus))
}

/// `count_teams` as a pull DP, in place, on signed residues in `f64`, whose
/// reduction vectorizes. Every value is an integer below 2^44, and so is exact.
#[inline(always)]
fn count_set_partitions_f64(t: &[usize], x: usize, p: u64) -> u64 {
    // Adding and then subtracting this rounds to the nearest integer.
    const ROUNDING_BIAS: f64 = (3u64 << 51) as f64;
    let (n, modulus, inverse) = (t.len(), p as f64, 1.0 / p as f64);
    let mut dp = vec![vec![0.0; x + 1]; n / 2 + 2];
    dp[0][0] = 1.0;
    // The old row j - 1, and the number of costs that can be nonzero.
    let (mut previous_row, mut width) = (vec![0.0; x + 1], 1usize);
    for i in 0..n {
        let (gap, max_open) = (t[i] - t[i.saturating_sub(1)], i.min(n - i));
        width = width.saturating_add(max_open.saturating_mul(gap)).min(x + 1);
        for j in 1..=max_open {
            let shift = j.saturating_mul(gap).min(width);
            dp[j].copy_within(..width - shift, shift);
            dp[j][..shift].fill(0.0);
        }
        previous_row[..width].fill(0.0);
        for j in 0..=(i + 1).min(n - i - 1) {
            let (lower, upper) = dp.split_at_mut(j + 1);
            let entries = lower[j][..width].iter_mut().zip(&upper[0]);
            for ((entry, above), below) in entries.zip(&mut previous_row) {
                let sum = (j + 1) as f64 * (*entry + above) + *below;
                let quotient = sum * inverse + ROUNDING_BIAS - ROUNDING_BIAS;
                (*below, *entry) = (*entry, sum - quotient * modulus);
            }
        }
    }
    let total: i64 = dp[0].iter().map(|&residue| residue as i64).sum();
    total.rem_euclid(p as i64) as u64
}

/// Checks the arguments. Returns the sorted skills, and the maximum cost that
/// the table needs.
fn sort_skills_and_bound_cost(
    skills: &[usize],
    max_cost: usize,
    modulus: u64,
) -> Result<(Vec<usize>, usize)> {
    check_modulus(modulus)?;
    let n = skills.len();
    limits::TEAM_PEOPLE.check(n)?;
    let mut skills = skills.to_vec();
    skills.sort_unstable();
    // Nested pairs have the maximum cost, so no wider table is needed.
    let nested_ranges = (0..n / 2).map(|i| skills[n - 1 - i] - skills[i]);
    let max_cost = max_cost.min(nested_ranges.fold(0, usize::saturating_add));
    let entry_count = (n as u128 / 2 + 1) * (max_cost as u128 + 1);
    limits::LAYER_ENTRIES.check(entry_count)?;
    limits::TABLE_STEPS.check(entry_count * n as u128)?;
    Ok((skills, max_cost))
}
