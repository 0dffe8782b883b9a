// dp[mask][v] counts the routes from city 0 that visit exactly the cities of
// mask and end at v. O(2^n n^2).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int flights[20][20], dp[1 << 20][20];

int main() {
    int n, m;
    cin >> n >> m;
    for (int u, v; m--;) {
        cin >> u >> v;
        flights[v - 1][u - 1]++;
    }
    int full = (1 << n) - 1;
    dp[1][0] = 1;
    for (int mask = 3; mask <= full; mask += 2) {
        // The goal must come last.
        if (mask >> (n - 1) && mask != full) continue;
        for (int v = 1; v < n; v++) {
            if (!(mask >> v & 1)) continue;
            long long ways = 0;
            for (int u = 0; u < n; u++)
                ways += 1LL * dp[mask ^ (1 << v)][u] * flights[v][u];
            dp[mask][v] = ways % MOD;
        }
    }
    cout << dp[full][n - 1] << '\n';
}
