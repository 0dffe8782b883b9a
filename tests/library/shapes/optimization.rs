use recurrences::limits;
use recurrences::shapes::*;

use crate::{enumerate_lists, get_exceeded_limit};

/// Every subset of 0..n, each in rising order.
fn list_subsets(n: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..1 << n).map(move |s| (0..n).filter(|i| s >> i & 1 == 1).collect())
}

#[test]
fn distribution_count_matches_brute_force() {
    let hands = enumerate_lists(&[0, 1, 2, 3], 4);
    for max in &hands {
        let mut counts = [0; 13];
        for hand in hands.iter().filter(|hand| hand.len() == max.len()) {
            if hand.iter().zip(max).all(|(held, max)| held <= max) {
                counts[hand.iter().sum::<usize>()] += 1;
            }
        }
        for (k, count) in counts.into_iter().enumerate() {
            assert_eq!(count_shares(max, k, 7), Ok(count % 7), "{max:?}");
        }
    }
    assert_eq!(count_shares(&[usize::MAX; 2], 5, 7), Ok(6));
}

#[test]
fn permutation_count_matches_brute_force() {
    for n in 1..=6 {
        let mut orders = enumerate_lists(&(0..n).collect::<Vec<_>>(), n);
        orders.retain(|order| (0..n).all(|disc| order.contains(&disc)));
        let sign = |pair: &[usize]| if pair[0] < pair[1] { '<' } else { '>' };
        let all: Vec<String> =
            orders.iter().map(|o| o.windows(2).map(sign).collect()).collect();
        for signs in &all {
            let count = all.iter().filter(|other| *other == signs).count();
            assert_eq!(count_arrangements(signs, 7), Ok(count as u64 % 7));
        }
    }
    // Any of 2 to 101 may come first, and then the rest must rise.
    let one_fall = format!(">{}", "<".repeat(99));
    assert_eq!(count_arrangements(&one_fall, u32::MAX.into()), Ok(100));
}

#[test]
fn monotone_queue_matches_brute_force() {
    for tolls in enumerate_lists(&[-1, 1, 2, i32::MAX], 5).into_iter().skip(1) {
        let n = tolls.len();
        for reach in [1, 2, 3, usize::MAX] {
            let legal = |stops: &Vec<usize>| {
                (stops.first(), stops.last()) == (Some(&0), Some(&(n - 1)))
                    && stops.windows(2).all(|hop| hop[1] - hop[0] <= reach)
            };
            let cost = |stops: Vec<usize>| {
                stops.iter().map(|&i| i64::from(tolls[i])).sum()
            };
            let min = list_subsets(n).filter(legal).map(cost).min();
            assert_eq!(least_toll(&tolls, reach).ok(), min, "{tolls:?}");
        }
    }
}

#[test]
fn lazy_segment_tree_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(22);
    for max in [4, i32::MAX].repeat(250) {
        let (n, count) = (rng.usize(1..=9), rng.usize(..12));
        let request = |_| {
            let high = rng.usize(1..=n);
            (rng.usize(1..=high), high, rng.i32(-max..=max))
        };
        let requests: Vec<_> = (0..count).map(request).collect();
        let earned = |stops: Vec<usize>| {
            let met = requests.iter().filter(|r| {
                stops.iter().any(|i| (r.0..=r.1).contains(&(i + 1)))
            });
            met.map(|r| i64::from(r.2)).sum()
        };
        let best = list_subsets(n).map(earned).max();
        assert_eq!(best_stops(n, &requests).ok(), best, "{requests:?}");
    }
    assert_eq!(best_stops(0, &[]), Ok(0));
}

#[test]
fn li_chao_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(23);
    for max in [1, 3, 9, 100, 1_000_000_000].repeat(200) {
        let (n, first) = (rng.usize(1..=8), rng.u32(..=max));
        let monsters: Vec<_> =
            (0..n).map(|_| (rng.u32(..=max), rng.u32(..=max))).collect();
        let time = |earlier: Vec<usize>| {
            let (mut time, mut factor) = (0, first);
            for i in earlier.into_iter().chain([n - 1]) {
                time += i64::from(monsters[i].0) * i64::from(factor);
                factor = monsters[i].1;
            }
            time
        };
        let min = list_subsets(n - 1).map(time).min();
        assert_eq!(least_fight_time(first, &monsters).ok(), min);
        if max <= 100 {
            assert_eq!(least_fight_time_by_slots(first, &monsters).ok(), min);
        }
    }
    assert_eq!(least_fight_time(5, &[]), Ok(0));
}

#[test]
fn li_chao_matches_quadratic_dp() {
    let mut rng = fastrand::Rng::with_seed(24);
    // A lower factor comes with a stronger monster, so each line has its turn.
    let monster = |_| rng.u32(1..1000);
    let monsters: Vec<_> =
        (0..300).map(monster).map(|s| (s, 2000 / (s.isqrt() + 1))).collect();
    let mut lines = vec![(0, 2000)];
    for (i, &(s, f)) in monsters.iter().enumerate() {
        let time = lines.iter().map(|(t, f)| t + f * i64::from(s)).min();
        assert_eq!(least_fight_time(2000, &monsters[..=i]).ok(), time);
        assert_eq!(least_fight_time_by_slots(2000, &monsters[..=i]).ok(), time);
        lines.push((time.unwrap(), f.into()));
    }
}

#[test]
fn li_chao_finds_minimum_on_dense_envelope() {
    let first = 1_000_000;
    for gap in 60..80 {
        // Strengths fall, so none of these helps with the next. The lines of
        // s and s + 1 cross just after s + gap.
        let mut monsters = vec![(gap, 0)];
        for s in (1..gap).rev() {
            monsters.push((s, monsters.last().unwrap().1 + first / (s + gap)));
        }
        monsters.push((2 * gap, first));
        for x in 0..=2 * gap {
            let via = monsters.iter().map(|(s, f)| first * s + f * x);
            let expected = Ok(via.fold(first * x, u32::min).into());
            let all = [&monsters[..], &[(x, 0)]].concat();
            assert_eq!(least_fight_time(first, &all), expected);
            assert_eq!(least_fight_time_by_slots(first, &all), expected);
        }
    }
}

#[test]
fn optimizations_reject_invalid_input() {
    assert!(count_shares(&[1], usize::MAX, 7).is_err());
    assert!(count_shares(&[1; 50], 10_000_000, 7).is_err());
    assert!(count_shares(&[], 0, 0).is_err());
    assert!(count_arrangements("<=", 7).is_err());
    assert!(count_arrangements("<", 0).is_err());
    let too_long = |n| {
        let limit = limits::WINDOW_ENTRIES;
        get_exceeded_limit(count_arrangements(&"=".repeat(n), 7)) == Some(limit)
    };
    assert!(!too_long(31_622) && too_long(31_623));
    assert!(least_toll(&[], 1).is_err() && least_toll(&[1], 0).is_err());
    for request in [(0, 1, 1), (2, 1, 1), (1, 4, 1)] {
        assert!(best_stops(3, &[request]).is_err());
    }
    assert!(best_stops(usize::MAX, &[]).is_err());
    for (first, s, f) in [(u32::MAX, 1, 1), (1, u32::MAX, 1), (1, 1, u32::MAX)]
    {
        assert!(least_fight_time(first, &[(s, f)]).is_err());
    }
    assert!(least_fight_time_by_slots(1, &[(10_000_001, 1)]).is_err());
}
