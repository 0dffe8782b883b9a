//! Rooting a tree at node 1, without recursion.

// ANCHOR: root_tree
/// Returns the BFS order of nodes 1..=n, and their parents (0 for the root).
pub(crate) fn root_tree(
    n: usize,
    edges: &[(usize, usize)],
) -> (Vec<usize>, Vec<usize>) {
    let mut adj = vec![vec![]; n + 1];
    for &(u, v) in edges {
        adj[u].push(v);
        adj[v].push(u);
    }
    let (mut order, mut parent) = (vec![1], vec![0; n + 1]);
    let mut head = 0;
    while let Some(&v) = order.get(head) {
        head += 1;
        for &c in &adj[v] {
            if c != 1 && parent[c] == 0 {
                // c is unvisited, so it is a child of v.
                parent[c] = v;
                order.push(c);
            }
        }
    }
    (order, parent)
}
// ANCHOR_END: root_tree

/// Returns a parents-first order and the parents, as `root_tree` does, without
/// adjacency lists. Each node stores its degree and the xor of its neighbours.
/// At degree 1 the xor is its parent, and the leaf can be removed.
pub(crate) fn root_tree_by_leaf_removal(
    n: usize,
    edges: &[(usize, usize)],
) -> (Vec<usize>, Vec<usize>) {
    let (mut degree, mut xor) = (vec![0u32; n + 1], vec![0; n + 1]);
    for &(u, v) in edges {
        (degree[u], xor[u]) = (degree[u] + 1, xor[u] ^ v);
        (degree[v], xor[v]) = (degree[v] + 1, xor[v] ^ u);
    }
    let mut order = Vec::with_capacity(n);
    for mut v in 2..=n {
        while v != 1 && degree[v] == 1 {
            let p = xor[v]; // the one neighbour left; xor[v] is now final
            degree[v] = 0;
            (degree[p], xor[p]) = (degree[p] - 1, xor[p] ^ v);
            order.push(v);
            v = p;
        }
    }
    order.push(1);
    order.reverse();
    (order, xor)
}
