use crate::{Result, limits};

/// Both players' totals in a game of coins with values, under optimal play.
///
/// ```
/// let score = recurrences::coins::either_end(&[4, 5, 1, 3])?;
/// assert_eq!((score.first, score.second, score.margin()), (8, 5, 3));
/// # Ok::<(), recurrences::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The total of the player who starts.
    pub first: i128,
    /// The total of the other player.
    pub second: i128,
}

impl Score {
    /// Computes both totals from the sum of `values` and the score difference
    /// that `solve` returns. Checks the length against [`limits::VALUES`].
    pub(super) fn from_solver(
        values: &[i64],
        solve: fn(&[i64]) -> i128,
    ) -> Result<Self> {
        limits::VALUES.check(values.len())?;
        let sum: i128 = values.iter().copied().map(i128::from).sum();
        let first = (sum + solve(values)) / 2;
        Ok(Self { first, second: sum - first })
    }

    /// Returns the score difference: the first player's total minus the second's.
    #[doc(alias = "score difference")]
    pub fn margin(&self) -> i128 {
        self.first - self.second
    }
}
