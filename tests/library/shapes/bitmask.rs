use recurrences::limits;
use recurrences::shapes::*;

use crate::{enumerate_lists, get_exceeded_limit};

/// Every way to split the people 0..n into groups.
fn list_set_partitions(n: usize) -> Vec<Vec<Vec<usize>>> {
    let Some(last) = n.checked_sub(1) else { return vec![vec![]] };
    let mut all = vec![];
    for split in list_set_partitions(last) {
        for g in 0..split.len() {
            all.push(split.clone());
            all.last_mut().unwrap()[g].push(last);
        }
        all.push([split, vec![vec![last]]].concat());
    }
    all
}

#[test]
fn bin_packing_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(18);
    let mut cases: Vec<(Vec<u32>, u32)> = enumerate_lists(&[0, 1, 2, 3, 4], 4)
        .into_iter()
        .map(|w| (w, 4))
        .collect();
    for limit in [7, 12, 2_000_000_000].repeat(40) {
        cases.push(((0..7).map(|_| rng.u32(1..=limit)).collect(), limit));
    }
    let splits: Vec<_> = (0..=7).map(list_set_partitions).collect();
    for (w, limit) in cases {
        let fits = |ride: &Vec<usize>| {
            ride.iter().map(|&i| u64::from(w[i])).sum::<u64>() <= limit.into()
        };
        let legal = splits[w.len()].iter().filter(|s| s.iter().all(fits));
        let min_count = legal.map(|split| split.len() as u32).min();
        assert_eq!(fewest_rides(&w, limit).ok(), min_count, "{w:?}");
        assert_eq!(fewest_rides_by_pairs(&w, limit).ok(), min_count, "{w:?}");
    }
}

#[test]
fn bin_packing_beats_first_fit_decreasing() {
    assert_eq!(fewest_rides(&[2, 2, 2, 2, 3, 3], 7), Ok(2));
}

#[test]
fn assignment_count_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(19);
    for n in 0..=5 {
        let mut plans = enumerate_lists(&(0..n).collect::<Vec<_>>(), n);
        plans.retain(|plan| (0..n).all(|job| plan.contains(&job)));
        for _ in 0..100 {
            let row = |_| (0..n).map(|_| rng.u8(..4) > 0).collect();
            let allowed: Vec<Vec<bool>> = (0..n).map(row).collect();
            let legal =
                |plan: &&Vec<usize>| (0..n).all(|i| allowed[i][plan[i]]);
            let count = plans.iter().filter(legal).count() as u64;
            assert_eq!(count_assignments(&allowed, 13), Ok(count % 13));
        }
    }
}

#[test]
fn set_partition_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(20);
    for n in 0..=6 {
        let splits = list_set_partitions(n);
        for max in [3, i32::MAX].repeat(20) {
            let mut a = vec![vec![0; n]; n];
            for (i, j) in (0..n).flat_map(|i| (0..=i).map(move |j| (i, j))) {
                a[i][j] = rng.i32(-max..=max);
                a[j][i] = a[i][j];
            }
            let score = |group: &Vec<usize>| -> i64 {
                let pairs = group
                    .iter()
                    .flat_map(|i| group.iter().map(move |j| (i, j)));
                pairs
                    .filter(|(i, j)| i < j)
                    .map(|(&i, &j)| i64::from(a[i][j]))
                    .sum()
            };
            let best = splits.iter().map(|s| s.iter().map(score).sum()).max();
            assert_eq!(best_grouping(&a).ok(), best, "{a:?}");
        }
    }
}

#[test]
fn bitmask_dp_rejects_invalid_input() {
    assert!(fewest_rides(&[3], 2).is_err());
    assert!(fewest_rides_by_pairs(&[3], 2).is_err());
    assert_eq!(
        get_exceeded_limit(fewest_rides(&[1; 26], 2)),
        Some(limits::PEOPLE)
    );
    assert_eq!(
        get_exceeded_limit(fewest_rides(&[1], u32::MAX)),
        Some(limits::LOAD)
    );
    assert!(count_assignments(&[vec![]], 7).is_err());
    assert!(count_assignments(&[], 0).is_err());
    assert!(count_assignments(&vec![vec![true; 64]; 64], 7).is_err());
    assert!(best_grouping(&[vec![0, 1], vec![2, 0]]).is_err());
    assert!(best_grouping(&[vec![0, 1], vec![1]]).is_err());
    assert!(best_grouping(&vec![vec![0; 21]; 21]).is_err());
}
