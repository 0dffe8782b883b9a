use std::collections::BTreeMap;
use std::fmt;

use crate::hanoi::{moves::Move, validation};
use crate::{Result, limits};

/// A simulator of the puzzle: a state that changes only by legal moves.
///
/// ```
/// use recurrences::hanoi::{moves, Towers};
///
/// let mut towers = Towers::new(5, 4)?;
/// assert_eq!((towers.top(1), towers.discs(1).count()), (Some(1), 5));
/// for step in moves(5, 4)? {
///     towers.play(step).unwrap();
/// }
/// assert!(towers.finished());
/// # Ok::<(), recurrences::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Towers {
    pegs: u64,
    /// Only the pegs in use, each from the bottom up.
    stacks: BTreeMap<u64, Vec<u64>>,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It does not go from one of the pegs to another.
    NoSuchPegs,
    /// Its disc is not on top of the peg that it leaves.
    NotOnTop,
    /// Its disc would land on a smaller one.
    OnSmaller,
}

impl Towers {
    /// Creates the initial state, with every disc on peg 1.
    ///
    /// # Errors
    /// `pegs` is below 3, or an argument exceeds [`limits::MOVED_DISCS`] or
    /// [`limits::PEGS`].
    ///
    /// # Complexity
    /// O(n).
    pub fn new(discs: u64, pegs: u64) -> Result<Self> {
        validation::validate_sizes(discs, pegs)?;
        limits::MOVED_DISCS.check(discs)?;
        Ok(Self { pegs, stacks: [(1, (1..=discs).rev().collect())].into() })
    }

    /// Iterates over the discs on a peg, from the bottom up.
    pub fn discs(&self, peg: u64) -> impl DoubleEndedIterator<Item = u64> + '_ {
        self.stacks.get(&peg).into_iter().flatten().copied()
    }

    /// Returns the top disc of `peg`.
    ///
    /// # Complexity
    /// O(log p).
    pub fn top(&self, peg: u64) -> Option<u64> {
        self.discs(peg).next_back()
    }

    /// Returns whether every disc is on the last peg.
    pub fn finished(&self) -> bool {
        self.stacks
            .iter()
            .all(|(&peg, stack)| peg == self.pegs || stack.is_empty())
    }

    /// Applies a move.
    ///
    /// # Errors
    /// The rule that the move breaks. The state is then unchanged.
    ///
    /// # Complexity
    /// O(log p).
    #[doc(alias = "checker")]
    pub fn play(&mut self, disc_move: Move) -> std::result::Result<(), Foul> {
        let Move { disc, from, to } = disc_move;
        if from == to || from.min(to) < 1 || from.max(to) > self.pegs {
            return Err(Foul::NoSuchPegs);
        }
        if self.top(from) != Some(disc) {
            return Err(Foul::NotOnTop);
        }
        if self.top(to).is_some_and(|top| top < disc) {
            return Err(Foul::OnSmaller);
        }
        self.stacks.entry(from).or_default().pop();
        self.stacks.entry(to).or_default().push(disc);
        Ok(())
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchPegs => "a move goes from one of the pegs to another",
            Self::NotOnTop => "only the top disc of a peg may move",
            Self::OnSmaller => "a disc may not land on a smaller one",
        })
    }
}

impl std::error::Error for Foul {}
