// 0/1 knapsack: dp[w] is the maximum number of pages within price w.
// O(nx) time, O(x) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, x;
    cin >> n >> x;
    vector<int> price(n), dp(x + 1);
    for (int &p : price) cin >> p;
    for (int p : price) {
        int pages;
        cin >> pages;
        for (int w = x; w >= p; w--) dp[w] = max(dp[w], dp[w - p] + pages);
    }
    cout << dp[x] << '\n';
}
