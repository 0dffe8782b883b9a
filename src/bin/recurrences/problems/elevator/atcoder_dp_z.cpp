// dp[i] = minimum cost to reach stone i. Convex hull trick, O(n):
// stone j is the line with slope -2 h[j] and intercept dp[j] + h[j]^2.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, head = 0;
    ll c, dp = 0;
    cin >> n >> c;
    vector<ll> h(n), intercept(n);
    vector<int> hull;  // the deque is hull[head..]
    for (int i = 0; i < n; i++) {
        cin >> h[i];
        auto value = [&](int j) { return -2 * h[j] * h[i] + intercept[j]; };
        while ((int)hull.size() - head >= 2 &&
               value(hull[head + 1]) < value(hull[head]))
            head++;
        if (i > 0) dp = value(hull[head]) + h[i] * h[i] + c;
        intercept[i] = dp + h[i] * h[i];
        while ((int)hull.size() - head >= 2) {
            // Keep b if it crosses a before i crosses b.
            int a = hull.end()[-2], b = hull.back();
            ll left = (intercept[b] - intercept[a]) * (h[i] - h[b]);
            ll right = (intercept[i] - intercept[b]) * (h[b] - h[a]);
            if (left < right) break;
            hull.pop_back();
        }
        hull.push_back(i);
    }
    cout << dp << '\n';
}
