//! Interpolation search for the penalty: the search behind `plan` and `cut`.
//!
//! With evenly spread riders, K stops cost about T(1) / K, so stop K saves
//! about T(1) / K². The number of stops is then linear in 1 / √penalty, and
//! this search interpolates on that line. Every run of the relaxed DP is
//! optimal for its own count, so a poor estimate costs time, never correctness.

use super::chords::{compute_chord_penalty, search_by_chords};
use super::{partition::Pieces, splice::splice_partitions};

/// After this many runs the model does not fit, and the chord search continues.
const MAX_INTERPOLATED_RUNS: usize = 16;

/// Estimates the penalty for k segments from the last two `(penalty, count)`
/// samples. Returns `None` if they determine no positive 1 / √penalty.
fn estimate_penalty(samples: &[(i128, usize)], k: usize) -> Option<i128> {
    let to_point = |(penalty, count): (i128, usize)| {
        (1.0 / (penalty as f64 + 0.5).sqrt(), count as f64)
    };
    let (u1, k1) = to_point(*samples.last()?);
    let (mut u0, mut k0) = (0.0, 1.0); // an infinite penalty gives one segment
    if samples.len() >= 2 {
        (u0, k0) = to_point(samples[samples.len() - 2]);
    }
    let u = u1 + (k as f64 - k1) * (u1 - u0) / (k1 - k0);
    // After a negative penalty u is NaN, which also fails this test.
    if k1 != k0 && u > 1e-10 {
        return Some((1.0 / (u * u)) as i128);
    }
    None
}

/// Finds the optimal k segments by interpolation search, starting at `guess`.
///
/// The other arguments are those of [`search_by_chords`].
///
/// # Complexity
/// At most 16 calls of `solve`, and then those of [`search_by_chords`].
pub fn search_by_interpolation(
    k: usize,
    mut fewer: Pieces,
    mut more: Pieces,
    guess: i128,
    solve: impl Fn(i128) -> Pieces,
) -> Pieces {
    // Every saving between `fewer` and `more` lies in low..=high.
    let (mut low, mut high) = (i128::MIN, i128::MAX);
    let (mut estimate, mut samples) = (guess, Vec::new());
    while fewer.ends.len() < k
        && k < more.ends.len()
        && samples.len() < MAX_INTERPOLATED_RUNS
    {
        let mut penalty = compute_chord_penalty(&fewer, &more);
        let extra_count = (more.ends.len() - fewer.ends.len()) as i128;
        let is_exact = penalty * extra_count == fewer.total - more.total;
        if is_exact && (penalty == low || penalty == high) {
            // The mean saving equals a bound, so all the savings are equal.
            return splice_partitions(k, &fewer, &more, penalty);
        }
        if low <= estimate && estimate < high {
            penalty = estimate;
        } else if high == i128::MAX && low > 1 {
            // Every run gave too many segments, so the chord is far too steep.
            // Four times the last penalty, low - 1, should halve the count.
            penalty = penalty.min(4 * (low - 1));
        }
        let partition = solve(penalty);
        samples.push((penalty, partition.ends.len()));
        // i128::MAX is never below `high`, so it selects the chord.
        estimate = estimate_penalty(&samples, k).unwrap_or(i128::MAX);
        if partition.ends.len() <= k {
            (fewer, high) = (partition, penalty);
        } else {
            (more, low) = (partition, penalty + 1);
        }
    }
    search_by_chords(k, fewer, more, solve)
}

#[test]
fn penalty_estimate_interpolates_in_inverse_square_root() {
    assert_eq!(estimate_penalty(&[(3600, 21)], 61), Some(400));
    assert_eq!(estimate_penalty(&[(400, 13), (100, 21)], 37), Some(25));
}
