#include <bits/stdc++.h>
using namespace std;

// dp[i] is 'W' if the player to move wins with i sticks. Push DP: each losing
// position marks the positions that can move to it. O(nk).
int main() {
    int n, k;
    cin >> n >> k;
    vector<int> moves(k);
    for (int &t : moves) cin >> t;
    sort(moves.begin(), moves.end());
    string outcomes(n + 1, 'L');
    char *dp = outcomes.data();
    for (int i = 0; i < n; i++)
        if (dp[i] == 'L')
            for (int t : moves) {
                if (i + t > n) break;
                dp[i + t] = 'W';
            }
    puts(outcomes.c_str() + 1);
}
