// DP on the KMP automaton. dp[j] counts the words whose longest suffix that is
// a prefix of s has length j. State m is absorbing. O(26 n m).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n;
    string s;
    cin >> n >> s;
    int m = s.size();
    vector<array<int, 26>> transition(m + 1);
    for (int j = 0, link = 0; j < m; j++) {
        transition[j] = transition[link];
        link = transition[link][s[j] - 'A'];
        transition[j][s[j] - 'A'] = j + 1;
    }
    transition[m].fill(m);
    vector<long long> dp(m + 1);
    dp[0] = 1;
    while (n--) {
        vector<long long> next(m + 1);
        for (int j = 0; j <= m; j++)
            for (int target : transition[j]) next[target] += dp[j];
        for (int j = 0; j <= m; j++) dp[j] = next[j] % MOD;
    }
    cout << dp[m] << '\n';
}
