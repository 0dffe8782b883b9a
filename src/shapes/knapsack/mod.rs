//! Knapsack DP: the state is a remaining amount or capacity.

mod coin_bfs;
pub(crate) mod coin_change;
pub(crate) mod subset_sum;
pub(crate) mod zero_one;

use crate::{Error, Result, limits};

/// Solves minimum coin change: the fewest coins that sum to exactly `amount`,
/// or `None` if none do. Each value in `coins` may be used repeatedly.
///
/// # Errors
/// A coin is 0, or the input exceeds [`limits::LIST`], [`limits::BUDGET`] or
/// [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(n · amount) time at worst, and usually far less. O(amount) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::fewest_coins(&[1, 3, 4], 6), Ok(Some(2)));
/// ```
#[doc(alias = "coin change")]
pub fn fewest_coins(coins: &[usize], amount: usize) -> Result<Option<usize>> {
    Ok(coin_bfs::find_min_coins_by_bidirectional_bfs(
        &collect_usable_coins(coins, amount)?,
        amount,
    ))
}

/// Solves minimum coin change by the plain DP table.
///
/// # Errors
/// As for [`fewest_coins`].
///
/// # Complexity
/// Θ(n · amount) time, O(amount) memory.
#[doc(alias = "coin change")]
pub fn fewest_coins_by_table(
    coins: &[usize],
    amount: usize,
) -> Result<Option<usize>> {
    let min_count = coin_change::fill_coin_table(
        &collect_usable_coins(coins, amount)?,
        amount,
    )[amount];
    Ok((min_count <= amount).then_some(min_count))
}

/// The distinct coins that fit in `amount`, ascending.
fn collect_usable_coins(coins: &[usize], amount: usize) -> Result<Vec<usize>> {
    limits::LIST.check(coins.len())?;
    let mut coins = check_coins(coins)?.to_vec();
    coins.retain(|&coin| coin <= amount);
    coins.sort_unstable();
    coins.dedup();
    check_table_size(coins.len(), amount as u64)?;
    Ok(coins)
}

fn check_coins(coins: &[usize]) -> Result<&[usize]> {
    if let Some(i) = coins.iter().position(|&coin| coin == 0) {
        let name = format!("coins[{i}]");
        return Err(Error::invalid_argument(name, 0, "must be at least 1"));
    }
    Ok(coins)
}

fn check_table_size(row_count: usize, amount: u64) -> Result<()> {
    limits::BUDGET.check(amount)?;
    limits::TABLE_STEPS.check(row_count as u128 * amount as u128)
}

/// Solves the 0/1 knapsack: the maximum value within the capacity `budget`.
/// Each of `items` is (weight, value).
///
/// # Errors
/// The input exceeds [`limits::LIST`], [`limits::TABLE_STEPS`] or
/// [`limits::GRAND_TOTAL`], or m exceeds [`limits::BUDGET`].
///
/// # Complexity
/// O(n · m) time and O(m) memory, where m is the smaller of `budget` and the
/// total value.
///
/// # Examples
/// ```
/// let items = [(2, 3), (3, 4), (4, 5), (5, 8)];
/// assert_eq!(recurrences::shapes::most_worth(&items, 6), Ok(8));
/// ```
#[doc(alias = "knapsack")]
#[doc(alias = "0/1 knapsack")]
pub fn most_worth(items: &[(u64, u64)], budget: u64) -> Result<u64> {
    limits::LIST.check(items.len())?;
    let items = items.iter().filter(|item| item.0 <= budget);
    let total_weight: u128 = items.clone().map(|item| item.0 as u128).sum();
    let total_value: u128 = items.clone().map(|item| item.1 as u128).sum();
    limits::GRAND_TOTAL.check(total_weight.max(total_value))?;
    let (n, total_value) = (items.clone().count(), total_value as u64);
    if total_weight <= budget as u128 {
        return Ok(total_value);
    }
    // An entry of `solve_vectorized` is several times cheaper than one of
    // `solve_by_value`.
    if total_value < budget / 8 || check_table_size(n, budget).is_err() {
        check_table_size(n, total_value)?;
        let items: Vec<_> =
            items.map(|&(weight, value)| (weight, value as usize)).collect();
        return Ok(zero_one::solve_by_value(&items, budget) as u64);
    }
    let capacity = budget as usize;
    let items: Vec<_> =
        items.map(|&(weight, value)| (weight as usize, value)).collect();
    Ok(match i32::try_from(total_value) {
        Ok(_) => zero_one::solve_knapsack_vectorized(&items, capacity) as u64,
        Err(_) => zero_one::fill_knapsack_row(&items, capacity)[capacity],
    })
}

/// Solves subset sum: lists every sum of a subset of `coins`, ascending from 0.
///
/// # Errors
/// A coin is 0, the total exceeds [`limits::BUDGET`], or the work exceeds
/// [`limits::BITSET_STEPS`].
///
/// # Complexity
/// O(n · total / 64 + total) time.
///
/// # Examples
/// ```
/// let sums = recurrences::shapes::subset_sums(&[2, 2, 5]).unwrap();
/// assert_eq!(sums, [0, 2, 4, 5, 7, 9]);
/// ```
#[doc(alias = "subset sum")]
#[doc(alias = "bitset")]
pub fn subset_sums(coins: &[usize]) -> Result<Vec<usize>> {
    let total: u128 = check_coins(coins)?.iter().map(|&c| c as u128).sum();
    limits::BUDGET.check(total)?;
    limits::BITSET_STEPS.check(coins.len() as u128 * total)?;
    Ok(subset_sum::list_subset_sums(coins))
}
