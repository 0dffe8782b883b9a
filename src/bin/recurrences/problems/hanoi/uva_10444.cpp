#include <bits/stdc++.h>
using namespace std;

const int MAX_DISCS = 200, MAX_PEGS = 20;
const long long INF = 1e18;
long long dp[MAX_PEGS + 1][MAX_DISCS + 1];

// Frame-Stewart: dp[p][n] is the moves for n discs on p pegs, capped at INF.
// A transition parks k discs. O(n^2 p).
int main() {
    for (int p = 3; p <= MAX_PEGS; p++)
        for (int n = 1; n <= MAX_DISCS; n++) {
            dp[p][n] = min(INF, 2 * dp[p][n - 1] + 1);
            for (int k = 1; p > 3 && k < n; k++)
                dp[p][n] = min(dp[p][n], 2 * dp[p][k] + dp[p - 1][n - k]);
        }
    for (int n, p, test = 1; cin >> n >> p && p; test++)
        cout << "Case " << test << ": " << dp[p][n] << '\n';
}
