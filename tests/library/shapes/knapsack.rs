use recurrences::limits;
use recurrences::shapes::{
    fewest_coins, fewest_coins_by_table, most_worth, subset_sums,
};

use super::subsequence::list_subsequences;
use crate::{enumerate_lists, get_exceeded_limit, get_invalid_argument};

/// Tries every number of copies of each coin.
fn find_min_coin_count_brute_force(
    coins: &[usize],
    amount: usize,
) -> Option<usize> {
    let Some((&coin, others)) = coins.split_first() else {
        return (amount == 0).then_some(0);
    };
    let with = |k| {
        Some(k + find_min_coin_count_brute_force(others, amount - k * coin)?)
    };
    (0..=amount / coin).filter_map(with).min()
}

fn solve_knapsack_brute_force(items: &[(u64, u64)], budget: u64) -> u64 {
    let totals = list_subsequences(items).into_iter().map(|basket| {
        basket.iter().fold((0, 0), |sum, item| (sum.0 + item.0, sum.1 + item.1))
    });
    totals.filter(|sum| sum.0 <= budget).map(|sum| sum.1).max().unwrap()
}

#[test]
fn fewest_coins_matches_brute_force() {
    for coins in list_subsequences(&[9, 1, 7, 3, 4, 12, 6]) {
        for amount in 0..=30 {
            let expected = Ok(find_min_coin_count_brute_force(&coins, amount));
            assert_eq!(fewest_coins(&coins, amount), expected);
            assert_eq!(fewest_coins_by_table(&coins, amount), expected);
        }
    }
}

#[test]
fn fewest_coins_bfs_matches_table() {
    let mut rng = fastrand::Rng::with_seed(1634);
    for _ in 0..400 {
        let (size, x) = (2 << rng.u32(..9), rng.usize(..3000));
        let coins: Vec<_> =
            (0..rng.u32(..15)).map(|_| rng.usize(1..=size)).collect();
        assert_eq!(fewest_coins(&coins, x), fewest_coins_by_table(&coins, x));
    }
}

#[test]
fn knapsack_matches_brute_force() {
    let kinds = [(0, 1), (1, 0), (1, 2), (2, 3), (3, 5)];
    // The scales reach the blocks, the plain row and the row by worth.
    for (weight_scale, value_scale) in [(1, 1), (1, 1 << 40), (1 << 40, 1)] {
        for items in enumerate_lists(
            &kinds.map(|(p, w)| (p * weight_scale, w * value_scale)),
            4,
        ) {
            for budget in (0..=7).map(|x| x * weight_scale) {
                let expected = solve_knapsack_brute_force(&items, budget);
                assert_eq!(most_worth(&items, budget), Ok(expected));
            }
        }
    }
    let mut rng = fastrand::Rng::with_seed(1158);
    for _ in 0..300 {
        let (weight_scale, value_scale) =
            (1 << rng.u32(..12), 1 << rng.u32(..34));
        let items: Vec<_> = (0..8)
            .map(|_| (rng.u64(..=weight_scale), rng.u64(..=value_scale)))
            .collect();
        let budget = rng.u64(..=4 * weight_scale);
        assert_eq!(
            most_worth(&items, budget),
            Ok(solve_knapsack_brute_force(&items, budget))
        );
    }
}

#[test]
fn subset_sums_match_brute_force() {
    for coins in enumerate_lists(&[1, 2, 63, 64, 65, 128, 191], 4) {
        let mut sums: Vec<usize> =
            list_subsequences(&coins).iter().map(|s| s.iter().sum()).collect();
        sums.sort_unstable();
        sums.dedup();
        assert_eq!(subset_sums(&coins), Ok(sums));
    }
}

#[test]
fn knapsack_edge_cases_are_correct() {
    assert_eq!(fewest_coins(&[1, 3, 4], 6), Ok(Some(2)), "the largest first");
    assert_eq!(fewest_coins(&[2], 3), Ok(None), "infinity plus one");
    assert_eq!(most_worth(&[(1, 1)], 2), Ok(1), "a book bought twice");
    assert_eq!(most_worth(&[(1, 5), (2, 1)], 2), Ok(5), "a book bought twice");
    assert_eq!(most_worth(&[(1, 2), (2, 3)], 2), Ok(3), "worth per price");
}

#[test]
fn unusable_items_do_not_count_toward_limits() {
    assert_eq!(fewest_coins(&[usize::MAX, 2], 4), Ok(Some(2)));
    assert_eq!(fewest_coins(&[5; 200_000], 100_000), Ok(Some(20_000)));
    assert_eq!(most_worth(&[(u64::MAX, u64::MAX), (1, 7)], 9), Ok(7));
    assert_eq!(most_worth(&[(1 << 50, 1 << 50)], u64::MAX), Ok(1 << 50));
    // The worths are too many to tabulate, but the prices are not.
    let items = [(2_000_000, 11_000_000), (2_000_000, 12_000_000)];
    assert_eq!(most_worth(&items, 3_000_000), Ok(12_000_000));
}

#[test]
fn knapsack_rejects_invalid_and_oversized_input() {
    let zero = "coins[0] = 0".to_string();
    assert_eq!(get_invalid_argument(fewest_coins(&[0], 1)), Some(zero.clone()));
    assert_eq!(get_invalid_argument(subset_sums(&[0])), Some(zero.clone()));
    let [amount_limit, work_limit] = [limits::BUDGET, limits::TABLE_STEPS];
    assert_eq!(
        get_exceeded_limit(fewest_coins(&[1], usize::MAX)),
        Some(amount_limit)
    );
    assert_eq!(
        get_exceeded_limit(fewest_coins(&Vec::from_iter(1..=1001), 10_000_000)),
        Some(work_limit)
    );
    assert_eq!(
        get_exceeded_limit(most_worth(&[(1 << 30, 1 << 30); 2], 1 << 30)),
        Some(amount_limit)
    );
    assert_eq!(
        get_exceeded_limit(most_worth(&[(1000, 100); 20_000], 1_000_000)),
        Some(work_limit)
    );
    let total_limit = limits::GRAND_TOTAL;
    assert_eq!(
        get_exceeded_limit(most_worth(&[(1, u64::MAX); 2], 1)),
        Some(total_limit)
    );
    assert_eq!(
        get_exceeded_limit(subset_sums(&[usize::MAX; 2])),
        Some(amount_limit)
    );
    let work_limit = limits::BITSET_STEPS;
    assert_eq!(
        get_exceeded_limit(subset_sums(&[10; 200_000])),
        Some(work_limit)
    );
}
