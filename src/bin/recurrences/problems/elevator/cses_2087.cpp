// In row j, dp[i] = minimum cost of houses 1..i with school j at house i.
// Divide and conquer optimization, O(k n log n).
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

const ll INF = 1e18;
vector<ll> P, Q;  // prefix sums of c[i], and of c[i] * i
vector<ll> prev_dp, dp;

// The children of houses p+1..i all walk to p, or all walk to i.
ll walk_left(int p, int i) { return Q[i] - Q[p] - p * (P[i] - P[p]); }
ll walk_right(int p, int i) { return i * (P[i] - P[p]) - (Q[i] - Q[p]); }

// The cost of the houses between adjacent schools p and i.
ll cost(int p, int i) {
    return walk_left(p, (p + i) / 2) + walk_right((p + i) / 2, i);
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
    P = Q = prev_dp = dp = vector<ll>(n + 1);
    for (int i = 1; i <= n; i++) {
        ll c;
        cin >> c;
        P[i] = P[i - 1] + c;
        Q[i] = Q[i - 1] + c * i;
        prev_dp[i] = walk_right(0, i);
    }
    for (int j = 2; j <= k; j++) {
        fill_row(j, n, j - 1, n - 1);
        swap(prev_dp, dp);
    }
    ll answer = INF;
    for (int i = k; i <= n; i++)
        answer = min(answer, prev_dp[i] + walk_left(i, n));
    cout << answer << '\n';
}
