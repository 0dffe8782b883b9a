//! Programs that are right on nearly every input, or only just right.

use std::hint::black_box;

use recurrences::coins::Game;
use recurrences::elevator::{self, Rates};

/// Runs the program of this name, and says whether there is one.
pub fn run(name: &str, v: &[i64]) -> bool {
    match name {
        "small-infinity" => {
            let riders: Vec<_> = v[2..].iter().map(|&a| a as u64).collect();
            let total = elevator::plan(&riders, v[1] as usize).unwrap().cost;
            println!("{}", total.min(10u64.pow(15)));
        }
        "small-penalty" => {
            // The best bound that a price of at most 10^6 an office can give.
            let (xs, k) = (&v[2..], v[1]);
            let bound = |j| get_post_office_cost(xs, j) + 1_000_000 * (j - k);
            println!("{}", bound(k).min(bound(k + 1)));
        }
        "assumes-sorted" => {
            assert!(v[2..].is_sorted());
            println!("{}", get_post_office_cost(&v[2..], v[1]));
        }
        "short-array" | "small-takes" => {
            let (n, takes) = (v[1] as usize, to_usizes(&v[2..]));
            assert!(name != "short-array" || n < 100_000 || takes.len() < 100);
            let slip = name == "small-takes" && takes[0] >= 5;
            let wins = compute_win_table(&takes, n)[n - usize::from(slip)];
            println!("{}", if wins { "First" } else { "Second" });
        }
        "takes-fit" | "no-space" => solve_bachet(name, &to_usizes(v)),
        "short-period" => {
            solve_with_short_period(v[0] as usize, &to_usizes(&v[2..]))
        }
        "slow-on-odd" | "spaced" => {
            let (n, takes) = (v[0] as usize, to_usizes(&v[2..]));
            let odd = takes.iter().all(|take| take % 2 == 1);
            if name == "slow-on-odd" && odd && n * takes.len() > 90_000_000 {
                loop {
                    black_box(());
                }
            }
            let letters =
                if name == "spaced" { ["L ", "W "] } else { ["L", "W"] };
            let wins = compute_win_table(&takes, n).into_iter().skip(1);
            println!(
                "{}",
                String::from_iter(wins.map(|w| letters[w as usize]))
            );
        }
        "hungry" => _ = black_box(vec![1u8; 575 << 20]),
        "deep" => println!("{}", consume_stack_recursively(1_000_000)),
        _ => return false,
    }
    true
}

pub fn to_usizes(v: &[i64]) -> Vec<usize> {
    v.iter().map(|&x| x as usize).collect()
}

pub fn compute_win_table(takes: &[usize], n: usize) -> Vec<bool> {
    Game::new(takes).unwrap().outcomes(n).unwrap()
}

fn get_post_office_cost(xs: &[i64], k: i64) -> i64 {
    let places: Vec<_> = xs.iter().map(|&x| (x, 1)).collect();
    elevator::plan_at(&places, k as usize, Rates::EQUAL).unwrap().cost as i64
}

fn solve_bachet(name: &str, mut v: &[usize]) {
    while let [n, k, rest @ ..] = v {
        let (takes, space) =
            (&rest[..*k], if name == "no-space" { "" } else { " " });
        assert!(name != "takes-fit" || takes.iter().all(|take| take <= n));
        let winner =
            if compute_win_table(takes, *n)[*n] { "Stan" } else { "Ollie" };
        println!("{winner}{space}wins");
        v = &rest[*k..];
    }
}

/// Looks for a period of up to 300, and takes 1 if it finds none.
fn solve_with_short_period(n: usize, takes: &[usize]) {
    let w = compute_win_table(takes, 3000);
    let repeats = |&p: &usize| (1000..2000).all(|i| w[i] == w[i + p]);
    let period = (1..=300).find(repeats).unwrap_or(1);
    let n = if n < 2000 { n } else { 1000 + (n - 1000) % period };
    let take = takes.iter().find(|&&t| t <= n && !w[n - t]);
    println!("{}", take.map_or("lose".into(), |t| format!("win {t}")));
}

/// Uses at least 100 bytes of stack a level.
fn consume_stack_recursively(depth: usize) -> usize {
    let frame = black_box([1u8; 100]);
    match depth {
        0 => 0,
        _ => {
            consume_stack_recursively(depth - 1) + black_box(&frame)[0] as usize
        }
    }
}
