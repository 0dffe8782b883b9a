//! Which cases an input specification gives.

use std::collections::HashSet;

use super::{generate_inputs, parse_numbers};
use crate::input_spec::InputSpec;
use crate::input_spec::validate::validate_input;

#[test]
fn corner_cases_combine_min_and_max_for_every_seed() {
    for seed in 0..5 {
        let cases = generate_inputs("n:1..300 k:1..n / a[n]:0..2e6", seed);
        let cases: HashSet<_> =
            cases.iter().map(|text| parse_numbers(text)).collect();
        for n in [2, 300] {
            let apart = [vec![n, 1], [0, 2_000_000].repeat(n as usize / 2)];
            assert!(cases.contains(&apart.concat()));
        }
        for (n, k) in [(1, 1), (300, 1), (300, 300)] {
            for a in [0, 2_000_000] {
                assert!(
                    cases.contains(&[vec![n, k], vec![a; n as usize]].concat())
                );
            }
        }
        let many = generate_inputs(
            "a:0..9 b:0..9 c:0..9 d:0..9 e:0..9 f:0..9 g:0..9 h:0..9",
            seed,
        );
        let many: Vec<_> =
            many.iter().map(|text| parse_numbers(text)).collect();
        for (i, j) in (0..8).flat_map(|j| (0..j).map(move |i| (i, j))) {
            for ends in [[0, 0], [0, 9], [9, 0], [9, 9]] {
                assert!(many.iter().any(|v| [v[i], v[j]] == ends));
            }
        }
    }
}

#[test]
fn practice_page_specs_generate_valid_inputs() {
    let page = include_str!("../../../../../book/src/practice.md");
    let table = page.split("| Write | For |").nth(1).unwrap().lines().skip(2);
    let specs: Vec<_> = table
        .map_while(|row| row.split('`').nth(1))
        .map(|text| text.replace("\\|", "|"))
        .collect();
    assert!(specs.len() > 10);
    for text in &specs {
        let spec = InputSpec::parse(text).unwrap();
        generate_inputs(text, 0)
            .iter()
            .for_each(|case| validate_input(&spec, case));
    }
}

#[test]
fn empty_list_generates_blank_line() {
    let cases =
        generate_inputs("n:0..1 / a[n]:5 / s[n]:{x} / n times (7 7) 9", 0);
    let cases: HashSet<_> = cases.iter().map(String::as_str).collect();
    assert_eq!(cases, ["0\n\n\n9\n", "1\n5\nx\n7 7\n9\n"].into());
}

#[test]
fn graph_edges_are_shuffled() {
    for spec in ["n:9..9 8 / tree(n)", "n:9..9 m:8..8 / dag(n, m)"] {
        let leads_back = |text: &&String| {
            parse_numbers(text).chunks(2).skip(1).any(|edge| edge[0] > edge[1])
        };
        let all = generate_inputs(spec, 0);
        assert!(all.iter().filter(leads_back).count() > all.len() / 2);
    }
    let cycle = (1..=30).map(|v| format!("{v} {}\n", v % 30 + 1));
    let cycle = format!("30 30\n{}", String::from_iter(cycle));
    assert!(
        generate_inputs("n:1..30 m:0..30 / graph(n, m)", 0).contains(&cycle)
    );
}

#[test]
fn dag_usually_has_node_1_as_source() {
    let all = generate_inputs("n:30..30 m:99..99 / dag(n, m)", 0);
    let is_source = |text: &&String| !text.contains(" 1\n");
    assert!(all.iter().filter(is_source).count() > all.len() / 2);
}

#[test]
fn largest_trees_include_path_and_star() {
    let most_edges_at_a_node = |text: &String| {
        let ends = &parse_numbers(text)[1..];
        (1..=99).map(|v| ends.iter().filter(|&&u| u == v).count()).max()
    };
    let trees = generate_inputs("n:1..99 / tree(n)", 0);
    let largest = trees.iter().filter(|text| text.starts_with("99\n"));
    let degrees: Vec<_> = largest.flat_map(most_edges_at_a_node).collect();
    assert!(degrees.contains(&2) && degrees.contains(&98));
}
