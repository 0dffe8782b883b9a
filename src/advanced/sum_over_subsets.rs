//! Sum over subsets (SOS DP), the zeta transform of the subset lattice.

use crate::{Error, Result, limits};

// ANCHOR: sum_over_subsets
/// Replaces each `dp[mask]` by the sum over its submasks. The length is 2^k.
fn sum_over_subsets(dp: &mut [u64]) {
    let k = dp.len().trailing_zeros();
    for i in 0..k {
        for mask in 0..dp.len() {
            if mask & (1 << i) != 0 {
                dp[mask] += dp[mask ^ (1 << i)];
            }
        }
    }
}
// ANCHOR_END: sum_over_subsets

/// Returns, for each mask, the sum of `values[submask]` over its submasks.
///
/// # Errors
/// `values.len()` is not a power of two, or the last index exceeds
/// [`limits::TABLE_INDEX`].
///
/// # Complexity
/// O(2ᵏ k) time for 2ᵏ values.
///
/// # Examples
/// ```
/// let sums = recurrences::advanced::compute_submask_sums(&[1, 2, 4, 8]);
/// assert_eq!(sums, Ok(vec![1, 3, 5, 15]));
/// ```
#[doc(alias("SOS DP", "sum over subsets", "zeta transform"))]
pub fn compute_submask_sums(values: &[u32]) -> Result<Vec<u64>> {
    if !values.len().is_power_of_two() {
        let requirement = "must be a power of two";
        return Err(Error::invalid_argument(
            "values.len()",
            values.len(),
            requirement,
        ));
    }
    limits::TABLE_INDEX.check(values.len() - 1)?;
    let mut sums: Vec<u64> = values.iter().map(|&value| value.into()).collect();
    sum_over_subsets(&mut sums);
    Ok(sums)
}

/// For each of `masks`, counts the entries that are its submasks, that are its
/// supermasks, and that share a bit with it.
///
/// # Errors
/// The input exceeds [`limits::LIST`] or [`limits::TABLE_INDEX`].
///
/// # Complexity
/// O(n + 2ᵏ k) time and O(n + 2ᵏ) memory, for masks of k bits.
///
/// # Examples
/// ```
/// let counts = recurrences::advanced::count_mask_relations(&[1, 3]);
/// assert_eq!(counts, Ok(vec![[1, 2, 2], [2, 1, 2]]));
/// ```
#[doc(alias = "SOS DP")]
pub fn count_mask_relations(masks: &[u32]) -> Result<Vec<[u32; 3]>> {
    limits::LIST.check(masks.len())?;
    let max = masks.iter().max().map_or(0, |&max| max as usize);
    limits::TABLE_INDEX.check(max)?;
    let full_mask = (max + 1).next_power_of_two().max(8) - 1;
    let mut dp = vec![0; full_mask + 1];
    let mut counts = vec![[0; 3]; masks.len()];
    // The supermasks of a mask are the submasks of its complement, complemented.
    for (column, flip) in [(1, full_mask), (0, 0)] {
        dp.fill(0);
        for &mask in masks {
            dp[mask as usize ^ flip] += 1;
        }
        sum_over_subsets_blocked(&mut dp);
        for (count, &mask) in counts.iter_mut().zip(masks) {
            count[column] = dp[mask as usize ^ flip];
        }
    }
    for (count, &mask) in counts.iter_mut().zip(masks) {
        count[2] = masks.len() as u32 - dp[mask as usize ^ full_mask];
    }
    Ok(counts)
}

/// `sum_over_subsets` for at least 8 entries. It is depth-first, so that most
/// passes stay in the cache, and adds whole slices, so that they vectorize.
fn sum_over_subsets_blocked(dp: &mut [u32]) {
    if let Ok(block) = <&mut [u32; 8]>::try_from(&mut *dp) {
        for bit in [1, 2, 4] {
            for mask in (0..8).filter(|mask| mask & bit != 0) {
                block[mask] += block[mask ^ bit];
            }
        }
        return;
    }
    let (low, high) = dp.split_at_mut(dp.len() / 2);
    sum_over_subsets_blocked(low);
    sum_over_subsets_blocked(high);
    for (high, low) in high.iter_mut().zip(low) {
        *high += *low;
    }
}
