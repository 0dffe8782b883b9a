// Tree knapsack. Each row is as long as its subtree, up to k, so the merges
// take O(nk) in all.
#include <bits/stdc++.h>
using namespace std;

int n, k, a[20001];
vector<int> adj[20001];

// Entry j is the maximum value of j + 1 connected nodes whose top node is v.
vector<long long> solve_subtree(int v, int parent) {
    vector<long long> dp = {a[v]};
    for (int c : adj[v]) {
        if (c == parent) continue;
        auto child = solve_subtree(c, v), next = dp;
        int old_size = dp.size(), child_size = child.size();
        next.resize(min(k, old_size + child_size), LLONG_MIN);
        for (int i = 0; i < old_size; i++)
            for (int j = 0; j < child_size && i + j + 1 < k; j++)
                next[i + j + 1] = max(next[i + j + 1], dp[i] + child[j]);
        dp = move(next);
    }
    return dp;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> n >> k;
    for (int v = 1; v <= n; v++) cin >> a[v];
    for (int i = 1, u, v; i < n; i++) {
        cin >> u >> v;
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    cout << solve_subtree(1, 0)[k - 1] << '\n';
}
