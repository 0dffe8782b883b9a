// Subset sum: bit t of dp is set if some subset sums to t.
// O(nS / 64) time, where S is the maximum sum.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    bitset<100001> dp(1);
    while (n--) {
        int c;
        cin >> c;
        dp |= dp << c;
    }
    cout << dp.count() - 1 << '\n';
    for (int t = 1; t <= 100000; t++)
        if (dp[t]) cout << t << ' ';
    cout << '\n';
}
