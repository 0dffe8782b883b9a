use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recurrences::limits;
use recurrences::shapes::{
    compute_flat_subsequence_length, count_rising, count_rising_by_fenwick,
    heaviest_rising, longest_rising, longest_rising_by_table, most_pay,
    most_pay_by_table,
};

use crate::{enumerate_lists, get_exceeded_limit, get_invalid_argument};

/// What each set of positions holds, the empty set first.
pub fn list_subsequences<T: Copy>(list: &[T]) -> Vec<Vec<T>> {
    let held = |set: usize| {
        let positions = (0..list.len()).filter(|i| set >> i & 1 == 1);
        positions.map(|i| list[i]).collect()
    };
    (0..1 << list.len()).map(held).collect()
}

pub fn is_subsequence(part: &[i64], whole: &[i64]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|value| rest.any(|other| other == value))
}

#[test]
fn lis_length_count_and_weight_match_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1145);
    let mut all = enumerate_lists(&[i64::MIN, 0, 1, i64::MAX], 5);
    all.extend((0..60).map(|_| (0..11).map(|_| rng.i64(-9..9)).collect()));
    for a in all {
        let items: Vec<_> = a.iter().map(|&v| (v, rng.u64(..9))).collect();
        let mut rising = list_subsequences(&items);
        rising.retain(|part| part.windows(2).all(|w| w[0].0 < w[1].0));
        for method in [longest_rising, longest_rising_by_table] {
            let actual = method(&a).unwrap();
            assert_eq!(Some(actual.len()), rising.iter().map(Vec::len).max());
            assert!(
                actual.is_sorted_by(|x, y| x < y)
                    && is_subsequence(&actual, &a)
            );
        }
        for modulus in [7, 1_000_000_007] {
            let count = (rising.len() as u64 - 1) % modulus;
            assert_eq!(count_rising(&a, modulus), Ok(count));
            assert_eq!(count_rising_by_fenwick(&a, modulus), Ok(count));
        }
        let weights = rising.iter().map(|part| part.iter().map(|x| x.1).sum());
        assert_eq!(heaviest_rising(&items).ok(), weights.max());
    }
}

#[test]
fn radix8_tree_matches_fenwick_near_powers_of_eight() {
    let mut rng = fastrand::Rng::with_seed(1748);
    for n in (0..140).chain([511, 512, 513, 4095, 4096, 4097]) {
        let mut a = Vec::from_iter((0..n).map(|value| value / (1 + n % 3)));
        rng.shuffle(&mut a);
        assert_eq!(count_rising(&a, 997), count_rising_by_fenwick(&a, 997));
    }
}

#[test]
fn sorted_input_has_only_increasing_subsequences() {
    let (a, modulus) = (Vec::from_iter(0..50_000), u32::MAX as u64);
    let subsets = a.iter().fold(1, |power, _| power * 2 % modulus);
    assert_eq!(count_rising(&a, modulus), Ok(subsets - 1));
    assert_eq!(longest_rising(&a), Ok(a));
}

#[test]
fn scheduling_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1140);
    let mut all =
        enumerate_lists(&[(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2)], 4);
    let mut span = || (rng.u32(..20), rng.u32(..6));
    let mut days = || (0..9).map(|_| span()).map(|(a, k)| (a, a + k)).collect();
    all.extend((0..100).map(|_| days()));
    for days in all {
        let jobs: Vec<_> =
            days.iter().map(|&(a, b)| (a, b, rng.u64(..1 << 40))).collect();
        let mut sets = list_subsequences(&jobs);
        sets.retain(|set| {
            let busy = |d| set.iter().filter(|j| j.0 <= d && d <= j.1).count();
            set.iter().all(|job| busy(job.0) == 1)
        });
        let pay = sets.iter().map(|set| set.iter().map(|job| job.2).sum());
        assert_eq!(most_pay(&jobs).ok(), pay.max());
        assert_eq!(most_pay_by_table(&jobs), most_pay(&jobs));
    }
}

#[test]
fn bucket_scheduling_matches_table_on_skewed_days() {
    let mut rng = fastrand::Rng::with_seed(11);
    for n in 0..300 {
        let mut job = |_| {
            let last = u32::MAX >> rng.u32(..32) >> (n % 3 * 9);
            let last = if rng.bool() { last } else { rng.u32(..=last) };
            (last - (last >> rng.u32(..32)), last, rng.u64(..100))
        };
        let jobs: Vec<_> = (0..n).map(&mut job).collect();
        assert_eq!(most_pay(&jobs), most_pay_by_table(&jobs));
    }
}

#[test]
fn subsequence_edge_cases_are_correct() {
    assert_eq!(longest_rising(&[1, 1]), Ok(vec![1]), "equal values");
    assert_eq!(longest_rising(&[2, 3, 1]), Ok(vec![2, 3]), "the tails");
    assert_eq!(count_rising(&[1, 1], 7), Ok(2), "equal values");
    assert_eq!(most_pay(&[(1, 2, 1), (2, 3, 1)]), Ok(1), "a shared day");
}

#[test]
fn subsequence_dp_rejects_invalid_and_oversized_input() {
    let backward = "jobs[0] = (2, 1, 1)".to_string();
    assert_eq!(get_invalid_argument(most_pay(&[(2, 1, 1)])), Some(backward));
    assert!(count_rising(&[1], 0).is_err());
    let total_limit = limits::GRAND_TOTAL;
    assert_eq!(
        get_exceeded_limit(most_pay(&[(1, 1, 1 << 62), (2, 2, 1 << 62)])),
        Some(total_limit)
    );
    assert_eq!(
        get_exceeded_limit(heaviest_rising(&[(1, u64::MAX), (2, 1)])),
        Some(total_limit)
    );
    let (a, long) = (vec![0; 10_000_001], limits::LIST);
    assert_eq!(get_exceeded_limit(longest_rising(&a)), Some(long));
    assert_eq!(get_exceeded_limit(count_rising(&a, 7)), Some(long));
    let work_limit = limits::TABLE_STEPS;
    assert_eq!(
        get_exceeded_limit(longest_rising_by_table(&a[..100_001])),
        Some(work_limit)
    );
}

fn assert_bounded_difference_length_is_optimal(a: &[usize], k: usize) {
    let mut flat = list_subsequences(a);
    flat.retain(|part| part.windows(2).all(|w| w[0].abs_diff(w[1]) <= k));
    let expected = flat.iter().map(|part| part.len() as u32).max();
    assert_eq!(
        compute_flat_subsequence_length(a, k).ok(),
        expected,
        "{a:?}, k = {k}"
    );
}

#[test]
fn bounded_difference_subsequence_is_optimal_on_tiny_input() {
    for a in enumerate_lists(&[0, 1, 3, 4], 4) {
        for k in [0, 1, 2, 3, usize::MAX] {
            assert_bounded_difference_length_is_optimal(&a, k);
        }
    }
    let oversized = compute_flat_subsequence_length(&[usize::MAX], 1);
    assert_eq!(get_exceeded_limit(oversized), Some(limits::WINDOW_ROW));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn bounded_difference_subsequence_is_optimal_on_random_input(
        a in prop::collection::vec(0..70usize, 0..9),
        k in 0..40usize,
    ) {
        assert_bounded_difference_length_is_optimal(&a, k);
    }
}
