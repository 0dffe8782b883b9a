use recurrences::limits;
use recurrences::shapes::*;

use crate::{enumerate_lists, get_exceeded_limit};

type Edges = Vec<(usize, usize)>;

/// The distances from `start`, in a graph whose nodes must be in `allowed`.
fn compute_distances(
    n: usize,
    edges: &Edges,
    start: usize,
    allowed: u32,
) -> Vec<u64> {
    let mut distance = vec![99; n + 1];
    distance[start] = 0;
    for _ in 0..n {
        for (u, v) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
            if allowed >> v & 1 == 1 {
                distance[v] = distance[v].min(distance[u] + 1);
            }
        }
    }
    distance.split_off(1)
}

fn assert_tree_dp_matches_brute_force(n: usize, edges: &Edges) {
    let apart = |set: &u32| {
        let chosen = (0..n - 1).filter(|e| set >> e & 1 == 1);
        let ends =
            chosen.fold(0u32, |s, e| s | 1 << edges[e].0 | 1 << edges[e].1);
        ends.count_ones() == 2 * set.count_ones()
    };
    let max = (0..1 << (n - 1)).filter(apart).map(u32::count_ones).max();
    assert_eq!(largest_matching(n, edges).ok(), max, "{edges:?}");
    assert_eq!(largest_matching_by_search(n, edges).ok(), max);

    let total = |v| compute_distances(n, edges, v, !0).iter().sum();
    assert_eq!(distance_sums(n, edges), Ok((1..=n).map(total).collect()));

    let sets = |v: usize| {
        let joined = |set: &u32| {
            let distance = compute_distances(n, edges, v, *set);
            (1..=n).all(|u| (distance[u - 1] < 99) == (set >> u & 1 == 1))
        };
        (0..2 << n).step_by(2).filter(joined).count() as u64
    };
    let exact: Vec<u64> = (1..=n).map(sets).collect();
    for m in [2, 6, u32::MAX.into()] {
        let reduced = exact.iter().map(|count| count % m).collect();
        assert_eq!(connected_sets(n, edges, m), Ok(reduced), "{edges:?}");
    }
}

/// Every list of up to `most` edges on n nodes, with loops and repeats.
fn enumerate_edge_lists(n: usize, max: usize) -> Vec<Edges> {
    let pairs: Edges = (0..n * n).map(|i| (i / n + 1, i % n + 1)).collect();
    enumerate_lists(&pairs, max)
}

#[test]
fn tiny_graphs_are_solved_if_trees_and_otherwise_rejected() {
    for n in 1..=4 {
        for edges in enumerate_edge_lists(n, n.min(3)) {
            if edges.len() == n - 1
                && !compute_distances(n, &edges, 1, !0).contains(&99)
            {
                assert_tree_dp_matches_brute_force(n, &edges);
            } else {
                assert!(largest_matching(n, &edges).is_err(), "{edges:?}");
                assert!(largest_matching_by_search(n, &edges).is_err());
                assert!(distance_sums(n, &edges).is_err());
                assert!(connected_sets(n, &edges, 7).is_err());
            }
        }
    }
}

#[test]
fn random_trees_match_brute_force() {
    let mut rng = fastrand::Rng::with_seed(16);
    for _ in 0..100 {
        let n = rng.usize(5..=8);
        let mut name: Vec<usize> = (1..=n).collect();
        rng.shuffle(&mut name);
        let mut edges: Edges =
            (1..n).map(|v| (name[v], name[rng.usize(..v)])).collect();
        rng.shuffle(&mut edges);
        assert_tree_dp_matches_brute_force(n, &edges);
    }
}

#[test]
fn long_path_does_not_overflow_stack() {
    let n = 200_000;
    let path: Edges = (1..n).map(|v| (v, v + 1)).collect();
    assert_eq!(largest_matching(n, &path), Ok(100_000));
    assert_eq!(largest_matching_by_search(n, &path), Ok(100_000));
    assert_eq!(distance_sums(n, &path).unwrap()[0], 19_999_900_000);
    assert_eq!(connected_sets(n, &path, 1 << 31).unwrap()[1], 399_998);
    assert_eq!(count_routes(n, &path, 7), Ok(1));
    assert_eq!(count_routes_by_lists(n, &path, 7), Ok(1));
}

#[test]
fn spider_tree_counts_do_not_overflow() {
    // A set that holds the body takes none, one or both nodes of each leg.
    let (legs, m) = (200, u64::from(u32::MAX));
    let leg = |k| [(1, 2 * k), (2 * k, 2 * k + 1)];
    let edges: Edges = (1..=legs).flat_map(leg).collect();
    let others = (1..legs).fold(1, |ways, _| ways * 3 % m);
    let mut expected = vec![3 * others % m];
    expected.extend([(2 * others + 2) % m, (others + 2) % m].repeat(legs));
    assert_eq!(connected_sets(2 * legs + 1, &edges, m), Ok(expected));
}

/// The routes from u to n, or `None` if a walk can go on for ever.
fn count_paths_brute_force(
    n: usize,
    edges: &Edges,
    u: usize,
    steps: usize,
) -> Option<u64> {
    if steps == n {
        return None;
    }
    let out = edges.iter().filter(|edge| edge.0 == u);
    let onward =
        out.map(|&(_, v)| count_paths_brute_force(n, edges, v, steps + 1));
    Some(onward.sum::<Option<u64>>()? + u64::from(u == n))
}

#[test]
fn path_count_matches_brute_force_and_rejects_cycles() {
    let mut rng = fastrand::Rng::with_seed(17);
    let mut cases: Vec<(usize, Edges)> = (1..=3)
        .flat_map(|n| {
            enumerate_edge_lists(n, 4).into_iter().map(move |edges| (n, edges))
        })
        .collect();
    for _ in 0..300 {
        let mut name: Vec<usize> = (1..=7).collect();
        rng.shuffle(&mut name[1..6]);
        let forward = |_| {
            let v = rng.usize(1..7);
            (name[rng.usize(..v)], name[v])
        };
        cases.push((7, (0..20).map(forward).collect()));
    }
    for (n, edges) in cases {
        let ends =
            (1..=n).all(|u| count_paths_brute_force(n, &edges, u, 0).is_some());
        let count = ends
            .then(|| count_paths_brute_force(n, &edges, 1, 0).unwrap() % 11);
        assert_eq!(count_routes(n, &edges, 11).ok(), count, "{edges:?}");
        assert_eq!(count_routes_by_lists(n, &edges, 11).ok(), count);
    }
}

#[test]
fn graph_functions_reject_invalid_input() {
    for (n, edge) in [(0, (1, 1)), (2, (0, 1)), (2, (1, 3))] {
        assert!(largest_matching(n, &[edge]).is_err());
        assert!(count_routes(n, &[edge], 7).is_err());
    }
    assert!(connected_sets(1, &[], 0).is_err());
    assert!(count_routes(1, &[], 0).is_err());
    assert!(count_routes_by_lists(1, &[], 0).is_err());
    let limit = limits::NODES;
    assert_eq!(
        get_exceeded_limit(count_routes(usize::MAX, &[], 7)),
        Some(limit)
    );
}
