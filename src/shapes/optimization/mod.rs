//! DP optimizations: data structures that answer for a whole transition.

mod dynamic_li_chao;
pub(crate) mod lazy_segment_tree;
pub(crate) mod li_chao;
pub(crate) mod monotone_queue;
pub(crate) mod permutation;
pub(crate) mod prefix_sums;

use crate::counting::check_modulus;
use crate::{Error, Result, limits};

/// Counts bounded compositions: the ways to distribute `coins` identical coins,
/// modulo `modulus`, where player `i` gets from 0 to `max_shares[i]`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or the input exceeds
/// [`limits::WINDOW_ROW`] or [`limits::WINDOW_ENTRIES`].
///
/// # Complexity
/// O(players · coins) time with prefix sums, O(coins) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::count_shares(&[2, 1, 3], 4, 97), Ok(5));
/// ```
#[doc(alias = "prefix sums")]
#[doc(alias = "bounded compositions")]
pub fn count_shares(
    max_shares: &[usize],
    coins: usize,
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    limits::WINDOW_ROW.check(coins)?;
    limits::WINDOW_ENTRIES.check(max_shares.len().saturating_mul(coins + 1))?;
    Ok(prefix_sums::count_distributions(max_shares, coins, modulus)[coins])
}

/// Counts the permutations of `1..=n` that ascend and descend as the n − 1
/// `signs` say, modulo `modulus`. `"<>"` gives 2: 132 and 231.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, a sign is not `<` or `>`, or n²/2
/// exceeds [`limits::WINDOW_ENTRIES`].
///
/// # Complexity
/// O(n²) time, O(n) memory.
#[doc(alias = "permutation DP")]
#[doc(alias = "insertion DP")]
pub fn count_arrangements(signs: &str, modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    limits::WINDOW_ENTRIES.check(signs.len().saturating_pow(2) / 2)?;
    if let Some((i, sign)) = signs.char_indices().find(|c| !"<>".contains(c.1))
    {
        let (name, sign) = (format!("signs[{i}]"), format!("{sign:?}"));
        return Err(Error::invalid_argument(name, sign, "must be '<' or '>'"));
    }
    Ok(permutation::count_by_last_rank(signs.as_bytes(), modulus)
        .iter()
        .sum::<u64>()
        % modulus)
}

/// Returns, by a monotone queue, the minimum sum of `tolls` from the first
/// floor to the last in hops of at most `max_hop`. Both ends pay, so tolls of
/// 1, 5, 2, 1 with `max_hop` 2 give 4.
///
/// # Errors
/// `tolls` is empty or exceeds [`limits::WINDOW_ROW`], or `max_hop` is 0.
///
/// # Complexity
/// O(n) time and memory.
#[doc(alias = "monotone queue")]
#[doc(alias = "sliding window minimum")]
pub fn least_toll(tolls: &[i32], max_hop: usize) -> Result<i64> {
    limits::WINDOW_ROW.check(tolls.len())?;
    if tolls.is_empty() {
        return Err(Error::invalid_argument(
            "tolls",
            "[]",
            "must not be empty",
        ));
    }
    if max_hop == 0 {
        return Err(Error::invalid_argument(
            "max_hop",
            0,
            "must be at least 1",
        ));
    }
    Ok(monotone_queue::compute_min_costs(tolls, max_hop)[tolls.len() - 1])
}

/// Returns, by a lazy segment tree, the maximum earnings of a set of stops in
/// `1..=floors`. A request `(low, high, payment)` pays once if any stop is in
/// `low..=high`. The empty set earns 0.
///
/// # Errors
/// A request is not a nonempty range within `1..=floors`, or the input exceeds
/// [`limits::REQUESTS`].
///
/// # Complexity
/// O((n + m) log n) time and O(n + m) memory, for n floors and m requests.
#[doc(alias = "lazy segment tree")]
#[doc(alias = "lazy propagation")]
pub fn best_stops(
    floors: usize,
    requests: &[(usize, usize, i32)],
) -> Result<i64> {
    limits::REQUESTS.check(floors.max(requests.len()))?;
    let is_invalid =
        |&(low, high, _): &_| low == 0 || low > high || high > floors;
    if let Some(i) = requests.iter().position(is_invalid) {
        let (name, request) =
            (format!("requests[{i}]"), format!("{:?}", requests[i]));
        let requirement = format!("must have 1 <= low <= high <= {floors}");
        return Err(Error::invalid_argument(name, request, requirement));
    }
    Ok(lazy_segment_tree::sweep_requests(floors, requests, floors)[1].max)
}

/// Returns, by a Li Chao tree, the minimum time to beat the last of `monsters`
/// after any subsequence of the others. Each is `(strength, factor)`. A fight
/// takes its strength times the factor of the previous monster beaten, or
/// `first_factor`.
///
/// # Errors
/// The length exceeds [`limits::WINDOW_ROW`], or a number exceeds
/// [`limits::STRENGTH`].
///
/// # Complexity
/// O(n log S) time and O(n) memory, where S is the maximum strength.
///
/// # Examples
/// ```
/// let time = recurrences::shapes::least_fight_time(9, &[(2, 3), (7, 1)]);
/// assert_eq!(time, Ok(2 * 9 + 7 * 3));
/// ```
#[doc(alias = "Li Chao tree")]
pub fn least_fight_time(
    first_factor: u32,
    monsters: &[(u32, u32)],
) -> Result<i64> {
    check_line_dp_inputs(first_factor, monsters)?;
    Ok(dynamic_li_chao::compute_min_time(first_factor, monsters))
}

/// Computes [`least_fight_time`] with an array-based Li Chao tree.
///
/// # Errors
/// As for [`least_fight_time`], or a strength exceeds
/// [`limits::SLOT_STRENGTH`].
///
/// # Complexity
/// O(S + n log S) time and O(S) memory, where S is the maximum strength.
#[doc(alias = "Li Chao tree")]
pub fn least_fight_time_by_slots(
    first_factor: u32,
    monsters: &[(u32, u32)],
) -> Result<i64> {
    check_line_dp_inputs(first_factor, monsters)?;
    monsters
        .iter()
        .try_for_each(|monster| limits::SLOT_STRENGTH.check(monster.0))?;
    Ok(li_chao::compute_min_time(first_factor, monsters))
}

/// A time is at most `first_factor` times a strength,
/// so values stay within 2·10¹⁸.
fn check_line_dp_inputs(
    first_factor: u32,
    monsters: &[(u32, u32)],
) -> Result<()> {
    limits::WINDOW_ROW.check(monsters.len())?;
    limits::STRENGTH.check(
        monsters.iter().fold(first_factor, |max, m| max.max(m.0).max(m.1)),
    )
}
