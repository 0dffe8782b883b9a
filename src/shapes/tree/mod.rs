//! Tree DP, rerooting, and DP on a DAG.

pub(crate) mod dag;
pub(crate) mod matching;
pub(crate) mod rerooting;
pub(crate) mod rooting;

use crate::counting::check_modulus;
use crate::{Error, Result, limits};

/// Two nodes, numbered from 1.
type Edge = (usize, usize);
/// The nodes with parents first, and each node's parent.
type RootedTree = (Vec<usize>, Vec<usize>);

fn make_cycle_error(edges: &[Edge]) -> Error {
    let value = format!("[{} edges]", edges.len());
    Error::invalid_argument("edges", value, "must not contain a cycle")
}

/// Returns the size of a maximum matching in a tree on the nodes `1..=n`.
///
/// # Errors
/// `edges` is not a tree on `1..=n`, or `n` exceeds [`limits::NODES`].
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// let path = [(1, 2), (2, 3), (3, 4)];
/// assert_eq!(recurrences::shapes::largest_matching(4, &path), Ok(2));
/// ```
#[doc(alias = "maximum matching")]
#[doc(alias = "tree DP")]
pub fn largest_matching(n: usize, edges: &[Edge]) -> Result<u32> {
    let (order, parent) =
        validate_and_root_tree(n, edges, rooting::root_tree_by_leaf_removal)?;
    Ok(matching::compute_matching(&order, &parent).1[1])
}

/// Returns the size of a maximum matching, rooting the tree by BFS.
///
/// # Errors
/// `edges` is not a tree on `1..=n`, or `n` exceeds [`limits::NODES`].
///
/// # Complexity
/// O(n) time and memory.
#[doc(alias = "maximum matching")]
pub fn largest_matching_by_search(n: usize, edges: &[Edge]) -> Result<u32> {
    let (order, parent) = validate_and_root_tree(n, edges, rooting::root_tree)?;
    Ok(matching::compute_matching(&order, &parent).1[1])
}

/// Returns the sum of distances from each node of a tree, by rerooting. The
/// path 1–2–3 gives `[3, 2, 3]`.
///
/// # Errors
/// `edges` is not a tree on `1..=n`, or `n` exceeds [`limits::NODES`].
///
/// # Complexity
/// O(n) time and memory.
#[doc(alias = "rerooting")]
#[doc(alias = "sum of distances")]
pub fn distance_sums(n: usize, edges: &[Edge]) -> Result<Vec<u64>> {
    let (order, parent) =
        validate_and_root_tree(n, edges, rooting::root_tree_by_leaf_removal)?;
    let (_, mut total) = rerooting::compute_distance_sums(&order, &parent);
    total.remove(0);
    Ok(total)
}

/// Counts the connected subgraphs that contain each node of a tree, modulo
/// `modulus`, which need not be prime. The path 1–2–3 gives `[3, 4, 3]`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, `edges` is not a tree on `1..=n`,
/// or `n` exceeds [`limits::NODES`].
///
/// # Complexity
/// O(n) time and memory.
#[doc(alias = "rerooting")]
pub fn connected_sets(
    n: usize,
    edges: &[Edge],
    modulus: u64,
) -> Result<Vec<u64>> {
    check_modulus(modulus)?;
    let (order, parent) =
        validate_and_root_tree(n, edges, rooting::root_tree_by_leaf_removal)?;
    Ok(rerooting::count_connected_sets(&order, &parent, modulus))
}

/// Counts the paths from node 1 to node `n` of a DAG, modulo `modulus`.
/// Parallel edges count separately.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, a node is outside `1..=n`, the
/// graph has a cycle anywhere, or it exceeds [`limits::NODES`] or
/// [`limits::EDGES`].
///
/// # Complexity
/// O(n + m) time and memory, for m edges.
///
/// # Examples
/// ```
/// let edges = [(1, 2), (2, 3), (1, 3)];
/// assert_eq!(recurrences::shapes::count_routes(3, &edges, 97), Ok(2));
/// ```
#[doc(alias = "DAG")]
#[doc(alias = "count paths")]
#[doc(alias = "topological sort")]
pub fn count_routes(n: usize, edges: &[Edge], modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    check_graph(n, edges)?;
    dag::count_paths_csr(n, edges, modulus)
        .ok_or_else(|| make_cycle_error(edges))
}

/// Counts the paths of a DAG, with plain adjacency lists.
///
/// # Errors
/// As for [`count_routes`].
///
/// # Complexity
/// O(n + m) time and memory, for m edges.
#[doc(alias = "DAG")]
pub fn count_routes_by_lists(
    n: usize,
    edges: &[Edge],
    modulus: u64,
) -> Result<u64> {
    check_modulus(modulus)?;
    check_graph(n, edges)?;
    let adj = dag::build_adjacency_lists(n, edges);
    let order = dag::topological_sort(&adj);
    if order.len() < n {
        return Err(make_cycle_error(edges));
    }
    Ok(dag::count_paths(&adj, &order, modulus)[n])
}

fn check_graph(n: usize, edges: &[Edge]) -> Result<()> {
    limits::NODES.check(n)?;
    limits::EDGES.check(edges.len())?;
    if n == 0 {
        return Err(Error::invalid_argument("n", 0, "must be at least 1"));
    }
    let is_out_of_range = |&(u, v): &Edge| u.min(v) == 0 || u.max(v) > n;
    if let Some(i) = edges.iter().position(is_out_of_range) {
        let (name, edge) = (format!("edges[{i}]"), format!("{:?}", edges[i]));
        let requirement = format!("must join nodes from 1 to n = {n}");
        return Err(Error::invalid_argument(name, edge, requirement));
    }
    Ok(())
}

/// With n − 1 edges, `root_tree` lists every node only if they form a tree.
pub(crate) fn validate_and_root_tree(
    n: usize,
    edges: &[Edge],
    root_tree: fn(usize, &[Edge]) -> RootedTree,
) -> Result<RootedTree> {
    check_graph(n, edges)?;
    if edges.len() != n - 1 {
        let requirement = format!("must be n - 1 = {} in a tree", n - 1);
        return Err(Error::invalid_argument(
            "edges.len()",
            edges.len(),
            requirement,
        ));
    }
    let (order, parent) = root_tree(n, edges);
    if order.len() < n {
        return Err(make_cycle_error(edges));
    }
    Ok((order, parent))
}
