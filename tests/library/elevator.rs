#[cfg(feature = "figures")]
mod figures;
mod monge;

use std::panic::catch_unwind;

use recurrences::elevator::{
    self, brute, chords, envelope, halving, knuth, penalty, smawk, table,
};
use recurrences::elevator::{Building, Plan, Road};
use recurrences::elevator::{
    Pieces, larsch, linear::solve_penalized_linear, splice,
};
use recurrences::{Result, limits};

use crate::buildings::{SHAPES, generate_rider_counts};
use crate::{get_exceeded_limit, get_invalid_argument};

type Solver = fn(&[u64], usize) -> Result<Plan>;
const SOLVERS: [Solver; 10] = [
    brute::plan,
    table::plan,
    knuth::plan,
    penalty::plan,
    halving::plan,
    smawk::plan,
    larsch::plan,
    envelope::plan,
    chords::plan,
    elevator::plan,
];

/// Asserts that each solver's plan is valid, and costs what the first one's does.
fn assert_solvers_agree(solvers: &[Solver], riders: &[u64], k: usize) {
    let plans: Vec<Plan> =
        solvers.iter().map(|solver| solver(riders, k).unwrap()).collect();
    for (index, Plan { stops, cost }) in plans.iter().enumerate() {
        let is_valid = stops.len() == k.min(riders.len())
            && stops.is_sorted_by(|a, b| a < b)
            && stops.iter().all(|s| (1..=riders.len()).contains(s));
        let is_optimal = *cost == plans[0].cost
            && *cost == brute::compute_cost(riders, stops);
        assert!(
            is_valid && is_optimal,
            "solver {index}: {riders:?}, K = {k}: {stops:?}"
        );
    }
}

#[test]
fn solvers_match_brute_force_on_tiny_inputs() {
    let tied = crate::enumerate_lists(&[0, 1], 10);
    for riders in
        crate::enumerate_lists(&[0, 1, 2, 5], 6).into_iter().chain(tied)
    {
        if !riders.is_empty() {
            (1..=riders.len() + 1)
                .for_each(|k| assert_solvers_agree(&SOLVERS, &riders, k));
            assert_eq!(elevator::one_stop(&riders), brute::plan(&riders, 1));
        }
    }
}

#[test]
fn solvers_agree_on_larger_inputs() {
    let mut rng = fastrand::Rng::with_seed(4);
    for shape in SHAPES {
        for seed in 0..20 {
            let m = rng.usize(1..90);
            assert_solvers_agree(
                &SOLVERS[1..],
                &generate_rider_counts(shape, m, seed),
                rng.usize(1..=m),
            );
        }
        for k in [1, 2, 17, 150] {
            assert_solvers_agree(
                &SOLVERS[4..],
                &generate_rider_counts(shape, 3000, 0),
                k,
            );
        }
        for k in [700, 1500, 2999] {
            assert_solvers_agree(
                &SOLVERS[7..],
                &generate_rider_counts(shape, 3000, 1),
                k,
            );
        }
    }
}

#[test]
fn solvers_are_exact_at_cost_limit() {
    for shares in crate::enumerate_lists(&[0, 1, 2, 1000], 5) {
        let weight =
            shares.iter().sum::<u64>() * shares.len().saturating_sub(1) as u64;
        if let Some(unit) = limits::WALKING.most.checked_div(weight) {
            let riders: Vec<u64> = shares.iter().map(|s| s * unit).collect();
            (1..=riders.len())
                .for_each(|k| assert_solvers_agree(&SOLVERS, &riders, k));
            assert_eq!(elevator::one_stop(&riders), brute::plan(&riders, 1));
        }
    }
    assert_solvers_agree(&SOLVERS, &[u64::MAX], 1);
}

#[test]
fn relaxed_dp_returns_optimum_with_fewest_stops() {
    for riders in crate::enumerate_lists(&[0, 1, 3], 7) {
        if riders.iter().all(|&a| a == 0) {
            continue;
        }
        let (m, road) = (riders.len(), Road::of_floors(&riders).unwrap());
        let totals: Vec<u64> =
            (1..=m).map(|k| brute::plan(&riders, k).unwrap().cost).collect();
        for penalty in 0..=road.ceiling().min(12) {
            let expected =
                (1..).zip(&totals).min_by_key(|&(k, t)| t + penalty * k as u64);
            let plain = solve_penalized_linear(&riders, penalty.into());
            let tuned = envelope::solve_penalized(&road, penalty);
            assert_eq!(
                Some((plain.ends.len() - 1, &(plain.total as u64))),
                expected
            );
            assert_eq!(Some((tuned.stops.len(), &tuned.cost)), expected);
        }
    }
}

#[test]
fn table_breaks_ties_by_lowest_previous_stop() {
    assert_eq!(table::plan(&[0; 5], 2).unwrap().stops, [1, 2]);
}

#[test]
fn swap_suffixes_moves_d_stops_and_preserves_order() {
    let is_increasing = |stops: &Vec<usize>| stops.is_sorted_by(|a, b| a < b);
    let mut plans = crate::enumerate_lists(&[1, 2, 3, 4, 5], 5);
    plans.retain(is_increasing);
    for (a, b) in plans.iter().flat_map(|a| plans.iter().map(move |b| (a, b))) {
        for count in a.len()..=b.len() {
            let swapped = splice::swap_suffixes(a, b, count - a.len());
            assert!(
                swapped[0].len() == count && swapped.iter().all(is_increasing)
            );
            let mut stops = [swapped.concat(), [&a[..], b].concat()];
            stops.iter_mut().for_each(|all| all.sort());
            assert_eq!(stops[0], stops[1]);
        }
    }
}

#[test]
fn precondition_violations_panic() {
    let building = Building::new(&[2, 7, 1]).unwrap();
    for (p, i) in [(2, 2), (3, 1), (0, 5), (1, 5), (4, 4)] {
        assert!(catch_unwind(|| building.cost(p, i)).is_err());
    }
    assert!(catch_unwind(|| splice::swap_suffixes(&[5], &[1], 1)).is_err());
    assert!(catch_unwind(|| splice::swap_suffixes(&[5, 6], &[1], 0)).is_err());
    let [a, b] =
        [vec![4, 5], vec![1, 2, 5]].map(|ends| Pieces { ends, total: 0 });
    for k in [1, 4] {
        assert!(
            catch_unwind(|| splice::splice_partitions(k, &a, &b, 0)).is_err()
        );
    }
}

#[test]
fn gap_cost_sums_distances_to_both_adjacent_stops() {
    assert_eq!(Building::new(&[0, 0, 5, 0]).unwrap().cost(1, 4), 5);
    assert_eq!(Building::new(&[1]).unwrap().cost(0, 2), u64::MAX);
}

#[test]
fn solvers_reject_invalid_inputs() {
    let too_many_floors = vec![0; 10_000_001];
    for solver in SOLVERS {
        assert_eq!(
            get_invalid_argument(solver(&[], 1)).unwrap(),
            "riders.len() = 0"
        );
        assert_eq!(get_invalid_argument(solver(&[1], 0)).unwrap(), "stops = 0");
        assert_eq!(
            get_exceeded_limit(solver(&[u64::MAX; 2], 1)),
            Some(limits::WALKING)
        );
        assert_eq!(
            get_exceeded_limit(solver(&[1 << 62, 0, 0], 1)),
            Some(limits::WALKING)
        );
        assert_eq!(
            get_exceeded_limit(solver(&too_many_floors, 1)),
            Some(limits::FLOORS)
        );
    }
    assert_eq!(
        get_invalid_argument(elevator::one_stop(&[])).unwrap(),
        "riders.len() = 0"
    );
    assert_eq!(
        get_exceeded_limit(elevator::one_stop(&[1 << 62, 0, 0])),
        Some(limits::WALKING)
    );
    assert_eq!(
        get_exceeded_limit(brute::plan(&[1; 21], 2)),
        Some(limits::BRUTE_FLOORS)
    );
    assert_eq!(
        get_exceeded_limit(table::plan(&[1; 9000], 9000)),
        Some(limits::CELLS)
    );
    for quadratic in &SOLVERS[1..4] {
        assert_eq!(
            get_exceeded_limit(quadratic(&too_many_floors[..300_000], 2)),
            Some(limits::OFFERS)
        );
    }
}

#[test]
fn transition_limit_counts_only_quadratic_rows() {
    let empty = vec![0; 150_000];
    let expected = Some(limits::OFFERS);
    assert_eq!(
        get_exceeded_limit(table::plan(&empty[..20_000], 200)),
        expected
    );
    // One stop needs no quadratic row, and two stops need one.
    assert_eq!(table::plan(&empty.repeat(2), 1).unwrap().cost, 0);
    assert_eq!(knuth::plan(&empty, 2).unwrap().cost, 0);
    assert_eq!(get_exceeded_limit(knuth::plan(&empty, 3)), expected);
}
