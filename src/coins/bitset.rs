//! Subtraction games by push DP on a bitset, 64 positions at a time.
//!
//! This is `plain_bitset.rs`, which the book prints, with four optimizations:
//!
//! - A word is the low half of a `u128`. The high half collects the bits that
//!   a shift carries out, and is merged into the next word once.
//! - A shift is a multiplication by `x & -x`, which needs no bit index.
//! - The scan of a word visits only its losing positions.
//! - Moves with the same `t / 64` share a mask. If a word has one losing
//!   position, as is common with many moves, one shift applies the whole mask.

use crate::{Result, limits};

/// Returns whether the player to move wins, for `0..=max_coins` coins. `moves`
/// must be positive and ascending.
///
/// # Errors
/// The shifts, counted as they are made, exceed [`limits::STAMPS`].
///
/// # Complexity
/// O(n + nk/64) for k moves, and far less where losing positions are rare.
pub fn compute_outcomes(
    moves: &[usize],
    max_coins: usize,
) -> Result<Vec<bool>> {
    let (small_mask, large_masks) = build_move_masks(moves);
    let mut winning = vec![0; max_coins / 64 + 2];
    let mut shift_count = 0;
    for i in 0..=max_coins / 64 {
        let losing = apply_small_moves_in_word(&mut winning, i, small_mask);
        if losing != 0 {
            let is_single_bit = losing.is_power_of_two();
            shift_count +=
                if is_single_bit { large_masks.len() } else { moves.len() };
            limits::STAMPS.check(shift_count)?;
            push_large_moves(&mut winning[i..], losing, &large_masks);
        }
    }
    let byte_to_bools: [[bool; 8]; 256] = std::array::from_fn(|byte| {
        std::array::from_fn(|bit| byte >> bit & 1 == 1)
    });
    let unpack = |&word: &u128| {
        (word as u64).to_le_bytes().map(|b| byte_to_bools[b as usize])
    };
    let unpacked: Vec<[[bool; 8]; 8]> = winning.iter().map(unpack).collect();
    let mut outcomes = unpacked.into_flattened().into_flattened();
    outcomes.truncate(max_coins + 1);
    Ok(outcomes)
}

/// `set << x`, where x is the index of the lowest set bit of `by`.
fn shift_by_lowest_bit(set: u64, by: u64) -> u128 {
    let lowest_bit = by & by.wrapping_neg(); // by & -by, which is 2^x
    set as u128 * lowest_bit as u128
}

/// Applies the moves below 64 in word `i`, and returns its losing positions.
fn apply_small_moves_in_word(
    winning: &mut [u128],
    i: usize,
    small_mask: u64,
) -> u64 {
    let mut word = winning[i];
    let mut pending = !(word as u64); // neither winning nor visited
    while pending != 0 {
        word |= shift_by_lowest_bit(small_mask, pending); // a losing position
        pending &= pending - 1; // clear the lowest set bit
        pending &= !(word as u64);
    }
    winning[i] = word;
    winning[i + 1] |= word >> 64;
    !(word as u64)
}

/// Applies the moves of 64 or more to `losing`, the complement of `winning[0]`.
fn push_large_moves(
    winning: &mut [u128],
    losing: u64,
    large_masks: &[(usize, u64)],
) {
    for &(word_offset, mut mask) in large_masks {
        if word_offset >= winning.len() {
            break;
        }
        if losing.is_power_of_two() {
            // One losing position, all the moves of the mask.
            winning[word_offset] |= shift_by_lowest_bit(mask, losing);
            continue;
        }
        while mask != 0 {
            // One move, all the losing positions of the word.
            winning[word_offset] |= shift_by_lowest_bit(losing, mask);
            mask &= mask - 1;
        }
    }
}

/// Returns the mask of the moves below 64, and each other `(t / 64, mask)`.
/// `moves` must be ascending.
fn build_move_masks(moves: &[usize]) -> (u64, Vec<(usize, u64)>) {
    let mut masks = vec![(0, 0)];
    for &t in moves {
        let last = masks.len() - 1;
        if masks[last].0 == t / 64 {
            masks[last].1 |= 1 << (t % 64);
        } else {
            masks.push((t / 64, 1 << (t % 64)));
        }
    }
    let (_, small_mask) = masks.remove(0);
    (small_mask, masks)
}
