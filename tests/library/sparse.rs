use recurrences::elevator::{Rates, plan_at};
use recurrences::limits;

use crate::{get_exceeded_limit, get_invalid_argument};

fn compute_weighted_distance_cost(
    points: &[(i64, u64)],
    stops: &[i64],
    rates: Rates,
) -> u128 {
    let walk = |x: i64, s: i64| {
        x.abs_diff(s) as u128
            * if x > s { rates.up } else { rates.down } as u128
    };
    let min_cost = |x| stops.iter().map(|&s| walk(x, s)).min().unwrap();
    points.iter().map(|&(x, riders)| riders as u128 * min_cost(x)).sum()
}

fn assert_matches_brute_force(points: &[(i64, u64)], rates: Rates) {
    let mut xs: Vec<i64> = points.iter().map(|point| point.0).collect();
    xs.sort();
    xs.dedup();
    let mut expected = vec![u128::MAX; xs.len() + 1];
    for mask in 1..1u32 << xs.len() {
        let chosen = (0..xs.len()).filter(|i| mask >> i & 1 == 1);
        let stops: Vec<i64> = chosen.map(|i| xs[i]).collect();
        expected[stops.len()] = expected[stops.len()]
            .min(compute_weighted_distance_cost(points, &stops, rates));
    }
    for k in 1..=xs.len() + 1 {
        let actual = plan_at(points, k, rates).unwrap();
        assert_eq!(actual.stops.len(), k.min(xs.len()));
        assert!(actual.stops.is_sorted_by(|a, b| a < b));
        assert!(actual.stops.iter().all(|s| xs.contains(s)));
        assert_eq!(
            actual.cost as u128,
            compute_weighted_distance_cost(points, &actual.stops, rates)
        );
        assert_eq!(
            actual.cost as u128,
            expected[actual.stops.len()],
            "{points:?}"
        );
    }
}

#[test]
fn plan_at_matches_brute_force_on_tiny_inputs() {
    let points = [(-3, 1), (-1, 0), (0, 2), (1, 1), (5, 1)];
    for points in &crate::enumerate_lists(&points, 4)[1..] {
        for (up, down) in [(1, 1), (3, 1), (1, 2), (0, 1), (1, 0), (0, 0)] {
            assert_matches_brute_force(points, Rates { up, down });
        }
    }
}

#[test]
fn plan_at_matches_brute_force_up_to_cost_limit() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..1500 {
        let rates = Rates { up: rng.u64(1..6), down: rng.u64(1..6) };
        let mut points: Vec<(i64, u64)> = (0..rng.u32(1..9))
            .map(|_| (rng.i64(-9..9), rng.u64(..4).pow(3)))
            .collect();
        assert_matches_brute_force(&points, rates);

        let xs = || points.iter().map(|point| point.0);
        let span = xs().max().unwrap().abs_diff(xs().min().unwrap());
        let riders: u64 = points.iter().map(|point| point.1).sum();
        let weight = span * riders * rates.up.max(rates.down);
        let unit = limits::WALKING.most / weight.max(riders).max(1);
        points.iter_mut().for_each(|point| point.1 *= unit);
        assert_matches_brute_force(&points, rates);
    }
}

#[test]
fn plan_at_with_extreme_values_does_not_overflow() {
    let max_rates = Rates { up: u64::MAX, down: u64::MAX };
    assert_matches_brute_force(&[(i64::MIN, 0), (i64::MAX, 0)], max_rates);
    assert_matches_brute_force(&[(7, u64::MAX), (7, u64::MAX)], max_rates);
    assert_matches_brute_force(&[(i64::MIN, 1), (-1, 0)], Rates::EQUAL);
    let overflowing = plan_at(&[(i64::MIN, 1), (i64::MAX, 1)], 1, Rates::EQUAL);
    assert_eq!(get_exceeded_limit(overflowing), Some(limits::WALKING));
    assert_eq!(
        get_invalid_argument(plan_at(&[], 1, Rates::EQUAL)).unwrap(),
        "points.len() = 0"
    );
    assert_eq!(
        get_invalid_argument(plan_at(&[(1, 1)], 0, Rates::EQUAL)).unwrap(),
        "stops = 0"
    );
}

#[test]
fn plan_at_handles_ties_duplicates_and_unequal_rates() {
    let solve = |xs: &[i64], k, rates| {
        let points: Vec<_> = xs.iter().map(|&x| (x, 1)).collect();
        plan_at(&points, k, rates).unwrap()
    };
    assert_eq!(solve(&[1, 2, 3], 1, Rates::EQUAL).cost, 2);
    assert_eq!(solve(&[1, 2, 11, 12, 21, 22], 4, Rates::EQUAL).cost, 2);
    assert_eq!(solve(&[5, 5, 5], 2, Rates::EQUAL).cost, 0);
    assert_eq!(solve(&[1, 2, 3], 1, Rates { up: 3, down: 1 }).stops, [3]);
}
