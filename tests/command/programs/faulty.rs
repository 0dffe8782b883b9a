//! Plausible programs for the checker to judge: `faulty PROBLEM BUG`.

mod games;
mod rare_bugs;
mod roads;
mod towers;

use std::io::{read_to_string, stdin};

use games::{solve_bachet, solve_removal_game, solve_subtraction_game};
use roads::{solve_depots, solve_elevator, solve_post_office};
use towers::{count_hanoi_moves, print_hanoi_moves};

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let text = read_to_string(stdin()).unwrap();
    let v: Vec<i64> =
        text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    match (&args[1][..], &args[2][..]) {
        (_, name) if rare_bugs::run(name, &v) => {}
        ("uva-10404", _) => text.lines().for_each(solve_bachet),
        (id @ ("cses-1097" | "atcoder-dp-l"), bug) => {
            solve_removal_game(id, bug, &v[1..])
        }
        ("cses-2165" | "sgu-202", bug) => print_hanoi_moves(bug, &v),
        (id @ ("uva-10254" | "uva-10444" | "hanoi"), bug) => {
            count_hanoi_moves(id, bug, &v)
        }
        (id @ ("elevator" | "cses-2087"), bug) => solve_elevator(id, bug, &v),
        (id @ ("ioi-2000-post" | "luogu-p6246"), bug) => {
            solve_post_office(id, bug, &v)
        }
        ("uva-662", bug) => solve_depots(bug, &v),
        (_, bug) => solve_subtraction_game(bug, &v),
    }
}
