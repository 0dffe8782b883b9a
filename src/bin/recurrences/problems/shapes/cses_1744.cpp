// dp[h][w] is the minimum number of cuts for an h by w rectangle.
// O(ab(a + b)) time, O(ab) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    static int dp[501][501];
    int a, b;
    cin >> a >> b;
    for (int h = 1; h <= a; h++)
        for (int w = 1; w <= b; w++) {
            if (h == w) continue;
            int best = INT_MAX;
            for (int k = 1; k <= h / 2; k++)
                best = min(best, dp[k][w] + dp[h - k][w]);
            for (int k = 1; k <= w / 2; k++)
                best = min(best, dp[h][k] + dp[h][w - k]);
            dp[h][w] = best + 1;
        }
    cout << dp[a][b] << '\n';
}
