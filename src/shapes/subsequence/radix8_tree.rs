//! Counts increasing subsequences with a branch-free prefix-sum tree of radix
//! 8.
//!
//! Level d cuts the indices into blocks of 8^d, in groups of eight. Each block
//! stores the sum of the earlier blocks of its group. A prefix sum reads one
//! entry a level. An update adds to all eight entries of one group a level,
//! masked so that only the later ones change. Every loop has a fixed length, so
//! no branch is mispredicted.

use std::array::from_fn;

use super::fenwick::compress_coordinates;

pub(super) fn count_increasing_subsequences_radix8(
    a: &[i64],
    modulus: u64,
) -> u64 {
    let (mut levels, mut blocks) = (Vec::new(), a.len());
    while blocks > 0 {
        blocks /= 8;
        levels.push(vec![[0u64; 8]; blocks + 1]);
    }
    // suffix_masks[k][j] is all ones if j > k, and otherwise 0.
    let mask = |k, j| if j > k { u64::MAX } else { 0 };
    let suffix_masks: [[u64; 8]; 8] = from_fn(|k| from_fn(|j| mask(k, j)));
    let mut total = 0;
    for r in compress_coordinates(a) {
        let mut dp = 1;
        for (d, level) in levels.iter().enumerate() {
            let k = r >> (3 * d);
            dp += level[k / 8][k % 8];
        }
        dp %= modulus;
        for (d, level) in levels.iter_mut().enumerate() {
            let k = r >> (3 * d);
            level[k / 8] =
                from_fn(|j| level[k / 8][j] + (dp & suffix_masks[k % 8][j]));
        }
        total += dp;
    }
    total % modulus
}
