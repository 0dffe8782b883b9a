use crate::hanoi::{three_pegs::three_pegs, validation};
use crate::{BigUint, Result, limits};

/// Runs the Frame–Stewart DP: the moves for `0..=max_discs` discs on `pegs` pegs.
///
/// # Errors
/// `pegs` is below 3 or exceeds [`limits::PEGS`], or the number of transitions
/// exceeds [`limits::SPLITS`].
///
/// # Complexity
/// O(n² min(p, n)) big-integer additions, O(n²) bits.
///
/// # Examples
/// ```
/// let f = recurrences::hanoi::by_recurrence_on(10, 5).unwrap();
/// assert_eq!(f[10], 31u32.into());
/// ```
#[doc(alias("Frame-Stewart", "multi-peg Hanoi"))]
pub fn by_recurrence_on(max_discs: usize, pegs: u64) -> Result<Vec<BigUint>> {
    validation::validate_sizes(0, pegs)?;
    let n = max_discs as u128;
    // With a spare peg for every disc, further pegs change nothing.
    let pegs = (pegs as u128).min(n + 3);
    // Three pegs try no split, but their counts take as many bits.
    let layer_count = (pegs - 3).max(1);
    limits::SPLITS.check((n * n / 2).saturating_mul(layer_count))?;
    Ok(fill_frame_stewart(max_discs, pegs as usize))
}

// ANCHOR: fill_frame_stewart
// USES: num_bigint::BigUint
// USES: src/hanoi/three_pegs.rs:three_pegs
fn fill_frame_stewart(max_discs: usize, pegs: usize) -> Vec<BigUint> {
    let mut f = Vec::new();
    for n in 0..=max_discs {
        f.push(three_pegs(n));
    }
    for _ in 4..=pegs {
        let previous = f.clone(); // the layer for one peg fewer
        for n in 1..=max_discs {
            // f[n] starts as previous[n], which is the cost of k = 0.
            for k in 1..n {
                let cost = &f[k] * 2u8 + &previous[n - k];
                if cost < f[n] {
                    f[n] = cost;
                }
            }
        }
    }
    f
}
// ANCHOR_END: fill_frame_stewart
