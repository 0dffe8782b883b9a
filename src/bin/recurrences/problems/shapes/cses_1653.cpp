// Bitmask DP: dp[mask] is the minimum (rides, load of the last ride).
// O(2^n n) time, O(2^n) memory.
#include <bits/stdc++.h>
using namespace std;

pair<int, int> dp[1 << 20];

int main() {
    int n, x, w[20];
    cin >> n >> x;
    for (int i = 0; i < n; i++) cin >> w[i];
    dp[0] = {1, 0};
    for (int mask = 1; mask < 1 << n; mask++) {
        pair<int, int> best = {n + 1, 0};
        for (int i = 0; i < n; i++) {
            if (!(mask >> i & 1)) continue;
            auto [rides, load] = dp[mask ^ (1 << i)];
            if (load + w[i] <= x) load += w[i];
            else tie(rides, load) = pair(rides + 1, w[i]);
            best = min(best, {rides, load});
        }
        dp[mask] = best;
    }
    cout << dp[(1 << n) - 1].first << '\n';
}
