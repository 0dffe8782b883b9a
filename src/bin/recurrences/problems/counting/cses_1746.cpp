// dp[i % 2][v] = valid ways to fill indices 0..i that end in v.
// O(n m) time, O(m) memory.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
long long dp[2][102];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        auto *cur = dp[i % 2], *prev = dp[1 - i % 2];
        for (int v = 1; v <= m; v++) {
            if (x != 0 && x != v) cur[v] = 0;
            else if (i == 0) cur[v] = 1;
            else cur[v] = (prev[v - 1] + prev[v] + prev[v + 1]) % MOD;
        }
    }
    auto *last = dp[(n - 1) % 2];
    cout << accumulate(last, last + m + 1, 0LL) % MOD << '\n';
}
