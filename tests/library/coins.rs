mod heaps;

use std::collections::HashMap;

use recurrences::coins::{self, Game, Period, period, subtraction};
use recurrences::{BigUint, Error, limits};

use crate::{get_exceeded_limit, get_invalid_argument};

/// Searches the game tree, memoized on whole positions.
fn can_win_brute_force(
    takes: &[usize],
    heaps: &[usize],
    memo: &mut HashMap<Vec<usize>, bool>,
) -> bool {
    if let Some(&cached) = memo.get(heaps) {
        return cached;
    }
    let wins = (0..heaps.len()).any(|heap| {
        takes.iter().filter(|&&t| t <= heaps[heap]).any(|t| {
            let mut next = heaps.to_vec();
            next[heap] -= t;
            !can_win_brute_force(takes, &next, memo)
        })
    });
    memo.insert(heaps.to_vec(), wins);
    wins
}

fn generate_subtraction_games(max_move: usize) -> impl Iterator<Item = Game> {
    (1..1 << max_move).map(move |set: usize| {
        let takes = (1..=max_move).filter(|t| set >> (t - 1) & 1 == 1);
        Game::new(&takes.collect::<Vec<_>>()).unwrap()
    })
}

#[test]
fn take_one_or_two_solvers_match_brute_force() {
    let table = coins::by_table(30).unwrap();
    assert_eq!(table.len(), 31);
    for (n, &tabulated) in table.iter().enumerate() {
        let expected = can_win_brute_force(&[1, 2], &[n], &mut HashMap::new());
        assert_eq!(coins::by_tree(n), Ok(expected));
        assert_eq!(coins::by_memo(n), Ok(expected));
        assert_eq!(tabulated, expected);
        assert_eq!(coins::first_player_wins(n as u64), expected);
    }
    assert_eq!(coins::by_memo(limits::MEMO_COINS.most as usize), Ok(true));
}

#[test]
fn outcomes_and_winning_moves_match_brute_force() {
    for game in generate_subtraction_games(7) {
        let mut memo = HashMap::new();
        let mut wins = |n| can_win_brute_force(game.takes(), &[n], &mut memo);
        for (n, outcome) in game.outcomes(150).unwrap().into_iter().enumerate()
        {
            assert_eq!(outcome, wins(n));
            assert_eq!(game.wins(&n.into()), Ok(outcome));
            let take = game.takes().iter().find(|&&t| t <= n && !wins(n - t));
            assert_eq!(game.winning_take(&n.into()), Ok(take.copied()));
        }
    }
}

#[test]
fn bitset_outcomes_match_pull_dp() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..600 {
        let max_move = [5, 63, 64, 65, 129, 700, 4000][rng.usize(..7)];
        let count = 1 << rng.usize(..7);
        let takes: Vec<_> =
            (0..count).map(|_| rng.usize(1..=max_move)).collect();
        let (game, n) = (Game::new(&takes).unwrap(), rng.usize(..3000));
        assert_eq!(
            game.outcomes(n),
            Ok(subtraction::compute_outcomes(game.takes(), n))
        );
    }
}

#[test]
fn winning_move_on_several_heaps_matches_brute_force() {
    for game in generate_subtraction_games(5) {
        let mut memo = HashMap::new();
        for mut heaps in crate::enumerate_lists(&[0, 1, 2, 3, 4, 5, 6, 7, 8], 3)
        {
            let winning_move = game.winning_move(&heaps).unwrap();
            assert_eq!(
                winning_move.is_some(),
                can_win_brute_force(game.takes(), &heaps, &mut memo)
            );
            if let Some((heap, take)) = winning_move {
                assert!(game.takes().contains(&take));
                heaps[heap] -= take;
                assert!(!can_win_brute_force(game.takes(), &heaps, &mut memo));
            }
        }
    }
}

fn is_minimal_period<T: PartialEq>(period: Period, values: &[T]) -> bool {
    let holds = |from: usize, length: usize| {
        values[from + length..] == values[from..values.len() - length]
    };
    let [first, second] = period.windows();
    let Period { preperiod, length, .. } = period;
    values[first] == values[second]
        && holds(preperiod, length)
        && (preperiod == 0 || !holds(preperiod - 1, length))
        && (1..length).all(|shorter| !holds(values.len() / 2, shorter))
}

#[test]
fn periods_are_minimal_and_certified() {
    for game in generate_subtraction_games(10) {
        let (w, g) = (game.outcomes(1500).unwrap(), game.grundy(1500).unwrap());
        let period = game.outcome_period().unwrap();
        assert!(is_minimal_period(period, &w), "{game:?}");
        assert!(
            is_minimal_period(game.grundy_period().unwrap(), &g),
            "{game:?}"
        );
        assert_eq!(
            period::detect_period(&w[..period.end()], period.width),
            None
        );
        assert_eq!(
            period::detect_period(&w[..=period.end()], period.width),
            Some(period)
        );
        assert!(
            (0..300).all(|n: usize| period.reduce(&n.into()) <= period.end())
        );
    }
}

/// The last is from the family of Althöfer and Bültermann.
#[test]
fn periods_match_known_values() {
    for (takes, outcomes, values) in [
        (&[1, 2][..], (0, 3), Some((0, 3))),
        (&[1, 3], (0, 2), Some((0, 2))),
        (&[2, 3], (0, 5), Some((0, 5))),
        (&[2, 4, 7], (4, 3), Some((8, 3))),
        (&[1, 4, 10], (11, 11), Some((16, 11))),
        (&[100_000], (0, 200_000), Some((0, 200_000))),
        (&[26, 104, 313, 417], (0, 1_019_643), None),
    ] {
        let game = Game::new(takes).unwrap();
        let pair = |period: Period| (period.preperiod, period.length);
        assert_eq!(game.outcome_period().map(pair), Ok(outcomes));
        if let Some(values) = values {
            assert_eq!(game.grundy_period().map(pair), Ok(values));
        }
    }
}

/// OEIS A014587.
#[test]
fn factorial_game_breaks_period_25_at_5050() {
    let game = Game::new(&[1, 2, 6, 24, 120, 720, 5040]).unwrap();
    let g = game.grundy(6000).unwrap();
    assert_eq!((25..).find(|&n| g[n] != g[n - 25]), Some(5050));
    assert_eq!(period::detect_period(&g[..5050], 5040), None);
}

#[test]
fn detect_period_with_multibyte_values_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        let pick = |_| [0u32, 1, 64, 65, 4096, u32::MAX][rng.usize(..6)];
        let alphabet: Vec<u32> = (0..2).map(pick).collect();
        let values: Vec<u32> =
            (0..9).map(|_| alphabet[rng.usize(..2)]).collect();
        let m = rng.usize(1..=4);
        let length =
            (1..=9 - m).find(|p| values[..9 - p].ends_with(&values[9 - m..]));
        let expected = length.map(|length| {
            let holds =
                |&a: &usize| values[a..].starts_with(&values[a + length..]);
            Period { preperiod: (0..).find(holds).unwrap(), length, width: m }
        });
        assert_eq!(period::detect_period(&values, m), expected, "{values:?}");
    }
}

#[test]
fn winning_move_needs_period_only_for_huge_heap() {
    let huge = BigUint::from(10u8).pow(9999);
    let game = Game::new(&[2, 1]).unwrap();
    assert_eq!(game.winning_take(&huge), Ok(Some(1)));
    assert_eq!(game.winning_take(&(&huge + 2u8)), Ok(None));
    let period_with_preperiod =
        Game::new(&[2, 4, 7]).unwrap().outcome_period().unwrap();
    assert_eq!(
        period_with_preperiod.reduce(&huge),
        period_with_preperiod.reduce(&1000u32.into())
    );

    // The same family at s = 200: the period is about 4.5 × 10^8.
    let long_period_game = Game::new(&[200, 800, 2401, 3201]).unwrap();
    let w = subtraction::compute_outcomes(long_period_game.takes(), 50_000);
    assert_eq!(long_period_game.wins(&50_000u32.into()), Ok(w[50_000]));
    assert!(long_period_game.wins(&limits::POSITIONS.most.into()).is_ok());
    assert_eq!(long_period_game.outcome_period(), Err(Error::NoPeriod));
}

#[test]
fn invalid_games_and_sizes_return_errors() {
    assert_eq!(get_invalid_argument(Game::new(&[])).unwrap(), "takes = []");
    assert_eq!(
        get_invalid_argument(Game::new(&[3, 0])).unwrap(),
        "takes[1] = 0"
    );
    assert_eq!(
        get_exceeded_limit(Game::new(&[usize::MAX, 1])),
        Some(limits::TAKE)
    );
    let (game, limit) = (Game::new(&[1]).unwrap(), limits::POSITIONS);
    assert_eq!(get_exceeded_limit(game.outcomes(usize::MAX)), Some(limit));
    assert_eq!(get_exceeded_limit(game.grundy(100_000_001)), Some(limit));
    assert_eq!(get_exceeded_limit(coins::by_table(usize::MAX)), Some(limit));
    assert_eq!(
        get_exceeded_limit(coins::by_tree(51)),
        Some(limits::TREE_COINS)
    );
    assert_eq!(
        get_exceeded_limit(coins::by_memo(1 << 30)),
        Some(limits::MEMO_COINS)
    );
}

#[test]
fn work_limits_depend_on_operation_count() {
    let odd: Vec<usize> = (0..10_000).map(|i| 1000 * i + 1).collect();
    let (odd, huge) = (Game::new(&odd).unwrap(), 10u64.pow(18).into());
    assert_eq!(
        get_exceeded_limit(odd.winning_take(&huge)),
        Some(limits::STAMPS)
    );
    let limit = limits::GRUNDY_MOVES;
    assert_eq!(get_exceeded_limit(odd.grundy(10_000_000)), Some(limit));
    assert_eq!(get_exceeded_limit(odd.grundy_period()), Some(limit));
    assert_eq!(
        get_exceeded_limit(odd.winning_move(&vec![10_000_000; 200_001])),
        Some(limit)
    );

    // A hundred times as many moves, but few losing positions, so little work.
    let dense = Game::new(&Vec::from_iter(1..1_000_000)).unwrap();
    assert_eq!(dense.winning_take(&(huge + 7u8)), Ok(Some(7)));
}
