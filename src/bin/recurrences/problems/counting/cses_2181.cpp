// Broken profile DP: bit r of mask says whether the next cell of row r is
// covered. O(n m 2^n) time.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<int> dp(1 << n), next(1 << n);
    dp[0] = 1;
    while (m--)
        for (int row = 0; row < n; row++) {
            for (int mask = 0; mask < (1 << n); mask++) {
                // Skip a covered cell, or place a horizontal domino.
                int sum = dp[mask ^ (1 << row)];
                // Or turn the horizontal domino above into a vertical one.
                if (row > 0 && (mask >> (row - 1) & 3) == 0)
                    sum += dp[mask | (1 << (row - 1))];
                next[mask] = sum >= MOD ? sum - MOD : sum;
            }
            swap(dp, next);
        }
    printf("%d\n", dp[0]);
}
