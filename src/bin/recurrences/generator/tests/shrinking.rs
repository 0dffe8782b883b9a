//! The shrinker, on failures whose least case is known.

use std::cell::Cell;
use std::collections::HashSet;

use super::{INPUT_SPECS, generate_inputs, parse_numbers};
use crate::generator::case::GeneratedCase;
use crate::generator::shrink::{ShrinkAttemptResult, shrink_failing_case};
use crate::generator::{case_config, case_sequence};
use crate::input_spec::InputSpec;
use crate::input_spec::validate::validate_input;

/// What the first case that `fails` shrinks to.
fn shrink_first_failure(
    spec: &str,
    seed: u64,
    fails: impl Fn(&str) -> bool,
) -> String {
    let specs = [InputSpec::parse(spec).unwrap()];
    let plan = case_sequence::list_configs_by_size(&specs, seed).into_iter();
    // Tiny cases would leave the shrinker nothing to do.
    let large =
        plan.filter(|(_, config)| config.size >= 20 && config.magnitude > 99);
    let mut all = large
        .map(|(spec, config)| GeneratedCase::generate(spec, &config).unwrap());
    let case = all.find(|case| fails(&case.text)).unwrap();
    let mut best = case.text.clone();
    let attempt = |text: &str| {
        validate_input(&specs[0], text);
        if !fails(text) {
            return Ok(ShrinkAttemptResult::Passes);
        }
        best = text.into();
        Ok(ShrinkAttemptResult::Fails)
    };
    shrink_failing_case(&specs[0], case, attempt).unwrap();
    best
}

#[test]
fn shrink_keeps_every_input_valid() {
    for (text, seed) in
        INPUT_SPECS.iter().flat_map(|t| (0..4).map(move |s| (t, s)))
    {
        let spec = InputSpec::parse(text).unwrap();
        generate_inputs(text, seed)
            .iter()
            .for_each(|case| validate_input(&spec, case));
        shrink_first_failure(text, seed, |case| {
            case_sequence::hash_text(case) % 3 == 0
        });
    }
}

#[test]
fn shrink_finds_minimal_failing_input() {
    type Fails = fn(&[i64]) -> bool;
    let predicates: [(&str, Fails, &str); 6] = [
        (INPUT_SPECS[0], |v| v[2..].iter().any(|&a| a < -777), "1 1\n-778\n"),
        (INPUT_SPECS[0], |v| v[1] > 2 && v[0] > v[1], "4 3\n0 0 0 0\n"),
        (
            INPUT_SPECS[0],
            |v| v[2..].windows(2).any(|w| w[0] > w[1].max(0)),
            "2 1\n1 0\n",
        ),
        (
            INPUT_SPECS[5],
            |v| v.iter().any(|&x| x > 1 << 40),
            "1\n1\n1099511627777\n",
        ),
        (
            "n:1..50 / a[n]:1..1e9 / b[n]:1..1e9",
            |v| {
                (1..=v[0] as usize)
                    .any(|i| v[i] > 5 && v[i + v[0] as usize] > 6)
            },
            "1\n6\n7\n",
        ),
        ("n:1..50 / tree(n, w:1..99)", |v| v.iter().any(|&w| w > 60), "2\n"),
    ];
    for (spec, fails, min) in predicates {
        for seed in 0..5 {
            let found = shrink_first_failure(spec, seed, |text| {
                fails(&parse_numbers(text))
            });
            assert!(found.starts_with(min), "{found} for {spec}");
        }
    }
}

#[test]
fn shrink_long_list_has_bounded_runs_and_can_be_stopped() {
    let runs = Cell::new(0);
    let found = shrink_first_failure("a[40]:-1e18..1e18", 0, |text| {
        runs.set(runs.get() + 1);
        HashSet::<_>::from_iter(parse_numbers(text)).len() == 40
    });
    assert!(parse_numbers(&found).iter().all(|a| a.abs() <= 40), "{found}");
    assert!(runs.take() < 1000);

    let spec = InputSpec::parse(INPUT_SPECS[0]).unwrap();
    let case = GeneratedCase::generate(
        &spec,
        &case_config::get_largest_random_config(&spec),
    )
    .unwrap();
    let stop = |_: &str| {
        runs.set(runs.get() + 1);
        Ok(ShrinkAttemptResult::Stop)
    };
    shrink_failing_case(&spec, case, stop).unwrap();
    assert_eq!(runs.get(), 1);
}

#[test]
fn shrink_minimizes_each_input_spec_item_kind() {
    type Fails = fn(&str) -> bool;
    let cases: [(&str, Fails, &str); 7] = [
        (
            "n:1..50 / p[n]:permutation",
            |t| !parse_numbers(t)[1..].is_sorted(),
            "2\n2 1\n",
        ),
        (
            "n:1..50 / p[n-1]:1..i",
            |t| parse_numbers(t)[1..].contains(&2),
            "3\n1 2\n",
        ),
        (
            "q:1..50 / q times (1 x:0..999 | \"pop\")",
            |t| t.contains("pop"),
            "1\npop\n",
        ),
        ("s[2..50]:{()} balanced", |t| t.contains("(("), "(())\n"),
        ("x:0.00..9.99", |t| t > "2.5", "2.50\n"),
        ("n:1..50 / tree(n) from 0", |t| t.lines().count() > 1, "2\n"),
        (
            "n:1..30 m:n-1..n*(n-1)/2 / graph(n, m) simple connected",
            |t| parse_numbers(t)[1] >= parse_numbers(t)[0],
            "3 3\n",
        ),
    ];
    for (spec, fails, expected) in cases {
        for seed in 0..3 {
            let actual = shrink_first_failure(spec, seed, fails);
            assert!(actual.starts_with(expected), "{actual} for {spec}");
        }
    }
}
