// Greedy tree DP: match a node to any child that is still unmatched.
// O(n) time and memory.
#include <bits/stdc++.h>
using namespace std;

vector<int> adj[200001];
bool matched[200001];
int matching_size;

void dfs(int v, int parent) {
    for (int c : adj[v]) {
        if (c == parent) continue;
        dfs(c, v);
        if (!matched[c] && !matched[v]) {
            matched[c] = matched[v] = true;
            matching_size++;
        }
    }
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    cin >> n;
    for (int i = 1, a, b; i < n; i++) {
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    dfs(1, 0);
    cout << matching_size << '\n';
}
