//! DP on a directed acyclic graph: topological sort and path counting.

// ANCHOR: topological_sort
/// Kahn's algorithm on the nodes 1..=n, where `adj[u]` lists u's successors.
/// If there is a cycle, some nodes are missing from the result.
pub(crate) fn topological_sort(adj: &[Vec<usize>]) -> Vec<usize> {
    let mut in_degree = vec![0; adj.len()];
    for &v in adj.iter().flatten() {
        in_degree[v] += 1;
    }
    let mut order: Vec<usize> =
        (1..adj.len()).filter(|&v| in_degree[v] == 0).collect();
    let mut head = 0;
    while let Some(&u) = order.get(head) {
        head += 1;
        for &v in &adj[u] {
            in_degree[v] -= 1;
            if in_degree[v] == 0 {
                order.push(v);
            }
        }
    }
    order
}
// ANCHOR_END: topological_sort

// ANCHOR: count_paths
/// dp[v] is the number of paths from node 1 to node v, modulo p.
pub(crate) fn count_paths(
    adj: &[Vec<usize>],
    order: &[usize],
    p: u64,
) -> Vec<u64> {
    let mut dp = vec![0; adj.len()];
    dp[1] = 1;
    for &u in order {
        for &v in &adj[u] {
            dp[v] = (dp[v] + dp[u]) % p;
        }
    }
    dp
}
// ANCHOR_END: count_paths

/// Returns the successors of each of the nodes `1..=n`.
pub(crate) fn build_adjacency_lists(
    n: usize,
    edges: &[(usize, usize)],
) -> Vec<Vec<usize>> {
    let mut adj = vec![vec![]; n + 1];
    for &(u, v) in edges {
        adj[u].push(v);
    }
    adj
}

// ANCHOR: build_csr
/// The successors of u are `adj[start[u]..start[u + 1]]`.
fn build_csr(n: usize, edges: &[(usize, usize)]) -> (Vec<u32>, Vec<u32>) {
    let (mut start, mut adj) = (vec![0; n + 2], vec![0; edges.len()]);
    for &(u, _) in edges {
        start[u] += 1;
    }
    for u in 1..start.len() {
        start[u] += start[u - 1]; // for now, where the edges from u end
    }
    for &(u, v) in edges {
        start[u] -= 1;
        adj[start[u] as usize] = v as u32;
    }
    (start, adj)
}
// ANCHOR_END: build_csr

/// Counts the paths from 1 to `n` modulo `p`, or returns `None` on a cycle. It
/// counts during Kahn's algorithm, over a compressed sparse row graph. The
/// queue is branch-free: every successor is written at `tail`, which advances
/// only if the in-degree is 0. `p` must fit in 32 bits.
pub(super) fn count_paths_csr(
    n: usize,
    edges: &[(usize, usize)],
    p: u64,
) -> Option<u64> {
    let (start, adj) = build_csr(n, edges);
    let (mut in_degree, mut dp) = (vec![0u32; n + 1], vec![0u32; n + 1]);
    adj.iter().for_each(|&v| in_degree[v as usize] += 1);
    let mut order: Vec<usize> =
        (1..=n).filter(|&v| in_degree[v] == 0).collect();
    let (mut head, mut tail) = (0, order.len());
    order.resize(n, 0);
    dp[1] = 1;
    while head < tail {
        let u = order[head];
        head += 1;
        for k in start[u]..start[u + 1] {
            let v = adj[k as usize] as usize;
            dp[v] = ((dp[v] as u64 + dp[u] as u64) % p) as u32;
            in_degree[v] -= 1;
            order[tail] = v;
            tail += (in_degree[v] == 0) as usize;
        }
    }
    (head == n).then_some(dp[n] as u64)
}
