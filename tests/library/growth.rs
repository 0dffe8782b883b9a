//! Operation counts check each algorithm's stated complexity.

use std::cell::Cell;

use recurrences::elevator::{Building, Pieces, Plan, Road, table::fill_table};
use recurrences::elevator::{
    aliens::solve_exactly_k, chords::search_by_chords,
    interpolation::search_by_interpolation,
};
use recurrences::elevator::{cut, envelope, one_stop, penalty, plan};
use recurrences::elevator::{
    divide_and_conquer::fill_divide_and_conquer, halving, knuth::fill_knuth,
    smawk::fill_smawk,
};
use recurrences::elevator::{
    larsch::solve_penalized_larsch, monotone_queue::solve_penalized_queue,
};

use crate::buildings::{SHAPES, generate_rider_counts};

#[path = "../support/costs.rs"]
mod costs;

type CostFn<'a> = &'a dyn Fn(usize, usize) -> i64;
type RelaxedDp<'a> = &'a dyn Fn(i128) -> Pieces;

/// Returns how many times `run` calls `cost`.
fn count_cost_calls<T>(cost: CostFn, run: impl FnOnce(CostFn) -> T) -> usize {
    let count = Cell::new(0);
    run(&|p, i| {
        count.set(count.get() + 1);
        cost(p, i)
    });
    count.get()
}

#[test]
fn cost_calls_stay_within_stated_complexity() {
    for shape in SHAPES {
        for (m, k) in [(100, 50), (400, 2), (400, 60), (1600, 3)] {
            let building =
                Building::new(&generate_rider_counts(shape, m, 6)).unwrap();
            let gap = &|p, i| building.gap(p, i);
            let levels = m.ilog2() as usize + 2;
            let penalty = (building.cost(1, m) / (k * k) as u64).into();
            for (count, max_count) in [
                (count_cost_calls(gap, |c| fill_table(m, k, c)), k * m * m / 2),
                (count_cost_calls(gap, |c| fill_knuth(m, k, c)), m * m + k * m),
                (
                    count_cost_calls(gap, |c| fill_divide_and_conquer(m, k, c)),
                    k * m * levels,
                ),
                (count_cost_calls(gap, |c| fill_smawk(m, k, c)), 12 * k * m),
                (
                    count_cost_calls(gap, |c| {
                        penalty::solve_penalized(m, penalty, c)
                    }),
                    m * (m + 1) / 2,
                ),
                (
                    count_cost_calls(gap, |c| {
                        solve_penalized_larsch(m, penalty, c)
                    }),
                    3 * m * levels / 2,
                ),
                (
                    count_cost_calls(gap, |c| {
                        solve_penalized_queue(m, penalty, c)
                    }),
                    16 * m,
                ),
            ] {
                assert!(
                    count <= max_count,
                    "{shape}, {m}, {k}: {count} > {max_count}"
                );
            }
        }
    }
}

#[test]
fn partition_dp_cost_evaluations_are_near_linear() {
    let (n, mut total) = (20_000, 0);
    for shape in costs::DISTRIBUTIONS {
        let squares = costs::create_squared_sum_cost(shape, n, 1);
        for cost in
            [&squares as CostFn, &costs::create_k_means_cost(shape, n, 1)]
        {
            for k in [2, 10, 100, 1000, 10_000] {
                total += count_cost_calls(cost, |c| cut(n, k, c)) / n;
            }
        }
    }
    // A poor guess affects only time, so this bound is tight.
    assert!(total <= 410, "{total} calls an item, over twenty cuts");
}

fn convert_plan_to_partition(
    Plan { mut stops, cost }: Plan,
    floors: usize,
) -> Pieces {
    stops.push(floors + 1);
    Pieces { ends: stops, total: cost.into() }
}

/// Counts the runs of the relaxed DP in binary, chord and interpolation search.
fn count_relaxed_dp_runs(riders: &[u64], stops: usize) -> [usize; 3] {
    let (m, k, road) =
        (riders.len(), stops + 1, Road::of_floors(riders).unwrap());
    let (max_penalty, count) = (road.ceiling().into(), Cell::new(0));
    let all = Pieces { ends: (1..m + 2).collect(), total: 0 };
    let one = convert_plan_to_partition(one_stop(riders).unwrap(), m);
    let solve: RelaxedDp = &|penalty| {
        count.set(count.get() + 1);
        match penalty.min(max_penalty).try_into() {
            Ok(penalty) => convert_plan_to_partition(
                envelope::solve_penalized(&road, penalty),
                m,
            ),
            Err(_) => all.clone(),
        }
    };
    let guess = max_penalty / 2 / (stops * stops) as i128;
    let expected = plan(riders, stops).unwrap().cost;
    let verify_and_count = |actual: Pieces| {
        assert_eq!((actual.ends.len(), actual.total), (k, expected.into()));
        count.take()
    };
    let counts = [
        verify_and_count(solve_exactly_k(k, (0, max_penalty), solve)),
        verify_and_count(search_by_chords(k, one.clone(), all.clone(), solve)),
        verify_and_count(search_by_interpolation(
            k,
            one,
            all.clone(),
            guess,
            solve,
        )),
    ];
    let [bits, area] =
        [1, m as i128].map(|m| (m * max_penalty).ilog2() as usize);
    assert!(counts[0] <= bits + 3 && counts[1] <= area + 2);
    assert!(counts[2] <= 16 + area + 2);
    counts
}

#[test]
fn penalty_searches_stay_within_iteration_bounds() {
    let mut run_counts = Vec::new();
    for shape in SHAPES {
        let riders = generate_rider_counts(shape, 5000, 7);
        for stops in [1, 3, 40, 700, 2500, 4900, 5000] {
            run_counts.push(count_relaxed_dp_runs(&riders, stops)[2]);
        }
    }
    // A poor guess affects only the run count, so these bounds are tight.
    assert!(run_counts.iter().all(|&n| n <= 17), "{run_counts:?}");
    assert!(run_counts.iter().sum::<usize>() <= 165, "{run_counts:?}");
}

#[test]
fn penalty_searches_stay_logarithmic_on_exponential_savings() {
    let riders: Vec<u64> =
        (0..50).flat_map(|t| [1 << t, 1 << t, 0, 0, 0]).collect();
    for stops in 1..=110 {
        count_relaxed_dp_runs(&riders, stops);
        let slow = halving::plan(&riders, stops).unwrap();
        assert_eq!(plan(&riders, stops).unwrap().cost, slow.cost);
    }
}
