// Interval DP: dp[i][j] is the minimum cost of splitting [i, j).
// Knuth's optimization gives O(n^2) time and memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    static long long dp[5001][5001], prefix[5001];
    static int opt[5001];
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    for (int i = n - 2; i >= 0; i--) {
        opt[i + 1] = opt[i + 2] = i + 1;
        for (int j = i + 2; j <= n; j++) {
            long long best = LLONG_MAX;
            for (int k = opt[j - 1], high = opt[j]; k <= high; k++)
                if (dp[i][k] + dp[k][j] < best) {
                    best = dp[i][k] + dp[k][j];
                    opt[j] = k;
                }
            dp[i][j] = best + prefix[j] - prefix[i];
        }
    }
    cout << dp[0][n] << '\n';
}
