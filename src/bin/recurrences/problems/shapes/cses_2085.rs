use recurrences::shapes::least_fight_time;

use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-2085",
    title: "Monster Game II",
    page: "shapes/li-chao",
    statement: "You meet n monsters in order, and may fight or pass each one, \
        but must fight the last. A fight takes the monster's strength, from s, \
        times your factor. Your factor starts as x, and after a fight it \
        becomes that monster's entry in f. Finish as soon as you can.",
    output_format: "The least total time.",
    input_spec: "n:1..2e5 x:1..1e6 / s[n]:1..1e6 / f[n]:1..1e6",
    extra_input_specs: &[
        "n:4..60 100 / s[n]:1..100 / f[n]:1..100",
        // Each pairing of orders, so that many lines stay undominated.
        "n:1..2e5 1000000 / s[n]:1..1e6 sorted / f[n]:1..1e6 descending",
        "n:1..2e5 1000000 / s[n]:1..1e6 descending / f[n]:1..1e6 sorted",
        "n:1..2e5 1000000 / s[n]:1..1e6 sorted / f[n]:1..1e6 sorted",
        "n:1..2e5 1000000 / s[n]:1..1e6 descending / f[n]:1..1e6 descending",
    ],
    sample: ("3 10\n1 8 6\n4 1 7\n", "34\n"),
    edge_cases: &[
        EdgeCase(
            "4 9\n2 7 1 4\n3 1 5 1\n",
            "a line that was beaten at one x may be the minimum at another",
            "shapes/li-chao",
        ),
        EdgeCase(
            "1 1000000\n1000000\n1\n",
            "a time needs 64 bits",
            "shapes/li-chao",
        ),
    ],
    solve: |input, out| {
        let number = |input: &mut InputReader, what: &str| {
            input
                .read_bounded_count(what, 0, limits::STRENGTH)
                .map(|number| number as u32)
        };
        let n = input.read_bounded_usize(
            "the number of monsters",
            1,
            limits::WINDOW_ROW,
        )?;
        let x = number(input, "the first factor")?;
        let mut monsters = input
            .read_list(n, |input| Ok((number(input, "a strength")?, 0)))?;
        for (_, factor) in &mut monsters {
            *factor = number(input, "a factor")?;
        }
        input.expect_end_of_input()?;
        Ok(writeln!(out, "{}", least_fight_time(x, &monsters)?)?)
    },
    cpp_solution: include_str!("cses_2085.cpp"),
    ..CSES
};
