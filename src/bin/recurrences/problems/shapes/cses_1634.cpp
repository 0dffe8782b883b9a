// Coin change: dp[t] is the minimum number of coins that sum to t.
// O(nx) time, O(x) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, x;
    cin >> n >> x;
    vector<int> dp(x + 1, x + 1);
    dp[0] = 0;
    while (n--) {
        int c;
        cin >> c;
        for (int t = c; t <= x; t++) dp[t] = min(dp[t], dp[t - c] + 1);
    }
    cout << (dp[x] > x ? -1 : dp[x]) << '\n';
}
