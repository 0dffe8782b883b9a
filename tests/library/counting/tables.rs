use fastrand::Rng;
use recurrences::counting::Method::*;
use recurrences::counting::{self, BigInt, PRIME};
use recurrences::limits;

use super::{MAX_MODULUS, MODULI, assert_count_eq};
use crate::enumerate_lists;
use crate::{get_exceeded_limit, get_invalid_argument};

#[test]
fn coin_change_matches_brute_force() {
    for values in enumerate_lists(&[1, 2, 3, 7], 3) {
        let kinds: Vec<usize> = (0..values.len()).collect();
        let payments = if kinds.is_empty() {
            vec![vec![]]
        } else {
            enumerate_lists(&kinds, 6)
        };
        for total in 0..=6 {
            let sum_values =
                |list: &[usize]| list.iter().map(|&k| values[k]).sum::<usize>();
            let paid =
                || payments.iter().filter(|list| sum_values(list) == total);
            let sorted = paid().filter(|list| list.is_sorted());
            let increasing =
                paid().filter(|list| list.is_sorted_by(|a, b| a < b));
            let (all, total) = (paid().count(), total as u64);
            let methods = [Table, Slices, Halving];
            assert_count_eq(&counting::orders(&values, total), &methods, all);
            assert_count_eq(
                &counting::handfuls(&values, total),
                &methods,
                sorted.count(),
            );
            assert_count_eq(
                &counting::subsets(&values, total),
                &methods[..2],
                increasing.count(),
            );
        }
    }
}

#[test]
fn coin_change_methods_agree_above_modulus() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40 {
        let values: Vec<usize> =
            (0..rng.usize(..60)).map(|_| rng.usize(1..50)).collect();
        let total = rng.u64(..700);
        let functions =
            [counting::orders, counting::handfuls, counting::subsets];
        for count in functions.map(|function| function(&values, total)) {
            assert_count_eq(&count, &[Table, Slices], count.exact().unwrap());
        }
        let handfuls = counting::handfuls(&values, total);
        assert_eq!(handfuls.by(Halving, PRIME), handfuls.by(Table, PRIME));
        let orders = counting::orders(&values, total);
        assert_eq!(
            orders.by(Halving, MAX_MODULUS),
            orders.by(Table, MAX_MODULUS)
        );
    }
    // The partitions of 200, which MacMahon worked out by hand.
    let sizes: Vec<usize> = (1..=200).collect();
    assert_count_eq(
        &counting::handfuls(&sizes, 200),
        &[Table],
        3_972_999_029_388u64,
    );
    assert_count_eq(
        &counting::orders(&sizes, 200),
        &[Table],
        BigInt::from(1) << 199,
    );
}

#[test]
fn coin_change_methods_agree_at_block_boundaries() {
    let mut rng = Rng::with_seed(5);
    let edges = [1, 15, 16, 17, 511, 512, 513, 2047, 2048, 2049];
    for _ in 0..30 {
        let mut values = edges.to_vec();
        values.extend((0..rng.usize(..30)).map(|_| rng.usize(1..3000)));
        rng.shuffle(&mut values);
        let (values, total) = (&values[rng.usize(..8)..], rng.u64(..9000));
        for function in
            [counting::orders, counting::handfuls, counting::subsets]
        {
            let count = function(values, total);
            assert_eq!(count.by(Slices, 1 << 30), count.by(Table, 1 << 30));
            assert!(count.by(Slices, (1 << 30) + 1).is_err());
        }
        let count = counting::handfuls(values, total);
        assert_eq!(count.by(Halving, PRIME), count.by(Table, PRIME));
    }
    for v in 2044..2052 {
        assert_count_eq(
            &counting::subsets(&[v, 5], v as u64 + 5),
            &[Slices],
            1,
        );
    }
    let n = 10u64.pow(18);
    assert_eq!(counting::handfuls(&[1, 2], n).exact(), Ok((n / 2 + 1).into()));
}

#[test]
fn grid_path_counts_match_brute_force() {
    let steps = enumerate_lists(&[(0, 1), (1, 0)], 4);
    for (rows, columns) in [(1, 1), (1, 4), (3, 1), (2, 4), (3, 3)] {
        for walls in 0..1usize << (rows * columns) {
            let free = |i: usize, j: usize| {
                i < rows && j < columns && walls >> (i * columns + j) & 1 == 0
            };
            let walk = |route: &&Vec<(usize, usize)>| {
                let step = |(i, j), &(down, across): &(usize, usize)| {
                    free(i + down, j + across).then_some((i + down, j + across))
                };
                let end = route.iter().try_fold((0, 0), step);
                free(0, 0) && end == Some((rows - 1, columns - 1))
            };
            let expected = steps.iter().filter(walk).count();
            let grid: Vec<Vec<bool>> = (0..rows)
                .map(|i| (0..columns).map(|j| free(i, j)).collect())
                .collect();
            assert_count_eq(&counting::routes(&grid), &[Table], expected);

            // Backward, and twice over.
            let squares = (0..2 * rows * columns).rev();
            let squares = squares.map(|k| (k / columns % rows, k % columns));
            let blocked: Vec<_> =
                squares.filter(|&(i, j)| !free(i, j)).collect();
            let around = counting::routes_around(rows, columns, &blocked);
            assert_count_eq(&around, &[Table, Binomials], expected);
        }
    }
}

#[test]
fn path_count_on_empty_grid_equals_binomial() {
    let choose = (1..=60u8).fold(BigInt::from(1), |x, i| x * (90 + i) / i);
    assert_count_eq(
        &counting::routes_around(61, 91, &[]),
        &[Table, Binomials],
        choose,
    );
    let huge = counting::routes_around(100_000, 100_000, &[(49_999, 49_999)]);
    assert_eq!(huge.modulo(PRIME), Ok(123_445_622));
}

#[test]
fn bounded_difference_array_counts_match_brute_force() {
    for max_value in 1..=4 {
        let values: Vec<usize> = (0..=max_value).collect();
        let arrays = enumerate_lists(&values[1..], 4);
        for given in &enumerate_lists(&values, 4)[1..] {
            let fits = |array: &&Vec<usize>| {
                array.len() == given.len()
                    && array.iter().zip(given).all(|(&a, &x)| x == 0 || x == a)
                    && array.windows(2).all(|w| w[0].abs_diff(w[1]) <= 1)
            };
            let expected = arrays.iter().filter(fits).count();
            assert_count_eq(
                &counting::gentle_arrays(given, max_value),
                &[Table, Slices],
                expected,
            );
        }
    }
    let free = BigInt::from(1) << 100;
    assert_count_eq(
        &counting::gentle_arrays(&[0; 100], 2),
        &[Table, Slices],
        free,
    );
    let long = counting::gentle_arrays(&[0; 100], 30);
    assert_count_eq(&long, &[Table, Slices], long.exact().unwrap());
}

/// Places each shape on the first uncovered cell, in every way.
fn count_tilings(
    uncovered: &mut [Vec<bool>],
    shapes: &[(usize, usize)],
) -> u64 {
    let first =
        |(i, row): (usize, &Vec<bool>)| Some((i, row.iter().position(|&b| b)?));
    let Some((i, j)) = uncovered.iter().enumerate().find_map(first) else {
        return 1;
    };
    let mut count = 0;
    for &(high, wide) in shapes {
        let fits = |row: &Vec<bool>| {
            row.get(j..j + wide).is_some_and(|s| !s.contains(&false))
        };
        if uncovered.get(i..i + high).is_some_and(|rows| rows.iter().all(fits))
        {
            uncovered[i..i + high]
                .iter_mut()
                .for_each(|row| row[j..j + wide].fill(false));
            count += count_tilings(uncovered, shapes);
            uncovered[i..i + high]
                .iter_mut()
                .for_each(|row| row[j..j + wide].fill(true));
        }
    }
    count
}

#[test]
fn tower_tiling_counts_match_brute_force() {
    let shapes: Vec<_> =
        (1..=7).flat_map(|high| [(high, 1), (high, 2)]).collect();
    for height in 0..=7 {
        let expected = count_tilings(&mut vec![vec![true; 2]; height], &shapes);
        assert_count_eq(
            &counting::towers(height as u64),
            &[Table, Weights, Halving],
            expected,
        );
    }
    let tall = counting::towers(300);
    assert_count_eq(&tall, &[Table, Weights, Halving], tall.exact().unwrap());
}

#[test]
fn tilings_match_brute_force() {
    for (rows, columns) in (0..=5).flat_map(|h| (0..=7).map(move |n| (h, n))) {
        let expected = count_tilings(
            &mut vec![vec![true; columns]; rows],
            &[(1, 2), (2, 1)],
        );
        let count = counting::tilings(rows as u64, columns as u64);
        assert_count_eq(&count, &[Table, Matrix, Guess], expected);
    }
    assert_count_eq(&counting::tilings(8, 8), &[], 12_988_816);
    assert_count_eq(&counting::tilings(12, 12), &[], 53_060_477_521_960_000u64);
    let far = counting::tilings(10u64.pow(18), 6);
    assert_eq!(far.by(Guess, PRIME).unwrap(), far.by(Matrix, PRIME).unwrap());
    assert_eq!(counting::tilings(1, 10u64.pow(18)).exact(), Ok(1.into()));
}

#[test]
fn graph_walk_counts_match_brute_force() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let states = rng.usize(1..=4);
        let mut pair = || (rng.usize(..states), rng.usize(..states));
        let (ends, edges) = (pair(), [(); 6].map(|()| pair()));
        let edges = &edges[..rng.usize(..=6)];
        let mut reached = vec![ends.0];
        for length in 0..=5 {
            let expected = reached.iter().filter(|&&at| at == ends.1).count();
            let count = counting::walks(states, edges, ends, length);
            assert_count_eq(&count, &[Table, Matrix, Guess], expected);
            let onward = |&at: &usize| edges.iter().filter(move |a| a.0 == at);
            reached = reached.iter().flat_map(onward).map(|a| a.1).collect();
        }
        let long = counting::walks(states, edges, ends, 100);
        assert_count_eq(&long, &[Table, Matrix, Guess], long.exact().unwrap());
    }
}

#[test]
fn unsupported_modulus_is_rejected() {
    let is_invalid = |actual| get_invalid_argument(actual).is_some();
    let (board, grid) =
        (counting::tilings(4, 9), counting::routes_around(4, 5, &[]));
    assert!(is_invalid(board.modulo(0)) && is_invalid(board.modulo(1)));
    assert_eq!(
        get_exceeded_limit(board.modulo(MAX_MODULUS + 1)),
        Some(limits::MODULUS)
    );
    assert!(is_invalid(board.by(Guess, 12)) && is_invalid(board.by(Slices, 7)));
    assert!(
        is_invalid(grid.by(Binomials, 7)) && is_invalid(grid.by(Binomials, 12))
    );
    assert_eq!(grid.by(Binomials, 11), Ok(35 % 11));
    assert!(is_invalid(counting::tilings(12, u64::MAX).modulo(1_000_000_000)));
    assert!(is_invalid(counting::divide(1, 14, 7)));
    assert_eq!(counting::divide(u64::MAX, u64::MAX, PRIME), Ok(1));

    // The last four pass Miller and Rabin's test for some small bases.
    let odd = [2047, 1_373_653, 25_326_001, 3_215_031_751];
    for n in (0..4000).chain(MODULI).chain(odd) {
        let prime = n > 1 && (2..=n.isqrt()).all(|k| n % k > 0);
        let quotient = counting::divide(u64::MAX, 4001, n);
        assert_eq!(quotient.is_ok(), prime, "{n}");
        assert!(!prime || quotient.unwrap() * 4001 % n == u64::MAX % n);
    }
}

#[test]
fn invalid_arguments_and_excessive_work_are_rejected() {
    let ragged = [vec![true], vec![]];
    for count in [
        counting::orders(&[1, 0], 3),
        counting::routes(&[]),
        counting::routes(&ragged),
        counting::routes_around(0, 3, &[]),
        counting::routes_around(2, 3, &[(2, 0)]),
        counting::gentle_arrays(&[], 3),
        counting::gentle_arrays(&[0], 0),
        counting::gentle_arrays(&[4], 3),
        counting::walks(2, &[(0, 2)], (0, 1), 1),
        counting::walks(0, &[], (0, 0), 1),
        counting::term(&[1, 1], &[1], 5),
    ] {
        assert!(get_invalid_argument(count.modulo(PRIME)).is_some());
        assert!(get_invalid_argument(count.exact()).is_some());
    }
    let ones = vec![1; 1_300_000];
    for count in [
        counting::orders(&[1, 1 << 30], u64::MAX),
        counting::handfuls(&[usize::MAX], u64::MAX),
        counting::subsets(&[1; 1000], 40_000_000),
        counting::routes_around(usize::MAX, usize::MAX, &[]),
        counting::gentle_arrays(&[0], usize::MAX),
        counting::walks(usize::MAX, &[], (0, 0), 1),
        counting::tilings(17, 17),
        counting::term(&ones, &ones, u64::MAX),
    ] {
        assert!(get_exceeded_limit(count.modulo(PRIME)).is_some());
        assert!(get_exceeded_limit(count.exact()).is_some());
    }
}
