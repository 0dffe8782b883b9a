// dp[j][i] = minimum cost of the first i restaurants in j groups, each with
// a depot at its median. O(k n^2) for each chain.
#include <bits/stdc++.h>
using namespace std;

void solve_chain(int n, int k) {
    vector<int> x(n);
    for (int &position : x) cin >> position;
    vector dp(k + 1, vector<int>(n + 1, 1e9)), opt = dp;
    dp[0][0] = 0;
    for (int i = 1; i <= n; i++) {
        int cost = 0;  // of the group x[p..i-1], served from its median
        for (int p = i - 1; p >= 0; p--) {
            cost += x[(p + i) / 2] - x[p];
            for (int j = 1; j <= k; j++)
                if (dp[j - 1][p] + cost < dp[j][i]) {
                    dp[j][i] = dp[j - 1][p] + cost;
                    opt[j][i] = p;
                }
        }
    }
    vector<int> cut(k + 1, n);  // group j is x[cut[j-1]..cut[j]-1]
    for (int j = k; j > 0; j--) cut[j - 1] = opt[j][cut[j]];
    for (int j = 1; j <= k; j++) {
        int first = cut[j - 1] + 1, last = cut[j];
        printf("Depot %d at restaurant %d serves ", j, (first + last) / 2);
        if (first == last) printf("restaurant %d\n", first);
        else printf("restaurants %d to %d\n", first, last);
    }
    printf("Total distance sum = %d\n\n", dp[k][n]);
}

int main() {
    for (int n, k, test = 1; cin >> n >> k && n; test++) {
        printf("Chain %d\n", test);
        solve_chain(n, k);
    }
}
