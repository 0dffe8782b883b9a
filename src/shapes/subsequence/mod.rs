//! Subsequence DP: the state is the last element taken.

pub(crate) mod fenwick;
pub(crate) mod lis;
mod radix8_tree;
pub(crate) mod scheduling;
pub(crate) mod segment_tree;

use crate::{Error, Result, counting, limits};

/// Returns a longest strictly increasing subsequence (LIS) of `values`.
///
/// # Errors
/// The input exceeds [`limits::LIST`].
///
/// # Complexity
/// O(n log n) time, O(n) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::longest_rising(&[2, 3, 1]), Ok(vec![2, 3]));
/// ```
#[doc(alias = "LIS")]
#[doc(alias = "longest increasing subsequence")]
pub fn longest_rising(values: &[i64]) -> Result<Vec<i64>> {
    limits::LIST.check(values.len())?;
    Ok(lis::reconstruct_lis(values, &lis::compute_lis_lengths(values)))
}

/// Returns a longest increasing subsequence, by the quadratic DP.
///
/// # Errors
/// n² exceeds [`limits::TABLE_STEPS`].
///
/// # Complexity
/// O(n²) time, O(n) memory.
#[doc(alias = "LIS")]
pub fn longest_rising_by_table(values: &[i64]) -> Result<Vec<i64>> {
    limits::TABLE_STEPS.check((values.len() as u128).pow(2))?;
    Ok(lis::reconstruct_lis(values, &lis::compute_lis_quadratic(values)))
}

/// Counts the nonempty strictly increasing subsequences of `values`, modulo
/// `modulus`. Subsequences at different indices count separately.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or the input exceeds
/// [`limits::LIST`].
///
/// # Complexity
/// O(n log n) time, O(n) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::shapes::count_rising(&[2, 1, 3], 1000), Ok(5));
/// ```
#[doc(alias = "count increasing subsequences")]
pub fn count_rising(values: &[i64], modulus: u64) -> Result<u64> {
    check_count(values, modulus)?;
    Ok(radix8_tree::count_increasing_subsequences_radix8(values, modulus))
}

/// Counts the increasing subsequences with a plain Fenwick tree.
///
/// # Errors
/// As for [`count_rising`], which is a little faster.
///
/// # Complexity
/// O(n log n) time, O(n) memory.
#[doc(alias = "Fenwick tree")]
#[doc(alias = "binary indexed tree")]
#[doc(alias = "BIT")]
pub fn count_rising_by_fenwick(values: &[i64], modulus: u64) -> Result<u64> {
    check_count(values, modulus)?;
    Ok(fenwick::count_increasing(values, modulus))
}

fn check_count(values: &[i64], modulus: u64) -> Result<()> {
    counting::check_modulus(modulus)?;
    limits::LIST.check(values.len())
}

/// Returns the maximum weight of a strictly increasing subsequence. Each of
/// `items` is (value, weight).
///
/// # Errors
/// The input exceeds [`limits::LIST`] or [`limits::GRAND_TOTAL`].
///
/// # Complexity
/// O(n log n) time, O(n) memory.
///
/// # Examples
/// ```
/// let items = [(2, 10), (1, 3), (3, 1), (2, 4)];
/// assert_eq!(recurrences::shapes::heaviest_rising(&items), Ok(11));
/// ```
#[doc(alias = "weighted LIS")]
pub fn heaviest_rising(items: &[(i64, u64)]) -> Result<u64> {
    check_weight_sum_fits(items.iter().map(|item| item.1))?;
    let (values, weights): (Vec<_>, Vec<_>) = items.iter().copied().unzip();
    Ok(fenwick::compute_max_weight(&values, &weights))
}

/// Returns the length of a longest subsequence of `values` whose adjacent
/// elements differ by at most `max_difference`, using a segment tree.
///
/// # Errors
/// The input exceeds [`limits::LIST`], or a value exceeds
/// [`limits::WINDOW_ROW`].
///
/// # Complexity
/// O(V + n log V) time and O(V) memory, where V is the maximum value.
///
/// # Examples
/// ```
/// use recurrences::shapes::compute_flat_subsequence_length;
///
/// // 1, 3, 4, 2
/// assert_eq!(compute_flat_subsequence_length(&[1, 7, 3, 4, 2], 2), Ok(4));
/// ```
#[doc(alias = "segment tree")]
pub fn compute_flat_subsequence_length(
    values: &[usize],
    max_difference: usize,
) -> Result<u32> {
    limits::LIST.check(values.len())?;
    let max_value = values.iter().copied().max().unwrap_or(0);
    limits::WINDOW_ROW.check(max_value)?;
    let leaf_count = (max_value + 1).next_power_of_two();
    let k = max_difference.min(max_value);
    Ok(segment_tree::fill_flat_tree(values, k, leaf_count)[1])
}

/// Solves weighted interval scheduling: the maximum pay from `jobs` that share
/// no day. A job is (first day, last day, pay), both days included.
///
/// # Errors
/// A job ends before it starts, or the input exceeds [`limits::LIST`] or
/// [`limits::GRAND_TOTAL`].
///
/// # Complexity
/// O(n log n) time, O(n) memory.
///
/// # Examples
/// ```
/// let jobs = [(1, 2, 3), (2, 4, 5), (3, 5, 4)];
/// assert_eq!(recurrences::shapes::most_pay(&jobs), Ok(7));
/// ```
#[doc(alias = "weighted interval scheduling")]
pub fn most_pay(jobs: &[(u32, u32, u64)]) -> Result<u64> {
    check_jobs(jobs)?;
    Ok(scheduling::schedule_jobs_with_bucket_sort(jobs))
}

/// Solves weighted interval scheduling by one sort and plain binary search.
///
/// # Errors
/// As for [`most_pay`], which is a little faster.
///
/// # Complexity
/// O(n log n) time, O(n) memory.
#[doc(alias = "weighted interval scheduling")]
pub fn most_pay_by_table(jobs: &[(u32, u32, u64)]) -> Result<u64> {
    check_jobs(jobs)?;
    Ok(scheduling::fill_schedule_table(&mut jobs.to_vec())[jobs.len()])
}

pub(crate) fn check_jobs(jobs: &[(u32, u32, u64)]) -> Result<()> {
    if let Some(i) = jobs.iter().position(|job| job.0 > job.1) {
        let (name, job) = (format!("jobs[{i}]"), format!("{:?}", jobs[i]));
        let requirement = "must not end before it starts";
        return Err(Error::invalid_argument(name, job, requirement));
    }
    check_weight_sum_fits(jobs.iter().map(|job| job.2))
}

fn check_weight_sum_fits(
    amounts: impl ExactSizeIterator<Item = u64>,
) -> Result<()> {
    limits::LIST.check(amounts.len())?;
    limits::GRAND_TOTAL.check(amounts.map(u128::from).sum::<u128>())
}
