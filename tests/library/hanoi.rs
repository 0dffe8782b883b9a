use recurrences::hanoi::{self, Foul, Move, Towers, fewest_moves};
use recurrences::{BigUint, limits};

use crate::{get_exceeded_limit, get_invalid_argument};

#[test]
fn fewest_moves_matches_bfs() {
    for (pegs, max_discs) in [(3, 9), (4, 8), (5, 7), (6, 6), (7, 5), (12, 4)] {
        for discs in 0..=max_discs {
            let expected = hanoi::by_search(discs, pegs).unwrap();
            assert_eq!(fewest_moves(discs, pegs), Ok(expected.into()));
        }
    }
}

#[test]
fn four_peg_dp_table_and_closed_form_match() {
    let table = hanoi::table(10_000).unwrap();
    assert_eq!(hanoi::by_recurrence(400), table[..=400]);
    for (discs, count) in (0..).zip(&table) {
        assert_eq!(&hanoi::by_formula(discs).unwrap(), count);
    }
    assert_eq!(hanoi::table(0), Ok(vec![BigUint::ZERO]));
}

#[test]
fn counts_and_best_splits_match_dp() {
    let mut previous = hanoi::by_recurrence_on(150, 3).unwrap();
    for pegs in 4..=14 {
        let f = hanoi::by_recurrence_on(150, pegs).unwrap();
        for n in 1..=150 {
            assert_eq!(fewest_moves(n as u64, pegs).unwrap(), f[n]);
            let best =
                (0..n).filter(|&k| &f[k] * 2u8 + &previous[n - k] == f[n]);
            let splits = hanoi::best_splits(n as u64, pegs).unwrap();
            assert!(best.map(|k| k as u64).eq(splits), "{n} on {pegs}");
        }
        previous = f;
    }
    assert_eq!(hanoi::by_recurrence_on(9, 1 << 50).unwrap()[9], 17u8.into());
}

#[test]
fn huge_counts_satisfy_recurrence_at_best_split() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (scale, width) = (rng.u32(1..=18), rng.u32(1..=17));
        let pegs = 4 + rng.u64(..10u64.pow(width));
        let discs = rng.u64(1..=10u64.pow(scale).min(pegs.saturating_pow(9)));
        let f = |n, p| fewest_moves(n, p).unwrap();
        let k = *hanoi::best_splits(discs, pegs).unwrap().start();
        assert_eq!(f(discs, pegs), f(k, pegs) * 2u8 + f(discs - k, pegs - 1));
    }
}

/// The first three are from OEIS A007664, A007665 and A182058.
#[test]
fn fewest_moves_matches_known_values() {
    let one = BigUint::from(1u8);
    for (discs, pegs, count) in [
        (10_000, 4, "374931278650296101567069263458900577819295745"),
        (49, 5, "799"),
        (20, 6, "89"),
        (9876, 4, "202100503361683772220167446845875776147947521"),
        (1718, 4, &((&one << 64u8) + 1u8).to_string()),
        (7389, 4, &((&one << 128u8) + 1u8).to_string()),
        (200, 4, "14680065"),
        (6, 4, "17"),
        (10u64.pow(18) - 1, 10u64.pow(18), "1999999999999999997"),
        (10u64.pow(18), 10u64.pow(18), "2000000000000000001"),
    ] {
        assert_eq!(fewest_moves(discs, pegs).unwrap().to_string(), count);
    }
}

#[test]
fn disc_limits_are_exactly_at_one_million_digits() {
    let too_long = BigUint::from(10u8).pow(1_000_000);
    for (pegs, limit) in
        [(3, limits::DISCS_ON_THREE), (4, limits::DISCS_ON_FOUR)]
    {
        let last = fewest_moves(limit.most, pegs).unwrap();
        let t = hanoi::runs(limit.most + 1, pegs).unwrap().count() - 1;
        assert!(
            last < too_long && last + (BigUint::from(1u8) << t) >= too_long
        );
        assert_eq!(
            get_exceeded_limit(fewest_moves(limit.most + 1, pegs)),
            Some(limit)
        );
        assert!(hanoi::check_count(limit.most + 1, pegs).is_err());
    }
    assert!(fewest_moves(limits::DISCS.most, 5).unwrap() < too_long);
}

#[test]
fn invalid_sizes_return_errors() {
    for pegs in 0..3 {
        let expected = Some(format!("pegs = {pegs}"));
        assert_eq!(get_invalid_argument(fewest_moves(0, pegs)), expected);
        assert_eq!(get_invalid_argument(hanoi::by_search(1, pegs)), expected);
        assert_eq!(get_invalid_argument(hanoi::moves(1, pegs)), expected);
        assert_eq!(
            get_invalid_argument(hanoi::by_recurrence_on(1, pegs)),
            expected
        );
        assert_eq!(get_invalid_argument(hanoi::best_splits(1, pegs)), expected);
    }
    assert_eq!(
        get_exceeded_limit(fewest_moves(u64::MAX, 9)),
        Some(limits::DISCS)
    );
    assert_eq!(
        get_exceeded_limit(fewest_moves(9, u64::MAX)),
        Some(limits::PEGS)
    );
    assert_eq!(
        get_exceeded_limit(hanoi::by_search(99, 3)),
        Some(limits::SEARCH)
    );
    assert_eq!(
        get_exceeded_limit(hanoi::by_search(1, 10_001)),
        Some(limits::SEARCH)
    );
    assert_eq!(
        get_exceeded_limit(hanoi::table(usize::MAX)),
        Some(limits::TABLE_DISCS)
    );
    for (discs, pegs) in [(27, 3), (1_000_000, 3), (1_000_000, 5)] {
        let actual = get_exceeded_limit(hanoi::moves(discs, pegs));
        assert_eq!(actual, Some(limits::MOVES));
    }
}

#[test]
fn excessive_work_or_memory_returns_error() {
    for (discs, pegs) in [
        (1_000_000, 3),
        (1_000_000, 4),
        (14_143, 4),
        (1000, 999),
        (usize::MAX, 99),
    ] {
        let actual = hanoi::by_recurrence_on(discs, pegs);
        assert_eq!(get_exceeded_limit(actual), Some(limits::SPLITS));
    }
    let expected = Some(limits::MOVED_DISCS);
    assert_eq!(
        get_exceeded_limit(hanoi::moves(10_000_000, 10_000_001)),
        expected
    );
    assert_eq!(get_exceeded_limit(Towers::new(1_000_001, 3)), expected);
}

/// Here a floating-point square root is too imprecise to identify the run.
#[test]
fn four_peg_splits_are_exact_near_huge_triangular_numbers() {
    for t in (1..1_414_213_561).step_by(1_414_213).chain([1_414_213_561]) {
        let n = t * (t + 1) / 2;
        assert_eq!(hanoi::best_splits(n, 4), Ok(n - t..=n - t));
        assert_eq!(hanoi::best_splits(n + 1, 4), Ok(n - t..=n - t + 1));
        if t > 1 {
            assert_eq!(hanoi::best_splits(n - 1, 4), Ok(n - t - 1..=n - t));
        }
    }
}

#[test]
fn moves_are_legal_complete_and_match_count() {
    let small = (0..=12).flat_map(|n| (3..=15).map(move |p| (n, p)));
    for (discs, pegs) in small.chain([(64, 4), (300, 7), (20_000, 1 << 59)]) {
        let mut towers = Towers::new(discs, pegs).unwrap();
        let moves = hanoi::moves(discs, pegs).unwrap();
        assert_eq!(fewest_moves(discs, pegs), Ok(moves.len().into()));
        for disc_move in moves {
            assert!(!towers.finished());
            assert_eq!(towers.play(disc_move), Ok(()), "{discs} on {pegs}");
        }
        assert!(towers.finished());
    }
}

#[test]
fn move_iterator_is_lazy() {
    let mut moves = hanoi::moves(26, 3).unwrap();
    assert_eq!(moves.next(), Some(Move { disc: 1, from: 1, to: 2 }));
    assert_eq!(moves.len(), (1 << 26) - 2);
}

#[test]
fn illegal_move_returns_violation_and_keeps_state() {
    let mut towers = Towers::new(2, 3).unwrap();
    towers.play(Move { disc: 1, from: 1, to: 2 }).unwrap();
    for (disc, from, to, violation) in [
        (2, 1, 1, Foul::NoSuchPegs),
        (2, 1, 4, Foul::NoSuchPegs),
        (2, 1, 0, Foul::NoSuchPegs),
        (1, 1, 3, Foul::NotOnTop),
        (1, 3, 1, Foul::NotOnTop),
        (2, 1, 2, Foul::OnSmaller),
    ] {
        assert_eq!(towers.play(Move { disc, from, to }), Err(violation));
    }
    assert_eq!([1, 2, 3].map(|peg| towers.top(peg)), [Some(2), Some(1), None]);
}
