// dp[j][i] = minimum cost of the first i villages in j groups, each with
// an office at its median. O(k n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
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
    cout << dp[k][n] << '\n';
    for (int j = 0; j < k; j++) cout << x[(cut[j] + cut[j + 1]) / 2] << ' ';
}
