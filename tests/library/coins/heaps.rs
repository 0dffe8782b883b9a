//! Nim, staircase Nim and Kayles, against game tree search.

use std::collections::HashMap;

use recurrences::coins::{self, kayles_move, nim_move, staircase_move};
use recurrences::limits;

use crate::get_exceeded_limit;

type Position = Vec<u64>;
type MoveGenerator = fn(&[u64]) -> Vec<Position>;

fn is_winning_position(
    position: &[u64],
    moves: MoveGenerator,
    memo: &mut HashMap<Position, bool>,
) -> bool {
    if let Some(&cached) = memo.get(position) {
        return cached;
    }
    let answer = moves(position)
        .iter()
        .any(|next| !is_winning_position(next, moves, memo));
    memo.insert(position.to_vec(), answer);
    answer
}

/// Asserts that `strategy` returns a move exactly in the winning positions, and
/// that the move is legal and leads to a losing position.
fn assert_strategy_is_optimal(
    candidates: Vec<Position>,
    moves: MoveGenerator,
    strategy: fn(&[u64]) -> Option<Position>,
) {
    let mut memo = HashMap::new();
    for position in candidates {
        let next = strategy(&position);
        assert_eq!(
            next.is_some(),
            is_winning_position(&position, moves, &mut memo),
            "{position:?}"
        );
        if let Some(next) = next {
            assert!(moves(&position).contains(&next), "{position:?}");
            assert!(
                !is_winning_position(&next, moves, &mut memo),
                "{position:?}"
            );
        }
    }
}

/// Lists every (index, coins to take), for the indices from `first` on.
fn list_moves(
    position: &[u64],
    first: usize,
) -> impl Iterator<Item = (usize, u64)> + '_ {
    (first..position.len())
        .flat_map(|i| (1..=position[i]).map(move |take| (i, take)))
}

fn apply_nim_move(sizes: &[u64], (row, take): (usize, u64)) -> Position {
    let mut next = sizes.to_vec();
    next[row] -= take;
    next
}

#[test]
fn nim_move_matches_brute_force() {
    assert_strategy_is_optimal(
        crate::enumerate_lists(&[0, 1, 2, 3, 4, 5, 6, 7, 8], 3),
        |position| {
            list_moves(position, 0)
                .map(|candidate| apply_nim_move(position, candidate))
                .collect()
        },
        |position| {
            nim_move(position)
                .map(|candidate| apply_nim_move(position, candidate))
        },
    );
    assert_eq!(nim_move(&[1, u64::MAX]), Some((1, u64::MAX - 1)));
}

#[test]
fn staircase_move_matches_brute_force() {
    fn apply_staircase_nim_move(
        stairs: &[u64],
        (stair, take): (usize, u64),
    ) -> Position {
        let mut next = apply_nim_move(stairs, (stair, take));
        next[stair - 1] += take;
        next
    }
    assert_strategy_is_optimal(
        crate::enumerate_lists(&[0, 1, 2, 3], 5),
        |position| {
            list_moves(position, 1)
                .map(|candidate| apply_staircase_nim_move(position, candidate))
                .collect()
        },
        |position| {
            staircase_move(position)
                .map(|candidate| apply_staircase_nim_move(position, candidate))
        },
    );
}

/// A position is a list of cells, each a coin (1) or a gap (0).
#[test]
fn kayles_move_matches_brute_force() {
    fn apply_kayles_move(
        cells: &[u64],
        taken: std::ops::Range<usize>,
    ) -> Position {
        let mut next = cells.to_vec();
        next[taken].fill(0);
        next
    }
    assert_strategy_is_optimal(
        crate::enumerate_lists(&[0, 1], 12),
        |position| {
            let candidates =
                (0..position.len()).flat_map(|i| [i..i + 1, i..i + 2]);
            let has_no_gap = |coins: &[u64]| !coins.contains(&0);
            candidates
                .filter(|taken| {
                    position.get(taken.clone()).is_some_and(has_no_gap)
                })
                .map(|taken| apply_kayles_move(position, taken))
                .collect()
        },
        |position| {
            let sizes: Vec<_> =
                position.split(|&c| c == 0).map(<[_]>::len).collect();
            let (row, taken) = kayles_move(&sizes).unwrap()?;
            let offset = sizes[..row].iter().sum::<usize>() + row;
            Some(apply_kayles_move(
                position,
                offset + taken.start..offset + taken.end,
            ))
        },
    );
    let limit = get_exceeded_limit(coins::kayles_values(30_001));
    assert_eq!(limit, Some(limits::KAYLES_COINS));
}
