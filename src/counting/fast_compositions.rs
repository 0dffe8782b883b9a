//! Compositions (ordered coin change), vectorized and from half of the table.

use super::vectorized::add_slices_mod;

/// Adds `dp[start + i - v]` to each `sums[i]`, for each of the sorted `values`.
///
/// Four residues fit in 32 bits, so four coins are added before the sum widens.
/// `dp` begins with at least `sums.len()` zeros, which stand for negative
/// totals and pad the last group of four.
fn add_shifted_rows(
    sums: &mut [u64],
    dp: &[i32],
    start: usize,
    values: &[usize],
) {
    let n = sums.len();
    for group in values.chunks(4).take_while(|group| group[0] < start) {
        let from = |k: usize| match group.get(k) {
            Some(&v) if v < start => &dp[start - v..][..n],
            _ => &dp[..n],
        };
        let (a, b, c, d) = (from(0), from(1), from(2), from(3));
        for i in 0..n {
            sums[i] += ((a[i] + b[i]) as u32 + (c[i] + d[i]) as u32) as u64;
        }
    }
}

/// Returns the number of compositions of each total in `0..=total`.
///
/// A coin of value 512 or more reads only totals before the current block of
/// 512, so it is added to the whole block at once. Coins from 16 to 511 do the
/// same in blocks of 16. Only smaller coins go one total at a time.
fn fill_compositions_blocked(
    values: &[usize],
    total: usize,
    p: u64,
) -> Vec<i32> {
    let mut values = values.to_vec();
    values.sort();
    let (rest, large) = values.split_at(values.partition_point(|&v| v < 512));
    let (small, middle) = rest.split_at(rest.partition_point(|&v| v < 16));
    let mut dp = vec![0; total + 1024]; // total n is at dp[512 + n]
    for block in (512..=512 + total).step_by(512) {
        let mut sums = [0; 512];
        sums[0] = (block == 512) as u64;
        add_shifted_rows(&mut sums, &dp, block, large);
        for (k, sums) in sums.chunks_mut(16).enumerate() {
            let start = block + 16 * k;
            add_shifted_rows(sums, &dp, start, middle);
            for i in 0..16 {
                let recent = small.iter().map(|v| dp[start + i - v] as u64);
                dp[start + i] = ((sums[i] + recent.sum::<u64>()) % p) as i32;
            }
        }
    }
    dp.drain(..512);
    dp.truncate(total + 1);
    dp
}

/// Counts the compositions of `total` by meeting in the middle.
///
/// Exactly one coin takes the running sum from below m = ⌈`total` / 2⌉ to m or
/// more. The coins before it and those after it each sum to at most `total` −
/// m, so only that half of the table is filled.
pub(super) fn count_compositions_meet_in_middle(
    values: &[usize],
    total: usize,
    p: u64,
) -> u64 {
    if total == 0 {
        return 1;
    }
    let m = total.div_ceil(2);
    let dp = fill_compositions_blocked(values, total - m, p);
    // crossing[i] counts the sequences that first reach m or more at m + i.
    let mut crossing = vec![0; total - m + 1];
    for &v in values.iter().filter(|&&v| v <= total) {
        let from = m.saturating_sub(v);
        add_slices_mod(&mut crossing[from + v - m..], &dp[from..m], p);
    }
    let mut sum = 0;
    for (&before, &after) in crossing.iter().zip(dp.iter().rev()) {
        sum += (before as u64 * after as u64) as u128;
    }
    (sum % p as u128) as u64
}
