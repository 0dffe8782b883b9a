use std::collections::HashSet;

use recurrences::limits;
use recurrences::shapes::{
    fewest_cuts, fewest_cuts_by_table, least_split_cost,
    least_split_cost_by_knuth, least_split_cost_by_table,
};

use crate::{enumerate_lists, get_exceeded_limit, get_invalid_argument};

/// Runs the splitting backward: joins neighbours, in every possible order.
fn compute_merge_cost_brute_force(row: &[u64]) -> u64 {
    let join = |i: usize| {
        let sum = row[i - 1] + row[i];
        sum + compute_merge_cost_brute_force(
            &[&row[..i - 1], &[sum], &row[i + 1..]].concat(),
        )
    };
    (1..row.len()).map(join).min().unwrap_or(0)
}

/// Makes every cut in every heap of pieces, until a heap is all squares.
fn count_rectangle_cuts_brute_force(height: usize, width: usize) -> usize {
    let mut heaps = HashSet::from([vec![(height, width)]]);
    let mut cuts = 0;
    while !heaps.iter().any(|heap| heap.iter().all(|(h, w)| h == w)) {
        for heap in std::mem::take(&mut heaps) {
            for (i, &(h, w)) in heap.iter().enumerate() {
                let across = (1..h).map(|k| [(k, w), (h - k, w)]);
                for two in across.chain((1..w).map(|k| [(h, k), (h, w - k)])) {
                    let mut next = [&heap[..i], &two, &heap[i + 1..]].concat();
                    next.sort_unstable();
                    heaps.insert(next);
                }
            }
        }
        cuts += 1;
    }
    cuts
}

#[test]
fn split_cost_matches_brute_force() {
    for row in enumerate_lists(&[0, 1, 2, 5], 6) {
        let expected = Ok(compute_merge_cost_brute_force(&row));
        assert_eq!(least_split_cost(&row), expected);
        assert_eq!(least_split_cost_by_table(&row), expected);
        assert_eq!(least_split_cost_by_knuth(&row), expected);
    }
}

#[test]
fn knuth_and_garsia_wachs_match_table() {
    let mut rng = fastrand::Rng::with_seed(2088);
    for round in 0..400 {
        let size = 1 << rng.u32(..40);
        let min = if round % 2 == 0 { 0 } else { size / 2 };
        let row: Vec<_> =
            (0..rng.u32(..60)).map(|_| rng.u64(min..=size)).collect();
        let expected = least_split_cost_by_table(&row);
        assert_eq!(least_split_cost(&row), expected);
        assert_eq!(least_split_cost_by_knuth(&row), expected);
    }
}

#[test]
fn rectangle_cuts_match_brute_force() {
    for (h, w) in (1..=7).flat_map(|h| (1..=7).map(move |w| (h, w))) {
        let expected = Ok(count_rectangle_cuts_brute_force(h, w));
        assert_eq!(fewest_cuts(h, w), expected);
        assert_eq!(fewest_cuts_by_table(h, w), expected);
    }
    let mut rng = fastrand::Rng::with_seed(1744);
    for _ in 0..60 {
        let (h, w) = (rng.usize(1..90), rng.usize(1..90));
        assert_eq!(fewest_cuts(h, w), fewest_cuts_by_table(h, w));
    }
    assert_eq!(fewest_cuts(319, 320), fewest_cuts_by_table(319, 320));
}

#[test]
fn interval_edge_cases_are_correct() {
    assert_eq!(fewest_cuts(5, 6), Ok(4), "the largest square first");
    assert_eq!(least_split_cost_by_table(&[1, 1, 1]), Ok(5), "by left end");
}

#[test]
fn interval_dp_rejects_invalid_and_oversized_input() {
    let flat = "height = 0".to_string();
    assert_eq!(get_invalid_argument(fewest_cuts(0, 3)), Some(flat.clone()));
    assert_eq!(
        get_invalid_argument(fewest_cuts_by_table(3, 0)),
        Some(flat.replace("height", "width"))
    );
    assert_eq!(
        get_exceeded_limit(fewest_cuts(1, usize::MAX)),
        Some(limits::SIDE)
    );
    let work_limit = limits::TABLE_STEPS;
    assert_eq!(
        get_exceeded_limit(fewest_cuts_by_table(2000, 2000)),
        Some(work_limit)
    );
    assert_eq!(
        get_exceeded_limit(least_split_cost_by_table(&[1; 2200])),
        Some(work_limit)
    );
    let square = limits::KNUTH_ENTRIES;
    assert_eq!(
        get_exceeded_limit(least_split_cost_by_knuth(&[1; 7001])),
        Some(square)
    );
    let long = limits::SPLIT_ENTRIES;
    assert_eq!(
        get_exceeded_limit(least_split_cost(&vec![1; 50_001])),
        Some(long)
    );
    let total_limit = limits::GRAND_TOTAL;
    assert_eq!(
        get_exceeded_limit(least_split_cost(&[1 << 61, 1 << 61])),
        Some(total_limit)
    );
    assert_eq!(least_split_cost(&[(1 << 61) - 1, 1 << 61]), Ok((1 << 62) - 1));
}
