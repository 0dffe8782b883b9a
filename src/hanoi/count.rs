use crate::hanoi::closed_form::evaluate_closed_form;
use crate::hanoi::runs::compute_run_lengths;
use crate::hanoi::{three_pegs::three_pegs, validation::check_count};
use crate::{BigUint, Result};

/// Returns the Frame–Stewart number of moves, which is proved optimal on three
/// and four pegs, and conjectured optimal on more.
///
/// # Errors
/// `pegs` is below 3, or an argument exceeds [`DISCS`](crate::limits::DISCS) or
/// [`PEGS`](crate::limits::PEGS). An answer of more than a million digits is
/// rejected before it is computed.
///
/// # Complexity
/// Linear in the length of the answer.
///
/// # Examples
/// ```
/// use recurrences::hanoi::fewest_moves;
///
/// assert_eq!(fewest_moves(10, 5), Ok(31u8.into()));
/// assert_eq!(fewest_moves(1_000_000_000, 4).unwrap().bits(), 44737);
/// assert!(fewest_moves(1_000_000_000, 3).is_err());
/// ```
#[doc(alias("Tower of Hanoi", "Frame-Stewart", "Reve puzzle"))]
pub fn fewest_moves(discs: u64, pegs: u64) -> Result<BigUint> {
    check_count(discs, pegs)?;
    Ok(match pegs {
        3 => three_pegs(discs as usize),
        4 => evaluate_closed_form(discs),
        _ => sum_runs(&compute_run_lengths(discs, pegs)),
    })
}

/// Returns the sum of `run_lengths[t]` times 2^t.
///
/// Adding each run to a big integer would take quadratic time. The lengths are
/// already the answer's binary digits, except that they can exceed 1, so one
/// pass of carry propagation suffices.
fn sum_runs(run_lengths: &[u64]) -> BigUint {
    let mut low_bits = BigUint::ZERO;
    let mut carry = 0;
    for (t, &count) in run_lengths.iter().enumerate() {
        carry += count;
        low_bits.set_bit(t as u64, carry % 2 == 1);
        carry /= 2;
    }
    (BigUint::from(carry) << run_lengths.len()) + low_bits
}
