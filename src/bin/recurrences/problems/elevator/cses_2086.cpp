// In row j, dp[i] = minimum cost of the first i numbers in j segments.
// Divide and conquer optimization, O(k n log n).
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

const ll INF = 1e18;
vector<ll> prefix, prev_dp, dp;

ll cost(int p, int i) {
    return (prefix[i] - prefix[p]) * (prefix[i] - prefix[p]);
}

// Fills dp[left..right], given that each opt is in [opt_low, opt_high].
void fill_row(int left, int right, int opt_low, int opt_high) {
    if (left > right) return;
    int mid = (left + right) / 2, opt = opt_low;
    ll best = INF;
    for (int p = opt_low; p <= min(opt_high, mid - 1); p++) {
        ll value = prev_dp[p] + cost(p, mid);
        if (value < best) best = value, opt = p;
    }
    dp[mid] = best;
    fill_row(left, mid - 1, opt_low, opt);
    fill_row(mid + 1, right, opt, opt_high);
}

int main() {
    int n, k;
    cin >> n >> k;
    prefix.resize(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    prev_dp.assign(n + 1, INF);
    prev_dp[0] = 0;
    dp = prev_dp;
    for (int j = 1; j <= k; j++) {
        fill_row(j, n, j - 1, n - 1);
        swap(prev_dp, dp);
    }
    cout << prev_dp[n] << '\n';
}
