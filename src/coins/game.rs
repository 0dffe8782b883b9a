use crate::coins::{Period, bitset, grundy, period, subtraction};
use crate::{BigUint, Error, Result, limits};

/// A subtraction game: a move removes a number of coins that is in the
/// subtraction set, and a player who cannot move loses.
///
/// Complexities are for k moves, with N the positions tabulated: at most twice
/// those up to the end of the [`Period`]'s certificate.
///
/// ```
/// use recurrences::{coins::Game, BigUint};
///
/// let game = Game::new(&[4, 1, 3, 1])?;
/// assert_eq!(game.takes(), [1, 3, 4]);
/// assert_eq!(game.outcomes(2)?, [false, true, false]);
/// assert_eq!(game.grundy(5)?, [0, 1, 0, 1, 2, 3]);
/// assert_eq!(game.outcome_period()?.length, 7);
/// assert_eq!(game.grundy_period()?.length, 7);
/// assert_eq!(game.winning_move(&[5, 6, 10])?, None);
///
/// let googol = BigUint::from(10u8).pow(100);
/// assert!(game.wins(&googol)?);
/// assert_eq!(game.winning_take(&googol)?, Some(4));
/// # Ok::<(), recurrences::Error>(())
/// ```
#[doc(alias("subtraction game", "stick game", "impartial game"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    takes: Vec<usize>,
}

impl Game {
    /// Creates the game whose subtraction set is `takes`, in any order and with
    /// any duplicates.
    ///
    /// # Errors
    /// `takes` is empty, or an element is 0 or exceeds [`limits::TAKE`].
    ///
    /// # Complexity
    /// O(k log k).
    pub fn new(takes: &[usize]) -> Result<Self> {
        if let Some(index) = takes.iter().position(|&take| take == 0) {
            let name = format!("takes[{index}]");
            return Err(Error::invalid_argument(name, 0, "must be at least 1"));
        }
        let mut takes = takes.to_vec();
        takes.sort_unstable();
        takes.dedup();
        let Some(&max_take) = takes.last() else {
            return Err(Error::invalid_argument(
                "takes",
                "[]",
                "must not be empty",
            ));
        };
        limits::TAKE.check(max_take)?;
        Ok(Self { takes })
    }

    /// Returns the subtraction set, ascending and distinct.
    pub fn takes(&self) -> &[usize] {
        &self.takes
    }

    /// Returns whether the player to move wins, for `0..=max_coins` coins.
    ///
    /// # Errors
    /// `max_coins` exceeds [`limits::POSITIONS`], or the work exceeds
    /// [`limits::STAMPS`].
    ///
    /// # Complexity
    /// O(n + nk/64) time, O(n) memory.
    #[doc(alias("P-position", "N-position"))]
    pub fn outcomes(&self, max_coins: usize) -> Result<Vec<bool>> {
        limits::POSITIONS.check(max_coins)?;
        bitset::compute_outcomes(self.get_legal_takes(max_coins), max_coins)
    }

    /// Returns the Grundy values of `0..=max_coins` coins.
    ///
    /// # Errors
    /// `max_coins` exceeds [`limits::POSITIONS`], or nk exceeds
    /// [`limits::GRUNDY_MOVES`].
    ///
    /// # Complexity
    /// O(nk) time, O(n) memory.
    #[doc(alias = "nimber")]
    pub fn grundy(&self, max_coins: usize) -> Result<Vec<u32>> {
        limits::POSITIONS.check(max_coins)?;
        let takes = self.get_legal_takes(max_coins);
        limits::GRUNDY_MOVES.check(max_coins as u64 * takes.len() as u64)?;
        Ok(grundy::compute_grundy_values(takes, max_coins))
    }

    /// Returns the least period and preperiod of the outcomes.
    ///
    /// # Errors
    /// [`Error::NoPeriod`] if [`limits::POSITIONS`] positions prove no period,
    /// and the errors of [`Game::outcomes`].
    ///
    /// # Complexity
    /// O(N + Nk/64).
    pub fn outcome_period(&self) -> Result<Period> {
        self.retry_with_doubling(|n| {
            Ok(period::detect_period(&self.outcomes(n)?, self.get_max_take()))
        })
    }

    /// Returns the least period and preperiod of the Grundy values.
    ///
    /// # Errors
    /// [`Error::NoPeriod`] if [`limits::POSITIONS`] positions prove no period,
    /// and the errors of [`Game::grundy`].
    ///
    /// # Complexity
    /// O(Nk).
    pub fn grundy_period(&self) -> Result<Period> {
        self.retry_with_doubling(|n| {
            Ok(period::detect_period(&self.grundy(n)?, self.get_max_take()))
        })
    }

    /// Returns whether the player to move wins.
    ///
    /// # Errors
    /// Those of [`Game::winning_take`].
    ///
    /// # Complexity
    /// That of [`Game::winning_take`].
    pub fn wins(&self, coins: &BigUint) -> Result<bool> {
        Ok(self.winning_take(coins)?.is_some())
    }

    /// Returns the smallest winning move, or `None` in a losing position.
    /// Tabulates up to `coins` or to a period, whichever comes first.
    ///
    /// # Errors
    /// Those of [`Game::outcome_period`]; [`Error::NoPeriod`] only if `coins`
    /// exceeds [`limits::POSITIONS`].
    ///
    /// # Complexity
    /// O(N + Nk/64), plus time linear in the digits of `coins`.
    pub fn winning_take(&self, coins: &BigUint) -> Result<Option<usize>> {
        let small_position = usize::try_from(coins).ok();
        let small_position =
            small_position.filter(|&n| limits::POSITIONS.check(n).is_ok());
        self.retry_with_doubling(|size| {
            // Near the end, finishing the table is cheaper than searching it,
            // unless the longer table could pass the limit `STAMPS`.
            let is_cheap = |n: usize| {
                let shift_count = (n / 64 + 1) as u64 * self.takes.len() as u64;
                n / 8 <= size && limits::STAMPS.check(shift_count).is_ok()
            };
            let direct_position =
                small_position.filter(|&n| n <= size || is_cheap(n));
            let outcomes = self.outcomes(direct_position.unwrap_or(size))?;
            let reduce_by_period = || {
                Some(
                    period::detect_period(&outcomes, self.get_max_take())?
                        .reduce(coins),
                )
            };
            let n = direct_position.or_else(reduce_by_period);
            Ok(n.map(|n| {
                subtraction::find_winning_move(&self.takes, &outcomes, n)
            }))
        })
    }

    /// Returns a winning move on several heaps, as (heap index, coins to take),
    /// or `None` in a losing position.
    ///
    /// # Errors
    /// Those of [`Game::grundy`], or hk exceeds [`limits::GRUNDY_MOVES`].
    ///
    /// # Complexity
    /// O((n + h)k) for h heaps of up to n coins.
    #[doc(alias("Sprague-Grundy", "sum of games"))]
    pub fn winning_move(
        &self,
        heaps: &[usize],
    ) -> Result<Option<(usize, usize)>> {
        let max_heap = heaps.iter().copied().max().unwrap_or(0);
        let takes = self.get_legal_takes(max_heap);
        limits::GRUNDY_MOVES
            .check(heaps.len() as u128 * takes.len() as u128)?;
        Ok(grundy::find_winning_move(takes, &self.grundy(max_heap)?, heaps))
    }

    fn get_legal_takes(&self, coins: usize) -> &[usize] {
        &self.takes[..self.takes.partition_point(|&t| t <= coins)]
    }

    fn get_max_take(&self) -> usize {
        self.takes[self.takes.len() - 1]
    }

    /// Doubles the size of a table until `attempt` succeeds with it, or fails.
    fn retry_with_doubling<T>(
        &self,
        attempt: impl Fn(usize) -> Result<Option<T>>,
    ) -> Result<T> {
        let max_size = limits::POSITIONS.most as usize;
        let double = |&n: &usize| (n < max_size).then_some(max_size.min(2 * n));
        std::iter::successors(Some(2 * self.get_max_take()), double)
            .find_map(|n| attempt(n).transpose())
            .unwrap_or(Err(Error::NoPeriod))
    }
}
