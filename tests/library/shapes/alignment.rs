use std::collections::{HashMap, VecDeque};

use recurrences::limits;
use recurrences::shapes::{
    edit_distance, edit_distance_by_table, longest_common,
};

use super::subsequence::{is_subsequence, list_subsequences};
use crate::{enumerate_lists, get_exceeded_limit};

/// The fewest edits to each word of up to five letters, by making every edit.
fn compute_edit_distances_bfs(start: &[u8]) -> HashMap<Vec<u8>, usize> {
    let mut distance = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(word) = queue.pop_front() {
        let edits = distance[&word] + 1;
        for i in 0..=word.len() {
            for rest in [i, word.len().min(i + 1)] {
                for letter in ["", "A", "B", "C"].map(str::as_bytes) {
                    let next = [&word[..i], letter, &word[rest..]].concat();
                    if next.len() <= 5 && !distance.contains_key(&next) {
                        distance.insert(next.clone(), edits);
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    distance
}

#[test]
fn edit_distance_matches_brute_force() {
    for from in enumerate_lists(b"ABC", 4) {
        for (to, edits) in compute_edit_distances_bfs(&from) {
            assert_eq!(edit_distance(&from, &to), Ok(edits));
            assert_eq!(edit_distance_by_table(&from, &to), Ok(edits));
        }
    }
}

#[test]
fn myers_matches_table_across_word_boundaries() {
    let mut rng = fastrand::Rng::with_seed(1639);
    for n in 0..=260 {
        let min = [255, 254, 252, 0][n % 4];
        let a: Vec<_> = (0..n).map(|_| rng.u8(min..)).collect();
        let distant: Vec<_> = (0..rng.u8(..)).map(|_| rng.u8(min..)).collect();
        let mut near = a.clone();
        near.retain(|_| rng.u8(..) > 20);
        near.extend(distant.first());
        for b in [distant, near] {
            assert_eq!(edit_distance(&a, &b), edit_distance_by_table(&a, &b));
        }
    }
}

#[test]
fn lcs_is_common_and_longest() {
    let mut rng = fastrand::Rng::with_seed(3403);
    let mut all = enumerate_lists(&[1, 2, 3], 4);
    all.extend((0..20).map(|_| (0..9).map(|_| rng.i64(1..6)).collect()));
    for a in &all {
        let parts = list_subsequences(a);
        for b in &all {
            let shared = parts.iter().filter(|part| is_subsequence(part, b));
            let actual = longest_common(a, b).unwrap();
            assert_eq!(Some(actual.len()), shared.map(Vec::len).max());
            assert!(is_subsequence(&actual, a) && is_subsequence(&actual, b));
        }
    }
}

#[test]
fn alignment_edge_cases_are_correct() {
    assert_eq!(edit_distance(b"A", b"AA"), Ok(1), "borders left at zero");
    assert_eq!(longest_common(&[1], &[1, 1]), Ok(vec![1]), "a lost diagonal");
}

#[test]
fn alignment_rejects_oversized_input() {
    let (word, list) = (vec![0; 10_000_001], vec![0; 11_000]);
    assert_eq!(
        get_exceeded_limit(edit_distance(&word, b"")),
        Some(limits::LIST)
    );
    let (long, short) = (&word[..400_000], &word[..11_000]);
    let work_limit = limits::LETTER_PAIRS;
    assert_eq!(get_exceeded_limit(edit_distance(long, long)), Some(work_limit));
    let large = limits::PREFIX_PAIRS;
    assert_eq!(
        get_exceeded_limit(edit_distance_by_table(short, short)),
        Some(large)
    );
    assert_eq!(get_exceeded_limit(longest_common(&list, &list)), Some(large));
    // The empty prefixes count: this table has 13 rows of ten million.
    let (long, short) = (&word[..9_999_999], &word[..12]);
    assert_eq!(
        get_exceeded_limit(edit_distance_by_table(short, long)),
        Some(large)
    );
    assert_eq!(
        get_exceeded_limit(edit_distance_by_table(long, short)),
        Some(large)
    );
}
