//! The generator and the shrinker, against an independent validator.

mod generating;
mod parsing;
mod problems;
mod real_formats;
mod shrinking;

use super::case::GeneratedCase;
use super::case_sequence;
use crate::input_spec::InputSpec;

/// Between them these use every construct.
const INPUT_SPECS: [&str; 19] = [
    "n:1..60 k:1..n / a[n]:-1e9..1e9",
    "n : 1 .. 9/a[2*n]: 1..99 distinct/b[n - 1]:-n..n sorted",
    "n:1..20 / a[n]:3..10^2 sorted distinct with 3 b[ 2]:1..9 sorted k:0..1",
    "s[1..50]:{a-z} / t[1..5]:{01}",
    "h:1..9 w:1..9 / h times (row[w]:{.#})",
    "t:1..50 / t times (n:1..90 sum 100 / x[n]:0..1e18)",
    "1..9 times (l:1..9 r:l..max(l, 5)) 0 0",
    "n:1..40 / tree(n, w:1..9) / c[n]:0..1",
    "n:1..9 m:0..n*(n-1)/2 / graph(n, m)",
    "n:2..9 m:0..20 / dag(n,m)",
    "n:1..30 / a[n]:1..99 descending / b[n]:0..40 distinct descending with 0",
    "n:1..30 / a[n]:permutation / p[n-1]:1..i",
    "n:1..9 / n times (row[i]:0..99 k:0..i)",
    "n:1..9 q:1..30 / q times (1 i:1..n x:0..9 | 2 l:1..n r:l..n | \"pop\")",
    "n:1..20 / n times (op:{add,del} c:{a-z}) t[n]:{L, R}",
    "n:1..20 m:n-1..n*(n-1)/2 / graph(n, m, w:0.1..9.9) simple connected",
    "n:2..20 m:n-1..n*(n-1)/2 / dag(n, m) connected simple / tree(n) from 0",
    "n:1..30 / s[n+n]:{()[]} balanced / t[1..40]:{()} balanced",
    "n:1..20 p:0.01..0.99 / x[n]:-2.5e3..1.000 sorted",
];

fn generate_inputs(spec: &str, seed: u64) -> Vec<String> {
    let specs = [InputSpec::parse(spec).unwrap()];
    let plan = case_sequence::list_configs_by_size(&specs, seed).into_iter();
    plan.map(|(spec, config)| {
        GeneratedCase::generate(spec, &config).unwrap().text
    })
    .collect()
}

fn parse_numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
