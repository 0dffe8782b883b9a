//! Each entry point of `shapes` at one size, and at ten times that size.

use fastrand::Rng;
use recurrences::counting::PRIME;
use recurrences::shapes::*;

use crate::{generate_random_list, print_scaling_row, print_table_header};

/// Each node's parent is an earlier node.
fn generate_tree(n: usize) -> Vec<(usize, usize)> {
    let mut rng = Rng::with_seed(16);
    (2..=n).map(|node| (rng.usize(1..node), node)).collect()
}

/// Two numbers from `1..=max`, in order.
fn generate_range(rng: &mut Rng, max: u32) -> (u32, u32) {
    let low = rng.u32(1..=max);
    (low, rng.u32(low..=max))
}

pub fn benchmark_dp_pattern_scaling() {
    print_table_header("Function | n | At n | At 10n");
    let (size, many) = (|n| n, 100_000);
    let coins = |n| generate_random_list(n, |r| r.usize(1..=1000));
    let hundred = coins(100);
    print_scaling_row("fewest_coins", many, size, |&x| {
        fewest_coins(&hundred, x)
    });
    let items =
        generate_random_list(1000, |r| (r.u64(1..=10_000), r.u64(1..=1000)));
    print_scaling_row("most_worth", many, size, |&x| {
        most_worth(&items, x as u64)
    });
    print_scaling_row("subset_sums", 1000, coins, |coins| subset_sums(coins));

    let word = |n| generate_random_list(2 * n, |r| r.u8(b'A'..=b'Z'));
    print_scaling_row("edit_distance", 5000, word, |both| {
        let (from, to) = both.split_at(both.len() / 2);
        edit_distance(from, to)
    });
    let values = |n| generate_random_list(n, |r| r.i64(..));
    let lists = |n| generate_random_list(2 * n, |r| r.i64(0..20));
    print_scaling_row("longest_common", 1000, lists, |both| {
        let (a, b) = both.split_at(both.len() / 2);
        longest_common(a, b)
    });

    print_scaling_row("longest_rising", many, values, |x| longest_rising(x));
    print_scaling_row("count_rising", many, values, |x| count_rising(x, PRIME));
    let weighed = |n| generate_random_list(n, |r| (r.i64(..), r.u64(..1000)));
    print_scaling_row("heaviest_rising", many, weighed, |x| heaviest_rising(x));
    let job = |r: &mut Rng| {
        let (first, last) = generate_range(r, 1 << 30);
        (first, last, r.u64(..1000))
    };
    print_scaling_row(
        "most_pay",
        many,
        |n| generate_random_list(n, job),
        |jobs| most_pay(jobs),
    );

    let entries = |n| generate_random_list(n, |r| r.u64(1..=1 << 30));
    print_scaling_row("least_split_cost", 5000, entries, |x| {
        least_split_cost(x)
    });
    print_scaling_row("fewest_cuts", 200, size, |&n| fewest_cuts(n, n - 1));

    let trees = |n| (n, generate_tree(n));
    print_scaling_row("largest_matching", many, trees, |(n, t)| {
        largest_matching(*n, t)
    });
    print_scaling_row("distance_sums", many, trees, |(n, t)| {
        distance_sums(*n, t)
    });
    print_scaling_row("connected_sets", many, trees, |(n, t)| {
        connected_sets(*n, t, PRIME)
    });
    print_scaling_row("count_routes", many, trees, |(n, t)| {
        count_routes(*n, t, PRIME)
    });

    let weights = |n| generate_random_list(n, |r| r.u32(150..550));
    print_scaling_row("fewest_rides", 2, weights, |w| fewest_rides(w, 1000));
    let able = |n| vec![vec![true; n]; n];
    print_scaling_row("count_assignments", 2, able, |able| {
        count_assignments(able, PRIME)
    });
    print_scaling_row(
        "best_grouping",
        1,
        |n| vec![vec![1; n]; n],
        |x| best_grouping(x),
    );

    let nines = |n| "9".repeat(n);
    print_scaling_row("count_by_digit_sum", 1000, nines, |bound| {
        count_by_digit_sum(bound, 100, PRIME)
    });
    print_scaling_row("count_unlike_neighbours", 10usize.pow(17), size, |&n| {
        count_unlike_neighbours(0, n as u64)
    });

    print_scaling_row("count_shares", many, size, |&n| {
        count_shares(&hundred, n, PRIME)
    });
    let signs = |n| "<>".repeat(n / 2);
    print_scaling_row("count_arrangements", 1000, signs, |x| {
        count_arrangements(x, PRIME)
    });
    let tolls = |n| generate_random_list(n, |r| r.i32(..));
    print_scaling_row("least_toll", many, tolls, |tolls| {
        least_toll(tolls, 1000)
    });
    let requests = |n| {
        generate_random_list(n, |r| {
            let (low, high) = generate_range(r, n as u32);
            (low as usize, high as usize, r.i32(..))
        })
    };
    print_scaling_row("best_stops", many, requests, |x| best_stops(x.len(), x));
    let monsters =
        |n| generate_random_list(n, |r| (r.u32(..1 << 20), r.u32(..1 << 20)));
    print_scaling_row("least_fight_time", many, monsters, |x| {
        least_fight_time(1 << 20, x)
    });
}
