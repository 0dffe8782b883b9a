//! Benchmarks of `coins`, `hanoi` and `elevator`, at sizes n and 10n.

use recurrences::coins::{self, Game};
use recurrences::elevator::{self, Rates};
use recurrences::{BigUint, hanoi};

use crate::buildings::generate_rider_counts;
use crate::{print_scaling_row, print_table_header};

pub fn benchmark_library_scaling() {
    print_table_header("Function | n | At n | At 10n");
    let size = |n| n;
    let game =
        Game::new(&[1, 3, 4, 70, 99, 500, 777]).expect("valid subtraction set");
    let values = |n| {
        generate_rider_counts("random", n, 11)
            .iter()
            .map(|&a| a as i64 - 500)
            .collect::<Vec<_>>()
    };
    let make_long_period_game = |s: usize| {
        Game::new(&[s, 4 * s, 12 * s + 1, 16 * s + 1])
            .expect("valid subtraction set")
    };
    print_scaling_row("coins::by_tree", 4, size, |&n| coins::by_tree(n));
    print_scaling_row("coins::by_memo", 500, size, |&n| coins::by_memo(n));
    print_scaling_row("coins::by_table", 1_000_000, size, |&n| {
        coins::by_table(n)
    });
    print_scaling_row("Game::outcomes, 7 takes", 1_000_000, size, |&n| {
        game.outcomes(n)
    });
    print_scaling_row("Game::grundy, 7 takes", 1_000_000, size, |&n| {
        game.grundy(n)
    });
    print_scaling_row(
        "Game::outcome_period, about 56n³ long",
        5,
        make_long_period_game,
        Game::outcome_period,
    );
    print_scaling_row(
        "Game::grundy_period, the one take n",
        100_000,
        |n| Game::new(&[n]).expect("valid subtraction set"),
        Game::grundy_period,
    );
    print_scaling_row(
        "Game::winning_take, n digits",
        1000,
        |n| BigUint::from(10u8).pow(n as u32 - 1),
        |n| game.winning_take(n),
    );
    let rows = |n| generate_rider_counts("random", n, 13);
    print_scaling_row("coins::nim_move", 1_000_000, rows, |rows| {
        Ok(coins::nim_move(rows))
    });
    print_scaling_row("coins::staircase_move", 1_000_000, rows, |stairs| {
        Ok(coins::staircase_move(stairs))
    });
    print_scaling_row("coins::kayles_values", 1000, size, |&n| {
        coins::kayles_values(n)
    });
    print_scaling_row("coins::one_end", 1_000_000, values, |row| {
        coins::one_end(row)
    });
    print_scaling_row("coins::by_intervals", 1000, values, |row| {
        coins::by_intervals(row)
    });
    print_scaling_row("coins::either_end", 1_000_000, values, |row| {
        coins::either_end(row)
    });

    print_scaling_row("hanoi::by_search", 1, size, |&n| {
        hanoi::by_search(n as u64, 4)
    });
    print_scaling_row("hanoi::by_recurrence", 200, size, |&n| {
        Ok(hanoi::by_recurrence(n))
    });
    print_scaling_row("hanoi::by_recurrence_on, 6 pegs", 200, size, |&n| {
        hanoi::by_recurrence_on(n, 6)
    });
    print_scaling_row("hanoi::table", 10_000, size, |&n| hanoi::table(n));
    print_scaling_row(
        "hanoi::fewest_moves, 4 pegs",
        1_000_000_000,
        size,
        |&n| hanoi::fewest_moves(n as u64, 4),
    );
    print_scaling_row(
        "hanoi::fewest_moves, 5 pegs",
        10usize.pow(17),
        size,
        |&n| hanoi::fewest_moves(n as u64, 5),
    );
    print_scaling_row("hanoi::moves, the first n", 1_000_000, size, |&n| {
        Ok(hanoi::moves(250, 4)?.take(n).last())
    });

    let riders = |m| generate_rider_counts("random", m, 12);
    type Solver = fn(&[u64], usize) -> recurrences::Result<elevator::Plan>;
    let algorithms: [(&str, usize, Solver); 7] = [
        ("table::plan", 300, elevator::table::plan),
        ("knuth::plan", 1000, elevator::knuth::plan),
        ("halving::plan", 10_000, elevator::halving::plan),
        ("smawk::plan", 10_000, elevator::smawk::plan),
        ("penalty::plan", 300, elevator::penalty::plan),
        ("envelope::plan", 100_000, elevator::envelope::plan),
        ("plan", 1_000_000, elevator::plan),
    ];
    for (name, m, solve) in algorithms {
        print_scaling_row(
            &format!("elevator::{name}, K = 30"),
            m,
            riders,
            |riders| solve(riders, 30),
        );
    }
    print_scaling_row("elevator::brute::plan, K = n/2", 2, riders, |riders| {
        elevator::brute::plan(riders, riders.len() / 2)
    });
    print_scaling_row("elevator::plan, K = n/3", 1_000_000, riders, |riders| {
        elevator::plan(riders, riders.len() / 3)
    });
    print_scaling_row("elevator::one_stop", 1_000_000, riders, |riders| {
        elevator::one_stop(riders)
    });
    let make_weighted_points = |m| {
        (0..)
            .zip(riders(m))
            .map(|(i, a)| (i * 7_654_321 % 99_999_989, a))
            .collect::<Vec<_>>()
    };
    print_scaling_row(
        "elevator::plan_at, K = 30",
        1_000_000,
        make_weighted_points,
        |points| elevator::plan_at(points, 30, Rates { up: 3, down: 1 }),
    );
}
