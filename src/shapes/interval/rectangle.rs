//! Cutting a rectangle into squares.

// ANCHOR: fill_cut_table
/// dp[h][w] is the minimum number of cuts that leave h by w in squares.
pub(crate) fn fill_cut_table(height: usize, width: usize) -> Vec<Vec<u32>> {
    let mut dp = vec![vec![0; width + 1]; height + 1];
    for h in 1..=height {
        for w in 1..=width {
            if h != w {
                let mut best = u32::MAX;
                for k in 1..h {
                    best = best.min(dp[k][w] + dp[h - k][w]);
                }
                for k in 1..w {
                    best = best.min(dp[h][k] + dp[h][w - k]);
                }
                dp[h][w] = 1 + best;
            }
        }
    }
    dp
}
// ANCHOR_END: fill_cut_table

/// Returns the minimum row[k] + row[side - k], for k from 1 to half the side.
fn compute_min_split_cost(row: &[i16], side: usize) -> i16 {
    let pairs = row[1..=side / 2].iter().zip(row[..side].iter().rev());
    pairs.fold(i16::MAX, |best, (near, far)| best.min(near + far))
}

/// Returns the minimum number of cuts. By symmetry it tries half of the cuts
/// and fills half of the table. Storing the transpose too makes each column
/// contiguous, so `find_best_cut` vectorizes. An entry is below `long`, so
/// sums fit in an `i16`, given that `short <= long <= 16000`.
pub(super) fn count_cuts_vectorized(short: usize, long: usize) -> i16 {
    let mut dp = vec![vec![0; long + 1]; long + 1];
    for h in 1..=short {
        for w in h + 1..=long {
            dp[h][w] = 1 + compute_min_split_cost(&dp[h], w)
                .min(compute_min_split_cost(&dp[w], h));
            dp[w][h] = dp[h][w];
        }
    }
    dp[short][long]
}
