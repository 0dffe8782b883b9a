// Rerooting: total[v] is the sum of distances from v.
// O(n) time and memory.
#include <bits/stdc++.h>
using namespace std;

int n, subtree_size[200001];
long long total[200001];
vector<int> adj[200001];

void dfs(int v, int parent, int depth) {
    subtree_size[v] = 1;
    total[1] += depth;
    for (int c : adj[v])
        if (c != parent) {
            dfs(c, v, depth + 1);
            subtree_size[v] += subtree_size[c];
        }
}

void reroot(int v, int parent) {
    for (int c : adj[v])
        if (c != parent) {
            total[c] = total[v] + n - 2 * subtree_size[c];
            reroot(c, v);
        }
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> n;
    for (int i = 1, a, b; i < n; i++) {
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    dfs(1, 0, 0);
    reroot(1, 0);
    for (int v = 1; v <= n; v++) cout << total[v] << " \n"[v == n];
}
