// dp[v] counts the paths from 1 to v, in topological order (Kahn's algorithm).
// O(n + m) time and memory.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
vector<int> adj[100001];
int in_degree[100001], dp[100001];

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; m--;) {
        cin >> a >> b;
        adj[a].push_back(b);
        in_degree[b]++;
    }
    queue<int> ready;
    for (int v = 1; v <= n; v++)
        if (!in_degree[v]) ready.push(v);
    dp[1] = 1;
    for (; !ready.empty(); ready.pop()) {
        int u = ready.front();
        for (int v : adj[u]) {
            dp[v] = (dp[v] + dp[u]) % MOD;
            if (!--in_degree[v]) ready.push(v);
        }
    }
    cout << dp[n] << '\n';
}
