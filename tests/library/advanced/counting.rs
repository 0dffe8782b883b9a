use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use recurrences::advanced::*;

use super::{MODULI, list_permutations, make_proptest_config};
use crate::enumerate_lists;

#[track_caller]
fn assert_modular_count_eq(
    expected: usize,
    count_modulo: impl Fn(u64) -> recurrences::Result<u64>,
) {
    for modulus in MODULI {
        assert_eq!(count_modulo(modulus), Ok(expected as u64 % modulus));
    }
}

fn are_coprime(a: u32, b: u32) -> bool {
    (2..=a.min(b)).all(|d| a % d != 0 || b % d != 0)
}

/// The cost of every way to add `skills` to `teams`.
fn list_partition_costs(skills: &[usize], teams: &[Vec<usize>]) -> Vec<usize> {
    let Some((&skill, rest)) = skills.split_first() else {
        let get_range = |team: &Vec<usize>| {
            team.iter().max().unwrap() - team.iter().min().unwrap()
        };
        return vec![
            teams.iter().map(get_range).fold(0, usize::saturating_add),
        ];
    };
    let mut costs = vec![];
    for i in 0..=teams.len() {
        let mut teams = teams.to_vec();
        teams.resize(teams.len().max(i + 1), vec![]);
        teams[i].push(skill);
        costs.extend(list_partition_costs(rest, &teams));
    }
    costs
}

fn assert_set_partition_count(skills: &[usize], max_cost: usize) {
    let costs = list_partition_costs(skills, &[]);
    let expected = costs.iter().filter(|&&cost| cost <= max_cost).count();
    assert_modular_count_eq(expected, |p| {
        count_team_partitions(skills, max_cost, p)
    });
    assert_modular_count_eq(expected, |p| {
        count_team_partitions_by_table(skills, max_cost, p)
    });
}

fn assert_hamiltonian_path_count(n: usize, edges: &[(usize, usize)]) {
    let count_edges =
        |w: &[usize]| edges.iter().filter(|&&e| e == (w[0], w[1])).count();
    let paths = list_permutations(n)
        .into_iter()
        .filter(|p| p[0] == 0 && p[n - 1] == n - 1);
    let expected =
        paths.map(|p| p.windows(2).map(count_edges).product::<usize>()).sum();
    assert_modular_count_eq(expected, |p| count_hamiltonian_paths(n, edges, p));
}

fn assert_coprime_pair_count(values: &[u32]) {
    let pairs = (0..values.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let expected =
        pairs.filter(|&(i, j)| are_coprime(values[i], values[j])).count();
    assert_eq!(count_coprime_pairs(values), Ok(expected as u64), "{values:?}");
}

fn assert_mask_relation_counts(masks: &[u32]) {
    let mut expected = vec![[0; 3]; masks.len()];
    for (counts, &x) in expected.iter_mut().zip(masks) {
        for &y in masks {
            counts[0] += u32::from(x | y == x);
            counts[1] += u32::from(x & y == x);
            counts[2] += u32::from(x & y != 0);
        }
    }
    assert_eq!(count_mask_relations(masks), Ok(expected));
}

fn assert_subsequence_count(text: &[u8]) {
    let mut words = HashSet::new();
    for mask in 1..1 << text.len() {
        let indices = (0..text.len()).filter(|i| mask >> i & 1 == 1);
        words.insert(Vec::from_iter(indices.map(|i| text[i])));
    }
    assert_modular_count_eq(words.len(), |p| {
        count_distinct_subsequences(text, p)
    });
}

#[test]
fn permutation_counts_match_enumeration() {
    for n in 0..=7 {
        let all = list_permutations(n);
        let valid = all
            .iter()
            .filter(|p| p.windows(2).all(|w| w[0].abs_diff(w[1]) > 1));
        assert_modular_count_eq(valid.count(), |p| {
            count_nonconsecutive_permutations(n, p)
        });
        let derangements = all.iter().filter(|p| (0..n).all(|i| p[i] != i));
        assert_modular_count_eq(derangements.count(), |p| {
            count_derangements(n as u64, p)
        });
    }
}

#[test]
fn nonconsecutive_permutations_satisfy_order_four_recurrence() {
    let p = MODULI[3];
    let a = [300, 299, 298, 297, 296]
        .map(|n| count_nonconsecutive_permutations(n, p).unwrap() as i64);
    let expected = 301 * a[1] - 298 * a[2] - 295 * a[3] + 297 * a[4];
    assert_eq!(a[0], expected.rem_euclid(p as i64));
}

#[test]
fn team_partitions_on_tiny_inputs_match_enumeration() {
    for skills in enumerate_lists(&[0, 1, 3], 4) {
        for max_cost in [0, 1, 2, 3, 5, usize::MAX] {
            assert_set_partition_count(&skills, max_cost);
        }
    }
    assert_set_partition_count(
        &[0, 0, 0, usize::MAX, usize::MAX, usize::MAX],
        5,
    );
}

#[test]
fn team_partitions_with_large_residues_match_table() {
    let skills = Vec::from_iter((0..120).map(|i| i * i % 7));
    for modulus in MODULI {
        let expected = count_team_partitions_by_table(&skills, 60, modulus);
        assert_eq!(
            count_team_partitions(&skills, 60, modulus).unwrap(),
            expected.unwrap()
        );
    }
}

#[test]
fn hamiltonian_paths_on_tiny_graphs_match_enumeration() {
    for n in 2..=3 {
        let edges = Vec::from_iter((0..n * n).map(|i| (i / n, i % n)));
        enumerate_lists(&edges, 3)
            .iter()
            .for_each(|edges| assert_hamiltonian_path_count(n, edges));
    }
}

#[test]
fn multiple_count_on_tiny_inputs_matches_trial_division() {
    for divisors in enumerate_lists(&[1, 2, 3, 4, 5, 9], 3) {
        let is_valid = (0..divisors.len())
            .all(|j| (0..j).all(|i| are_coprime(divisors[i], divisors[j])));
        let divisors: Vec<u64> = divisors.into_iter().map(u64::from).collect();
        for n in [0, 1, 5, 6, 29, 30, 200] {
            let multiples =
                (1..=n).filter(|x| divisors.iter().any(|d| x % d == 0));
            let expected = is_valid.then_some(multiples.count() as u64);
            assert_eq!(count_multiples(n, &divisors).ok(), expected);
        }
    }
}

#[test]
fn multiple_count_is_exact_when_product_overflows() {
    let (n, p, q) = (u64::MAX, 4_294_967_311, 4_294_967_357);
    assert_eq!(count_multiples(n, &[p, q]), Ok(n / p + n / q));
}

#[test]
fn pair_counts_on_tiny_lists_match_enumeration() {
    enumerate_lists(&[1, 2, 3, 4, 6, 30], 3)
        .iter()
        .for_each(|x| assert_coprime_pair_count(x));
    enumerate_lists(&[0, 1, 2, 3, 7, 8], 3)
        .iter()
        .for_each(|x| assert_mask_relation_counts(x));
}

#[test]
fn distinct_subsequences_of_tiny_words_match_set() {
    enumerate_lists(&[0, 1, 255], 5)
        .iter()
        .for_each(|text| assert_subsequence_count(text));
}

#[test]
fn strings_containing_tiny_patterns_match_enumeration() {
    for (alphabet, max_length) in [(&[0, 1][..], 8), (&[0, 1, 2], 4)] {
        let texts = enumerate_lists(alphabet, max_length);
        for pattern in enumerate_lists(alphabet, max_length / 2 + 1) {
            let mut expected = vec![0; max_length + 1];
            for text in &texts {
                let is_match =
                    (0..=text.len()).any(|i| text[i..].starts_with(&pattern));
                expected[text.len()] += usize::from(is_match);
            }
            for (n, &count) in expected.iter().enumerate() {
                assert_modular_count_eq(count, |p| {
                    count_strings_containing(&pattern, alphabet.len(), n, p)
                });
            }
        }
    }
}

proptest! {
    #![proptest_config(make_proptest_config())]

    #[test]
    fn team_partitions_match_enumeration(
        skills in vec(0..20usize, 0..8),
        max_cost in 0..40usize,
    ) {
        assert_set_partition_count(&skills, max_cost);
    }

    #[test]
    fn hamiltonian_paths_match_enumeration(
        n in 2..7usize,
        edges in vec((0..60usize, 0..60usize), 0..60),
    ) {
        let edges = Vec::from_iter(edges.iter().map(|(u, v)| (u % n, v % n)));
        assert_hamiltonian_path_count(n, &edges);
    }

    #[test]
    fn pair_counts_match_enumeration(values in vec(1..500u32, 0..30)) {
        assert_coprime_pair_count(&values);
        assert_mask_relation_counts(&values);
    }

    #[test]
    fn submask_sums_match_enumeration(
        values in vec(any::<u32>(), 64),
        bit_count in 0..=6,
    ) {
        let length = 1usize << bit_count;
        let expected = (0..length).map(|x| {
            let submasks = (0..length).filter(|y| y & x == *y);
            submasks.map(|y| u64::from(values[y])).sum()
        });
        let actual = compute_submask_sums(&values[..length]);
        prop_assert_eq!(actual, Ok(expected.collect()));
    }

    #[test]
    fn distinct_subsequences_match_set(text in vec(0..4u8, 0..10)) {
        assert_subsequence_count(&text);
    }
}
