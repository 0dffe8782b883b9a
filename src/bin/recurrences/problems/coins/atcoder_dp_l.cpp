#include <bits/stdc++.h>
using namespace std;

// Interval DP by length, in a rolling array: dp[i] is the best score difference
// on the len numbers from a[i]. O(n^2) time, O(n) memory.
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    vector<long long> dp = a;
    for (int len = 2; len <= n; len++)
        for (int i = 0; i + len <= n; i++)
            dp[i] = max(a[i] - dp[i + 1], a[i + len - 1] - dp[i]);
    cout << dp[0] << '\n';
}
