use crate::{BigUint, hanoi::three_pegs::three_pegs};

/// Runs the Frame–Stewart DP on four pegs, for `0..=max_discs` discs.
///
/// Checks no limit. [`by_recurrence_on`](crate::hanoi::by_recurrence_on) does,
/// and [`table`](crate::hanoi::table) needs only O(n) additions.
///
/// # Panics
/// If the table cannot be allocated.
///
/// # Complexity
/// O(n²) big-integer additions.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::hanoi::by_recurrence(28)[28], 769u32.into());
/// ```
#[doc(alias = "Reve puzzle")]
// ANCHOR: by_recurrence
// USES: num_bigint::BigUint
// USES: src/hanoi/three_pegs.rs:three_pegs
pub fn by_recurrence(max_discs: usize) -> Vec<BigUint> {
    let mut f = vec![BigUint::ZERO; max_discs + 1];
    for n in 1..=max_discs {
        f[n] = three_pegs(n); // k = 0
        for k in 1..n {
            let cost = &f[k] * 2u8 + three_pegs(n - k);
            if cost < f[n] {
                f[n] = cost;
            }
        }
    }
    f
}
// ANCHOR_END: by_recurrence
