// Connected-component DP. dp[j][e] counts the arrangements of the values so far
// in j components, where the last value holds e ends. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n;
    cin >> n;
    vector<array<long long, 3>> dp(n + 2);
    dp[1][2] = 1;
    for (int i = 1; i < n; i++) {
        vector<array<long long, 3>> next(n + 2);
        for (int j = 1; j <= i; j++)
            for (int e = 0; e < 3; e++) {
                long long ways = dp[j][e];
                (next[j + 1][2] += ways) %= MOD;
                (next[j][1] += ways * (2 * j - e)) %= MOD;
                (next[j - 1][0] += ways * (j - 1) * (j - e)) %= MOD;
            }
        dp = move(next);
    }
    cout << (dp[1][0] + dp[1][1] + dp[1][2]) % MOD << '\n';
}
