//! Table updates on whole slices, which the compiler vectorizes.

/// The maximum modulus for a table of `i32`: four residues fit in 32 bits.
pub(super) const MAX_I32_MODULUS: u64 = 1 << 30;

// ANCHOR: add_slices_mod
/// Adds `from[i]` to `to[i]` modulo p <= 2^30, up to the shorter length.
pub(super) fn add_slices_mod(to: &mut [i32], from: &[i32], p: u64) {
    for (x, &y) in to.iter_mut().zip(from) {
        let reduced = *x + y - p as i32;
        *x = if reduced < 0 { reduced + p as i32 } else { reduced };
    }
}
// ANCHOR_END: add_slices_mod

// ANCHOR: add_unbounded_coin
// USES: src/counting/vectorized.rs:add_slices_mod
/// Updates `dp` for an unlimited supply of coins of value `v`.
pub(super) fn add_unbounded_coin(dp: &mut [i32], v: usize, p: u64) {
    for start in (v..dp.len()).step_by(v) {
        let (done, rest) = dp.split_at_mut(start);
        add_slices_mod(rest, &done[start - v..], p);
    }
}
// ANCHOR_END: add_unbounded_coin

/// Updates `dp` for one coin of value `v`, and drops the sums above `total`.
///
/// `add` adds one slice to another. A chunk may overlap the entries that it
/// reads, so those are copied first.
pub(super) fn add_single_coin<T: Copy + Default>(
    dp: &mut Vec<T>,
    v: usize,
    total: u64,
    add: impl Fn(&mut [T], &[T]),
) {
    dp.resize(total.min((dp.len() + v - 1) as u64) as usize + 1, T::default());
    for end in (v + 1..=dp.len()).rev().step_by(2048) {
        let start = v.max(end.saturating_sub(2048));
        let old = dp[start - v..end - v].to_vec();
        add(&mut dp[start..end], &old);
    }
}

pub(super) fn count_subsets_vectorized(
    values: &[usize],
    total: usize,
    p: u64,
) -> u64 {
    let mut dp = vec![1];
    for &v in values {
        add_single_coin(&mut dp, v, total as u64, |x, y| {
            add_slices_mod(x, y, p)
        });
    }
    dp.get(total).map_or(0, |&count| count as u64)
}

pub(super) fn count_bounded_step_arrays_vectorized(
    given: &[usize],
    m: usize,
    p: u64,
) -> u64 {
    let (mut dp, mut next) = (vec![0; m + 2], vec![0; m + 2]);
    for (i, &x) in given.iter().enumerate() {
        let (low, high) = if x == 0 { (1, m) } else { (x, x) };
        next.fill(0);
        let allowed = &mut next[low..=high];
        if i == 0 {
            allowed.fill(1);
        } else {
            allowed.copy_from_slice(&dp[low..=high]);
            add_slices_mod(allowed, &dp[low - 1..], p);
            add_slices_mod(allowed, &dp[low + 1..], p);
        }
        std::mem::swap(&mut dp, &mut next);
    }
    dp.iter().map(|&count| count as u64).sum::<u64>() % p
}
