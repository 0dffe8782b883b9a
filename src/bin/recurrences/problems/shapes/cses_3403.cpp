// dp[i][j] is the LCS length of a[0..i) and b[0..j); a traceback lists it.
// O(nm) time and memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> a(n), b(m), lcs;
    for (int &v : a) cin >> v;
    for (int &v : b) cin >> v;
    vector<vector<int>> dp(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            dp[i][j] = a[i - 1] == b[j - 1] ? dp[i - 1][j - 1] + 1
                                            : max(dp[i - 1][j], dp[i][j - 1]);
    while (n && m) {
        if (a[n - 1] == b[m - 1]) {
            lcs.push_back(a[--n]);
            m--;
        } else if (dp[n - 1][m] == dp[n][m]) {
            n--;
        } else {
            m--;
        }
    }
    reverse(lcs.begin(), lcs.end());
    cout << lcs.size() << '\n';
    for (int v : lcs) cout << v << ' ';
    cout << '\n';
}
