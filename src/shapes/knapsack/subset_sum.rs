//! Subset sum with a bitset.

// ANCHOR: list_subset_sums
/// Returns every subset sum of `coins`, in ascending order from 0.
pub(crate) fn list_subset_sums(coins: &[usize]) -> Vec<usize> {
    let sum: usize = coins.iter().sum();
    // Sum t is bit t % 64 of word t / 64.
    let mut bits = vec![0u64; sum / 64 + 2];
    bits[0] = 1;
    let mut max_sum = 0;
    for &c in coins {
        for k in (0..=max_sum / 64).rev() {
            let shifted = (bits[k] as u128) << (c % 64);
            bits[k + c / 64] |= shifted as u64;
            bits[k + c / 64 + 1] |= (shifted >> 64) as u64;
        }
        max_sum += c;
    }
    (0..=sum).filter(|t| (bits[t / 64] >> (t % 64) & 1) == 1).collect()
}
// ANCHOR_END: list_subset_sums
