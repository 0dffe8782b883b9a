//! The null space of a matrix, by Gauss–Jordan elimination.

use num_bigint::BigInt;

use super::crt::reduce_all;
use super::modular::{generate_primes, inv_mod};
use super::rational_reconstruction::RationalRecurrence;

/// Enough to reconstruct entries of about 1100 digits.
const MAX_PRIME_COUNT: usize = 256;

// ANCHOR: null_space
// USES: src/counting/modular.rs:pow_mod
/// Returns a basis of the solutions x of m·x = 0, modulo a prime p.
pub(crate) fn find_null_space(mut m: Vec<Vec<u64>>, p: u64) -> Vec<Vec<u64>> {
    let width = m[0].len();
    let (mut pivots, mut basis) = (Vec::new(), Vec::new());
    for j in 0..width {
        let rank = pivots.len();
        if let Some(row) = (rank..m.len()).find(|&i| m[i][j] != 0) {
            m.swap(rank, row);
            let inverse = inv_mod(m[rank][j], p);
            for k in j..width {
                m[rank][k] = m[rank][k] * inverse % p;
            }
            for i in (0..m.len()).filter(|&i| i != rank) {
                let scale = p - m[i][j];
                for k in j..width {
                    m[i][k] = (m[i][k] + scale * m[rank][k]) % p;
                }
            }
            pivots.push(j);
        } else {
            // Unknown j is free. Set it to 1, and solve for the pivots.
            let mut x = vec![0; width];
            x[j] = 1;
            for i in 0..rank {
                x[pivots[i]] = (p - m[i][j]) % p;
            }
            basis.push(x);
        }
    }
    basis
}
// ANCHOR_END: null_space

/// Returns the solution of `rows`·x = 0 modulo `p` whose last nonzero entry is
/// 1, if the null space has dimension 1.
pub fn find_null_vector(rows: Vec<Vec<u64>>, p: u64) -> Option<Vec<u64>> {
    let mut basis = find_null_space(rows, p);
    basis.pop().filter(|_| basis.is_empty())
}

/// Returns the integer solution of `rows`·x = 0 whose last nonzero entry is
/// positive, if the null space has dimension 1.
///
/// A result is checked exactly. `None` may also mean that an entry is too long
/// for [`MAX_PRIME_COUNT`] primes, or that one of the primes divides a minor.
pub fn find_integer_null_vector(rows: &[Vec<BigInt>]) -> Option<Vec<BigInt>> {
    let mut solutions = Vec::new();
    for p in generate_primes().take(MAX_PRIME_COUNT) {
        let residues = rows.iter().map(|row| reduce_all(row, p)).collect();
        solutions.push((p, find_null_vector(residues, p)?));
        if !solutions.len().is_power_of_two() {
            continue;
        }
        let fits: Vec<_> = solutions.iter().map(|s| (s.0, &s.1[..])).collect();
        if let Some(x) = RationalRecurrence::reconstruct(&fits)
            && rows
                .iter()
                .all(|row| compute_dot_product(row, &x.numerators).bits() == 0)
        {
            return Some(x.numerators);
        }
    }
    None
}

pub fn compute_dot_product(left: &[BigInt], right: &[BigInt]) -> BigInt {
    left.iter().zip(right).map(|(x, y)| x * y).sum()
}
