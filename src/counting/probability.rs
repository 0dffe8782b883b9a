//! Probability DP and expected values, in floating point.

use crate::{Error, Result, limits};

/// Returns the probability distribution of the sum of independent dice.
///
/// `dice[i][face]` is the probability that die `i` shows `face`.
///
/// # Errors
/// If a die has a negative probability, or its probabilities do not sum to 1
/// within 10^-9, or the work exceeds [`limits::COUNT_STEPS`].
///
/// # Complexity
/// O(total number of faces × number of sums).
///
/// # Examples
/// ```
/// let coins = [vec![0.5, 0.5], vec![0.75, 0.25]];
/// let heads = recurrences::counting::chances(&coins);
/// assert_eq!(heads, Ok(vec![0.375, 0.5, 0.125]));
/// ```
#[doc(alias("probability DP", "distribution"))]
pub fn chances(dice: &[Vec<f64>]) -> Result<Vec<f64>> {
    let (mut steps, mut sum_count) = (0u64, 1u64);
    for (i, die) in dice.iter().enumerate() {
        let is_normalized = (die.iter().sum::<f64>() - 1.0).abs() <= 1e-9;
        if !is_normalized || die.iter().any(|&x| x < 0.0) {
            return Err(Error::invalid_argument(
                format!("dice[{i}]"),
                format!("{die:?}"),
                "must hold nonnegative probabilities that sum to 1",
            ));
        }
        steps =
            steps.saturating_add(sum_count.saturating_mul(die.len() as u64));
        sum_count += die.len() as u64 - 1;
    }
    limits::COUNT_STEPS.check(steps)?;
    Ok(compute_sum_distribution(dice))
}

/// Returns the expected number of turns to empty `piles` of up to three coins.
///
/// Each turn picks a uniformly random pile, and removes a coin if it has one.
///
/// # Errors
/// If there are more than [`limits::PILES`] piles, or a pile has more than
/// three coins.
///
/// # Complexity
/// O(n³) time and memory for n piles.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::counting::expected_turns(&[1, 1]), Ok(3.0));
/// ```
#[doc(alias("expected value", "expectation DP", "sushi"))]
pub fn expected_turns(piles: &[usize]) -> Result<f64> {
    limits::PILES.check(piles.len())?;
    if let Some(i) = piles.iter().position(|&coins| coins > 3) {
        return Err(Error::invalid_argument(
            format!("piles[{i}]"),
            piles[i],
            "must be at most 3",
        ));
    }
    Ok(compute_expected_turns(piles))
}

// ANCHOR: compute_sum_distribution
/// `dice[i][face]` is the probability that die `i` shows `face`.
fn compute_sum_distribution(dice: &[Vec<f64>]) -> Vec<f64> {
    let mut dp = vec![1.0];
    for die in dice {
        let mut next = vec![0.0; dp.len() + die.len() - 1];
        for t in 0..dp.len() {
            for face in 0..die.len() {
                next[t + face] += dp[t] * die[face];
            }
        }
        dp = next;
    }
    dp
}
// ANCHOR_END: compute_sum_distribution

// ANCHOR: compute_expected_turns
fn compute_expected_turns(piles: &[usize]) -> f64 {
    let n = piles.len();
    let count_piles =
        |coins| piles.iter().filter(|&&pile| pile == coins).count();
    // dp[z][y][x] is E(x, y, z). Each row grows as x increases.
    let mut dp = vec![vec![Vec::new(); n + 1]; n + 1];
    for z in 0..=count_piles(3) {
        for y in 0..=n - z {
            for x in 0..=n - z - y {
                let mut sum = n as f64;
                if x > 0 {
                    sum += x as f64 * dp[z][y][x - 1];
                }
                if y > 0 {
                    sum += y as f64 * dp[z][y - 1][x + 1];
                }
                if z > 0 {
                    sum += z as f64 * dp[z - 1][y + 1][x];
                }
                let nonempty = (x + y + z) as f64;
                dp[z][y].push(if nonempty == 0.0 {
                    0.0
                } else {
                    sum / nonempty
                });
            }
        }
    }
    dp[count_piles(3)][count_piles(2)][count_piles(1)]
}
// ANCHOR_END: compute_expected_turns
