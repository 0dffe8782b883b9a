// In order of skill, dp[j][c] counts the ways to have j open teams and penalty
// c. Each open team pays for the gap to the next person. O(n^2 x).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> t(n);
    for (int &skill : t) cin >> skill;
    sort(t.begin(), t.end());
    vector dp(1, vector<int>(x + 1));
    dp[0][0] = 1;
    for (int i = 0; i < n; i++) {
        int gap = i ? t[i] - t[i - 1] : 0, max_open = min(i, n - i);
        vector next(max_open + 2, vector<int>(x + 1));
        for (int j = 0; j <= max_open; j++)
            for (int c = j * gap; c <= x; c++) {
                long long ways = dp[j][c - j * gap];
                if (!ways) continue;
                next[j][c] = (next[j][c] + ways * (j + 1)) % MOD;
                next[j + 1][c] = (next[j + 1][c] + ways) % MOD;
                if (j) next[j - 1][c] = (next[j - 1][c] + ways * j) % MOD;
            }
        dp = move(next);
    }
    cout << accumulate(dp[0].begin(), dp[0].end(), 0LL) % MOD << '\n';
}
