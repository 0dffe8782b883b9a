//! Partitions (unordered coin change), by binary splitting of the coins.
//!
//! Any number of coins of value v is, in exactly one way, some pairs and at
//! most one single. So an unbounded coin v equals a 0/1 coin v and an unbounded
//! coin 2v.

use super::vectorized::{
    MAX_I32_MODULUS, add_single_coin, add_slices_mod, add_unbounded_coin,
};

/// Doubles each coin until it is at least 64, so that its additions vectorize.
/// The 0/1 coins go first, while the row is still short.
pub(super) fn count_partitions_vectorized(
    values: &[usize],
    total: usize,
    p: u64,
) -> u64 {
    let (mut values, mut dp) = (values.to_vec(), vec![1]);
    for v in &mut values {
        while *v < 64 {
            add_single_coin(&mut dp, *v, total as u64, |x, y| {
                add_slices_mod(x, y, p)
            });
            *v *= 2;
        }
    }
    dp.resize(total + 1, 0);
    for v in values {
        add_unbounded_coin(&mut dp, v, p);
    }
    dp[total] as u64
}

/// Splits each odd coin, so that all unbounded coins are even. Only sums of the
/// 0/1 coins with the parity of `total` can then be completed: it keeps those,
/// and halves everything. The row stays below twice the sum of `values`.
pub(super) fn count_partitions_by_halving(
    values: &[usize],
    total: u64,
    p: u64,
) -> u64 {
    if p <= MAX_I32_MODULUS {
        return run_partition_halving_dp(values, total, |x, y| {
            add_slices_mod(x, y, p)
        }) as u64;
    }
    run_partition_halving_dp(values, total, |to: &mut [u64], from| {
        for (x, y) in to.iter_mut().zip(from) {
            *x = (*x + y) % p;
        }
    })
}

/// Runs the halving on a row of `T`, where `add` adds one slice to another.
fn run_partition_halving_dp<T: Copy + Default + From<u8>>(
    values: &[usize],
    mut total: u64,
    add: impl Fn(&mut [T], &[T]),
) -> T {
    let (mut values, mut dp) = (values.to_vec(), vec![T::from(1)]);
    while total > 0 {
        values.retain(|&v| v as u64 <= total);
        values.sort();
        for v in &mut values {
            if *v % 2 == 0 {
                *v /= 2;
            } else {
                add_single_coin(&mut dp, *v, total, &add);
            }
        }
        dp = dp.into_iter().skip((total % 2) as usize).step_by(2).collect();
        if dp.is_empty() {
            return T::default();
        }
        total /= 2;
    }
    dp[0]
}

/// Bounds the operations and table entries of [`count_partitions_by_halving`].
pub(super) fn estimate_halving_cost(
    values: &[usize],
    total: u64,
) -> (f64, f64) {
    let (mut steps, mut length, mut max_length) = (0.0, 1.0, 1.0);
    for round in 0..64 - total.leading_zeros() {
        for v in values.iter().filter(|v| v.trailing_zeros() <= round) {
            let odd = (v >> v.trailing_zeros()) as f64;
            length = f64::min(length + odd, (total >> round) as f64 + 1.0);
            steps += length / 2.0 + 16.0;
        }
        max_length = f64::max(max_length, length);
        length = length / 2.0 + 1.0;
    }
    (steps, max_length)
}
