//! Plausible programs for the Hanoi problems.

use recurrences::BigUint;
use recurrences::hanoi::{self, Move, Towers};

pub fn count_hanoi_moves(id: &str, bug: &str, v: &[i64]) {
    let count = |n: u64, p: u64| -> BigUint {
        let right = hanoi::fewest_moves(n, p).unwrap();
        match bug {
            "wrap-64" => right % (BigUint::from(1u8) << 64),
            "wrap-128" => right % (BigUint::from(1u8) << 128),
            "all-but-two" if n < 60 => {
                (0..n / 2).fold(n % 2, |f, _| 2 * f + 3).into()
            }
            "overflow" if p == 4 => {
                let (mut f, mut g) = (vec![0u64], vec![0u64]);
                for n in 1..=n as usize {
                    g.push(g[n - 1].wrapping_mul(2).wrapping_add(1));
                    f.push(
                        (0..n)
                            .map(|k| {
                                f[k].wrapping_mul(2).wrapping_add(g[n - k])
                            })
                            .min()
                            .unwrap(),
                    );
                }
                f[n as usize].into()
            }
            "lost-carry" => {
                // Two limbs of 40 digits, with no carry out of the lower.
                let limb = BigUint::from(10u8).pow(40);
                let runs = hanoi::runs(n, p).unwrap().enumerate();
                let terms: Vec<_> =
                    runs.map(|(t, run)| BigUint::from(run.used) << t).collect();
                terms.iter().map(|x| x / &limb * &limb).sum::<BigUint>()
                    + right % &limb
            }
            _ => right,
        }
    };
    if id == "uva-10254" {
        return v.iter().for_each(|&n| println!("{}", count(n as u64, 4)));
    }
    for (case, pair) in (1..).zip(v.chunks(2)) {
        if id == "uva-10444" {
            if pair[0] == 0 && (pair[1] == 0 || bug == "zero-ends") {
                return;
            }
            print!("Case {case}: ");
        }
        println!("{}", count(pair[0] as u64, pair[1] as u64));
    }
}

pub fn print_hanoi_moves(bug: &str, v: &[i64]) {
    let (n, p) = (v[0] as u64, v.get(1).map_or(3, |&p| p as u64));
    let mut steps: Vec<Move> = hanoi::moves(n, p).unwrap().collect();
    let mut towers = Towers::new(n, p).unwrap();
    let relabel = |peg: u64| match bug {
        "wrong-goal" if peg > 1 => 5 - peg,
        "other-spares" if peg > 1 && peg < p => p + 1 - peg,
        _ => peg,
    };
    if bug == "illegal" && n > 1 {
        steps[1].to = steps[0].to;
    }
    println!("{}", steps.len());
    for step in steps {
        let (disc, from, to) =
            (step.disc, relabel(step.from), relabel(step.to));
        match towers.top(to).filter(|_| bug != "no-atop") {
            _ if v.len() == 1 => println!("{from} {to}"),
            Some(top) => println!("move {disc} from {from} to {to} atop {top}"),
            None => println!("move {disc} from {from} to {to}"),
        }
        let _ = towers.play(Move { disc, from, to });
    }
}
