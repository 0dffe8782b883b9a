use recurrences::coins::{by_intervals, either_end, fuse, one_end};
use recurrences::limits;

use crate::get_exceeded_limit;

/// Plays every game to its end, keeping both totals: (player, opponent).
fn compute_game_scores_brute_force(
    row: &[i64],
    both_ends: bool,
) -> (i128, i128) {
    let n = row.len();
    let moves = match (n, both_ends) {
        (0, _) => return (0, 0),
        (_, true) => [(0..1, 1..n), (n - 1..n, 0..n - 1)],
        (_, false) => [(0..1, 1..n), (0..n.min(2), n.min(2)..n)],
    };
    let results = moves.map(|(taken, remaining)| {
        let (opponent_total, player_total) =
            compute_game_scores_brute_force(&row[remaining], both_ends);
        (
            player_total + row[taken].iter().map(|&v| v as i128).sum::<i128>(),
            opponent_total,
        )
    });
    results[0].max(results[1])
}

#[test]
fn minimax_scores_match_brute_force() {
    let extreme = crate::enumerate_lists(&[i64::MIN, 0, i64::MAX], 6);
    for row in
        crate::enumerate_lists(&[-2, 0, 1, 3], 7).into_iter().chain(extreme)
    {
        let totals = |s: recurrences::coins::Score| (s.first, s.second);
        assert_eq!(
            one_end(&row).map(totals),
            Ok(compute_game_scores_brute_force(&row, false))
        );
        assert_eq!(
            by_intervals(&row).map(totals),
            Ok(compute_game_scores_brute_force(&row, true))
        );
        assert_eq!(
            either_end(&row).map(totals),
            Ok(compute_game_scores_brute_force(&row, true))
        );
    }
}

#[test]
fn peak_fusion_matches_interval_dp_and_removes_all_peaks() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..1000 {
        let size = 1 << rng.u32(..40);
        let row: Vec<_> =
            (0..rng.u32(..90)).map(|_| rng.i64(-size..=size)).collect();
        assert_eq!(either_end(&row), by_intervals(&row));
        assert!(fuse(&row).windows(3).all(|w| w[1] < w[0].max(w[2])));
    }
}

#[test]
fn removal_game_solves_heuristic_counterexamples() {
    let margin = |row: &[i64]| either_end(row).unwrap().margin();
    assert_eq!(margin(&[3, 6, 4, 0, 2]), 1);
    assert_eq!(margin(&[0, 0, 1, 0, 0, 2, 2]), -1);
    assert_eq!(margin(&[0; 60]), 0);
}

#[test]
fn row_above_length_limit_returns_error() {
    let row = vec![i64::MAX; 10_000_001];
    assert_eq!(
        either_end(&row[1..]).unwrap().first,
        5_000_000 * i64::MAX as i128
    );
    assert_eq!(get_exceeded_limit(either_end(&row)), Some(limits::VALUES));
    let limit = get_exceeded_limit(by_intervals(&row[..50_001]));
    assert_eq!(limit, Some(limits::INTERVAL_COINS));
}
