use std::ops::Range;

use crate::coins::nim::nim_move;
use crate::{Result, limits};

/// Returns the Grundy values of `0..=max_coins` coins in Kayles. A move takes
/// one coin, or two adjacent coins, from anywhere in a row, and leaves a gap.
///
/// # Errors
/// `max_coins` exceeds [`limits::KAYLES_COINS`].
///
/// # Complexity
/// O(n²) time, O(n) memory.
#[doc(alias("octal game", "splitting game"))]
pub fn kayles_values(max_coins: usize) -> Result<Vec<u32>> {
    limits::KAYLES_COINS.check(max_coins)?;
    Ok(compute_kayles_grundy(max_coins))
}

/// Solves Kayles: a winning move as (row index, indices of the coins to take),
/// or `None` in a losing position.
///
/// # Errors
/// A row exceeds [`limits::KAYLES_COINS`].
///
/// # Complexity
/// O(n² + r) for r rows of up to n coins.
///
/// # Examples
/// ```
/// use recurrences::coins::kayles_move;
///
/// assert_eq!(kayles_move(&[5]), Ok(Some((0, 2..3))));
/// assert_eq!(kayles_move(&[1, 4]), Ok(None));
/// ```
pub fn kayles_move(rows: &[usize]) -> Result<Option<(usize, Range<usize>)>> {
    let g = kayles_values(rows.iter().copied().max().unwrap_or(0))?;
    let values: Vec<u64> = rows.iter().map(|&n| g[n].into()).collect();
    Ok(nim_move(&values).and_then(|(row, decrease)| {
        let (left, take) =
            find_move_to_value(&g, rows[row], (values[row] - decrease) as u32)?;
        Some((row, left..left + take))
    }))
}

// ANCHOR: compute_kayles_grundy
fn compute_kayles_grundy(max_coins: usize) -> Vec<u32> {
    let mut g = vec![0; max_coins + 1];
    for n in 1..=max_coins {
        let mut seen = vec![false; n + 1]; // every move reaches a value < n
        for take in 1..=n.min(2) {
            for left in 0..=n - take {
                let right = n - take - left;
                seen[(g[left] ^ g[right]) as usize] = true;
            }
        }
        while seen[g[n] as usize] {
            g[n] += 1;
        }
    }
    g
}
// ANCHOR_END: compute_kayles_grundy

// ANCHOR: find_move_to_value
/// A move from n coins to the value `target`: (coins on its left, coins taken).
fn find_move_to_value(
    g: &[u32],
    n: usize,
    target: u32,
) -> Option<(usize, usize)> {
    for take in 1..=n.min(2) {
        for left in 0..=n - take {
            if (g[left] ^ g[n - take - left]) == target {
                return Some((left, take));
            }
        }
    }
    None
}
// ANCHOR_END: find_move_to_value
