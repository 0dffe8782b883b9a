//! Plausible programs for the coin problems.

use recurrences::coins::{self, Game};

use crate::rare_bugs::{self, to_usizes};

pub fn solve_bachet(line: &str) {
    let v: Vec<usize> = line.split_whitespace().flat_map(str::parse).collect();
    let wins =
        v.len() > 2 && Game::new(&v[2..]).unwrap().wins(&v[0].into()).unwrap();
    println!("{} wins", if wins { "Stan" } else { "Ollie" });
}

pub fn solve_subtraction_game(bug: &str, v: &[i64]) {
    let v = to_usizes(v);
    match bug {
        "zero-wins" => {
            v.iter().for_each(|&n| println!("{}", n == 0 || n % 3 > 0))
        }
        "complement" => {
            let wins = v[1] % (v[2] + v[v.len() - 1]) > 0;
            println!("{}", if wins { "First" } else { "Second" });
        }
        "assume-sorted" => {
            let mut w = vec![false];
            for n in 1..=v[0] {
                let mut legal = v[2..].iter().take_while(|&&t| t <= n);
                w.push(legal.any(|t| !w[n - t]));
            }
            w[1..]
                .iter()
                .for_each(|&w| print!("{}", if w { 'W' } else { 'L' }));
        }
        "add-values" => {
            let mut rest = &v[1..];
            while let [n, tail @ ..] = rest {
                let lost = tail[..*n].iter().sum::<usize>() % 4 == 0;
                println!("{}", if lost { "second" } else { "first" });
                rest = &tail[*n..];
            }
        }
        _ => {
            let w = rare_bugs::compute_win_table(&v[2..], 3000);
            let settled = if bug == "early-period" { 0..1 } else { 1000..2000 };
            let repeats =
                |&p: &usize| settled.clone().all(|n| w[n] == w[n + p]);
            let p = (1..).find(repeats).unwrap();
            let n = match bug {
                _ if v[0] < 2000 => v[0],
                "no-preperiod" => v[0] % p,
                _ => 1000 + (v[0] - 1000) % p,
            };
            let take = match bug {
                "nearest-loss" => (1..=n).find(|t| w[n] && !w[n - t]),
                _ => v[2..].iter().copied().find(|&t| t <= n && !w[n - t]),
            };
            println!("{}", take.map_or("lose".into(), |t| format!("win {t}")));
        }
    }
}

pub fn solve_removal_game(id: &str, bug: &str, a: &[i64]) {
    fn compute_greedy_score_difference(a: &[i64]) -> i64 {
        match a {
            [first, .., last] if first < last => {
                last - compute_greedy_score_difference(&a[..a.len() - 1])
            }
            [first, rest @ ..] => first - compute_greedy_score_difference(rest),
            [] => 0,
        }
    }
    fn compute_memoized_score_difference(
        a: &[i64],
        i: usize,
        j: usize,
        memo: &mut [Vec<i64>],
    ) -> i64 {
        if i < j && memo[i][j] == 0 {
            let left =
                a[i] - compute_memoized_score_difference(a, i + 1, j, memo);
            memo[i][j] = left.max(
                a[j - 1] - compute_memoized_score_difference(a, i, j - 1, memo),
            );
        }
        memo[i][j]
    }
    /// The mover's total, from a move and its answer.
    fn compute_current_player_score(
        a: &[i64],
        i: usize,
        j: usize,
        memo: &mut [Vec<i64>],
    ) -> i64 {
        if j - i < 2 {
            return a[i..j].iter().sum();
        }
        if memo[i][j] == -1 {
            let inner = compute_current_player_score(a, i + 1, j - 1, memo);
            let left = a[i]
                + inner.min(compute_current_player_score(a, i + 2, j, memo));
            let right = a[j - 1]
                + inner.min(compute_current_player_score(a, i, j - 2, memo));
            memo[i][j] = left.max(right);
        }
        memo[i][j]
    }
    let n = a.len();
    let margin = match bug {
        "greedy" => compute_greedy_score_difference(a),
        "parity" if n % 2 == 1 => a.iter().fold(0i64, |m, x| x - m).abs(),
        "zero-memo" => compute_memoized_score_difference(
            a,
            0,
            n,
            &mut vec![vec![0; n + 1]; n + 1],
        ),
        "minus-memo" => {
            let first = compute_current_player_score(
                a,
                0,
                n,
                &mut vec![vec![-1; n + 1]; n + 1],
            );
            2 * first - a.iter().sum::<i64>()
        }
        _ => coins::either_end(a).unwrap().margin() as i64,
    };
    let first = (a.iter().sum::<i64>() + margin) / 2;
    println!("{}", if id == "cses-1097" { first } else { margin });
}
