#include <bits/stdc++.h>
using namespace std;

// dp[n]: the player to move wins with n coins, because some move leads to a
// losing position. O(MAX_N) once, then O(1) a query.
int main() {
    const int MAX_N = 1000000;
    vector<char> dp(MAX_N + 1);
    dp[1] = true;
    for (int n = 2; n <= MAX_N; n++) dp[n] = !dp[n - 1] || !dp[n - 2];
    for (int n; cin >> n;) puts(dp[n] ? "true" : "false");
}
