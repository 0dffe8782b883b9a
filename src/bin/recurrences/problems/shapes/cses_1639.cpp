// dp[j] is the edit distance from the current prefix of a to b[0..j).
// O(nm) time, O(m) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string a, b;
    cin >> a >> b;
    int m = b.size();
    vector<int> prev(m + 1), dp(m + 1);
    iota(prev.begin(), prev.end(), 0);
    for (char c : a) {
        dp[0] = prev[0] + 1;
        for (int j = 1; j <= m; j++) {
            int replace = prev[j - 1] + (c != b[j - 1]);
            dp[j] = min(min(replace, prev[j] + 1), dp[j - 1] + 1);
        }
        swap(prev, dp);
    }
    cout << prev[m] << '\n';
}
