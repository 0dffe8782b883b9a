#include <bits/stdc++.h>
using namespace std;

// dp[i]: the player to move wins with i stones. Push DP: each losing
// position marks the positions that can move to it. O(nk) a game.
int main() {
    for (int n, k; cin >> n >> k;) {
        vector<int> moves(k);
        for (int &t : moves) cin >> t;
        vector<char> dp(n + 1);
        for (int i = 0; i < n; i++)
            if (!dp[i])
                for (int t : moves)
                    if (i + t <= n) dp[i + t] = true;
        puts(dp[n] ? "Stan wins" : "Ollie wins");
    }
}
