use crate::hanoi::{count::fewest_moves, runs::best_splits, validation};
use crate::{Result, limits};

/// One move. Disc 1 is the smallest, and pegs count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The disc that moves.
    pub disc: u64,
    /// The peg that it leaves.
    pub from: u64,
    /// The peg that it reaches.
    pub to: u64,
}

/// Reconstructs a Frame–Stewart solution: iterates over the [`fewest_moves`]
/// moves that take a tower from peg 1 to the last peg.
///
/// # Errors
/// `pegs` is below 3, or a size exceeds [`limits::MOVES`],
/// [`limits::MOVED_DISCS`] or [`limits::PEGS`].
///
/// # Complexity
/// O(n) memory, and amortized one call of [`best_splits`] per move.
///
/// # Examples
/// ```
/// let moves = recurrences::hanoi::moves(2, 3).unwrap();
/// let pegs: Vec<_> = moves.map(|step| (step.from, step.to)).collect();
/// assert_eq!(pegs, [(1, 2), (1, 3), (2, 3)]);
/// ```
#[doc(alias = "reconstruction")]
pub fn moves(discs: u64, pegs: u64) -> Result<Moves> {
    validation::validate_sizes(discs, pegs)?;
    limits::MOVED_DISCS.check(discs)?;
    let remaining = fewest_moves(discs, pegs)?.try_into().unwrap_or(usize::MAX);
    limits::MOVES.check(remaining)?;
    let frame =
        StackFrame { top: 1, n: discs, p: pegs, ends: [1, pegs - 1, pegs] };
    Ok(Moves { stack: vec![frame], remaining })
}

/// The iterator that [`moves`] returns.
#[derive(Clone, Debug)]
pub struct Moves {
    stack: Vec<StackFrame>,
    remaining: usize,
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.remaining = self.remaining.checked_sub(1)?;
        pop_next_move(&mut self.stack)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Moves {}

/// A pending call of the recursion: move the n discs from `top` down, using p
/// pegs. Its list of spare pegs is always 2..=p-2 and then one more, so the
/// three `ends` (from, that last spare, to) represent the list.
#[derive(Clone, Copy, Debug)]
struct StackFrame {
    top: u64,
    n: u64,
    p: u64,
    ends: [u64; 3],
}

fn pop_next_move(stack: &mut Vec<StackFrame>) -> Option<Move> {
    let mut frame = stack.pop()?;
    while frame.n > 1 {
        let StackFrame { top, n, p, ends: [from, via, to] } = frame;
        let k = *best_splits(n, p).ok()?.end();
        // Push the later calls first, since the stack reverses their order.
        stack.push(StackFrame { top, n: k, p, ends: [via, from, to] });
        let ends = [from, p - 2, to];
        stack.push(StackFrame { top: top + k, n: n - k, p: p - 1, ends });
        frame = StackFrame { top, n: k, p, ends: [from, to, via] };
    }
    Some(Move { disc: frame.top, from: frame.ends[0], to: frame.ends[2] })
}
