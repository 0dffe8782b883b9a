//! Every method for any cost, on random Monge matrices.

use fastrand::Rng;
use recurrences::elevator::larsch::{solve_aliens, solve_penalized_larsch};
use recurrences::elevator::penalty::solve_penalized;
use recurrences::elevator::table::{fill_table, reconstruct_stops};
use recurrences::elevator::{Pieces, broken_quadrangle, cut};
use recurrences::elevator::{
    chords::search_by_chords, interpolation::search_by_interpolation,
};
use recurrences::elevator::{
    divide_and_conquer::fill_divide_and_conquer, knuth::fill_knuth,
};
use recurrences::elevator::{
    monotone_queue::solve_penalized_queue, smawk::fill_smawk,
};
use recurrences::limits;

use crate::{get_exceeded_limit, get_invalid_argument};

type Matrix = Vec<Vec<i64>>;

/// Generates any Monge matrix: segments of one or two items have random costs,
/// and base_cost longer one the minimum that the inequality allows, plus some slack.
fn generate_monge_matrix(rng: &mut Rng, n: usize) -> Matrix {
    let [size, slack, rarity] = [[0, 1, 4, 1000], [0, 1, 3, 99], [1, 1, 4, 40]]
        .map(|options| rng.choice(options).unwrap());
    let base_cost = rng.i64(-9..=9);
    let mut c = vec![vec![0; n + 1]; n + 1];
    for p in (0..n).rev() {
        for i in p + 1..=n {
            let is_slack = rng.i64(0..rarity) == 0;
            c[p][i] = match i - p {
                1 | 2 => base_cost + rng.i64(-size..=size),
                _ => {
                    c[p][i - 1] + c[p + 1][i] - c[p + 1][i - 1]
                        + rng.i64(0..=slack) * i64::from(is_slack)
                }
            };
        }
    }
    c
}

fn build_partition_from_segment_ends(c: &Matrix, ends: Vec<usize>) -> Pieces {
    assert!(ends[0] > 0 && ends.is_sorted_by(|a, b| a < b));
    assert_eq!(ends[ends.len() - 1], c.len() - 1);
    let starts = [0].iter().chain(&ends);
    let total = starts.zip(&ends).map(|(&p, &i)| c[p][i] as i128).sum();
    Pieces { ends, total }
}

/// Returns the minimum cost for base_cost number of segments, from every mask of cuts.
fn solve_by_brute_force(c: &Matrix) -> Vec<i128> {
    let n = c.len() - 1;
    let mut min_costs = vec![i128::MAX; n + 1];
    for mask in 0..1 << (n - 1) {
        let ends = (1..n).filter(|i| mask >> (i - 1) & 1 == 1).chain([n]);
        let Pieces { ends, total } =
            build_partition_from_segment_ends(c, ends.collect());
        min_costs[ends.len()] = min_costs[ends.len()].min(total);
    }
    min_costs
}

fn assert_partition_is_optimal(
    c: &Matrix,
    k: usize,
    expected: i128,
    actual: Pieces,
) {
    assert_eq!((actual.ends.len(), actual.total), (k, expected), "{c:?}");
    assert_eq!(
        build_partition_from_segment_ends(c, actual.ends.clone()),
        actual
    );
}

fn assert_penalty_searches_are_optimal(
    c: &Matrix,
    min_costs: &[i128],
    guess: i128,
) {
    let (n, cost) = (c.len() - 1, |p: usize, i: usize| c[p][i]);
    let max_magnitude =
        c.iter().flatten().map(|&x| (x as i128).abs()).max().unwrap();
    let solve = |penalty| solve_penalized_larsch(n, penalty, cost);
    let (one, all) = (
        build_partition_from_segment_ends(c, vec![n]),
        build_partition_from_segment_ends(c, (1..=n).collect()),
    );
    for (k, &expected) in min_costs.iter().enumerate().skip(1) {
        for actual in [
            cut(n, k, cost).unwrap(),
            solve_aliens(n, k, (-3 * max_magnitude, 3 * max_magnitude), cost),
            search_by_chords(k, one.clone(), all.clone(), solve),
            search_by_interpolation(k, one.clone(), all.clone(), guess, solve),
        ] {
            assert_partition_is_optimal(c, k, expected, actual);
        }
    }
}

#[test]
fn partition_solvers_match_brute_force_on_monge_costs() {
    let mut rng = Rng::with_seed(1);
    for n in (1..=9).cycle().take(1800) {
        let c = generate_monge_matrix(&mut rng, n);
        let (min_costs, cost) =
            (solve_by_brute_force(&c), |p: usize, i: usize| c[p][i]);
        assert_eq!(broken_quadrangle(n, cost), Ok(None));
        assert_penalty_searches_are_optimal(&c, &min_costs, rng.i128(-20..=20));
        for fill in
            [fill_table, fill_divide_and_conquer, fill_knuth, fill_smawk]
        {
            let f = fill(n, n, cost);
            for k in 1..=n {
                let ends = reconstruct_stops(&f, n, k, cost);
                assert_partition_is_optimal(
                    &c,
                    k,
                    min_costs[k],
                    Pieces { ends, total: f[k][n].into() },
                );
            }
        }
        for penalty in -6..=6 {
            let k = (1..=n).min_by_key(|&k| min_costs[k] + penalty * k as i128);
            for solve in
                [solve_penalized, solve_penalized_larsch, solve_penalized_queue]
            {
                assert_partition_is_optimal(
                    &c,
                    k.unwrap(),
                    min_costs[k.unwrap()],
                    solve(n, penalty, cost),
                );
            }
        }
    }
}

#[test]
fn partition_solvers_agree_on_larger_monge_costs() {
    let mut rng = Rng::with_seed(2);
    for n in (20..140).step_by(3) {
        let c = generate_monge_matrix(&mut rng, n);
        let cost = |p: usize, i: usize| c[p][i];
        let f = fill_table(n, n, cost);
        for fill in [fill_divide_and_conquer, fill_knuth, fill_smawk] {
            assert_eq!(fill(n, n, cost), f);
        }
        let min_costs = Vec::from_iter(f.iter().map(|row| row[n].into()));
        assert_penalty_searches_are_optimal(
            &c,
            &min_costs,
            rng.i128(-200..=200),
        );
    }
}

#[test]
fn penalty_searches_accept_full_i64_cost_range() {
    let mut rng = Rng::with_seed(3);
    for n in (1..=8).cycle().take(400) {
        let mut c = generate_monge_matrix(&mut rng, n);
        let max_magnitude = c
            .iter()
            .flatten()
            .fold(1, |max_magnitude, x| x.abs().max(max_magnitude));
        c.iter_mut().flatten().for_each(|x| *x *= i64::MAX / max_magnitude);
        assert_eq!(broken_quadrangle(n, |p, i| c[p][i]), Ok(None));
        assert_penalty_searches_are_optimal(&c, &solve_by_brute_force(&c), 0);
    }
    for base_cost in [i64::MIN, i64::MAX] {
        assert_eq!(
            cut(999, 7, |_, _| base_cost).unwrap().total,
            7 * base_cost as i128
        );
    }
}

#[test]
fn non_monge_cost_is_detected_and_cut_stays_valid() {
    let mut rng = Rng::with_seed(4);
    for n in (1..=6usize).cycle().take(600).chain([70; 20]) {
        let size = rng.choice([1, 50, i64::MAX]).unwrap();
        let mut row =
            |_| Vec::from_iter((0..=n).map(|_| rng.i64(-size..=size)));
        let c: Matrix = (0..=n).map(&mut row).collect();
        let cost = |p: usize, i: usize| c[p][p + 1..][i - p - 1];
        let is_violation = |[a, b, x, d]: [usize; 4]| {
            let sum = |u: i64, v: i64| u as i128 + v as i128;
            a < b
                && b < x
                && x < d
                && sum(c[a][x], c[b][d]) > sum(c[a][d], c[b][x])
        };
        let decode_positions =
            |code: usize| [0, 1, 2, 3].map(|t| code / (n + 1).pow(t) % (n + 1));
        match broken_quadrangle(n, cost).unwrap() {
            Some(actual) => assert!(is_violation(actual)),
            None => assert!(
                !(0..(n + 1).pow(4)).map(decode_positions).any(is_violation)
            ),
        }
        for k in 1..=n {
            let actual = cut(n, k, cost).unwrap();
            assert_partition_is_optimal(&c, k, actual.total, actual);
        }
    }
}

#[test]
fn cut_rejects_invalid_arguments() {
    let unreachable_cost = |_, _| unreachable!();
    for (n, k) in [(0, 0), (0, 1), (3, 0), (3, 4)] {
        assert_eq!(
            get_invalid_argument(cut(n, k, unreachable_cost)),
            Some(format!("k = {k}"))
        );
    }
    assert_eq!(
        get_exceeded_limit(cut(usize::MAX, 1, unreachable_cost)),
        Some(limits::FLOORS)
    );
    let expected = Some(limits::QUADRANGLE_ITEMS);
    assert_eq!(
        get_exceeded_limit(broken_quadrangle(20_001, unreachable_cost)),
        expected
    );
}
