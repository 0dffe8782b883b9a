// Aliens trick over the convex hull trick, with path splicing, O(M log C).
// For floors 1..i, `stop` has a stop at i, and `served` ends a group at i.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

// Convex hull trick, for non-increasing slopes and non-decreasing queries.
struct Hull {
    struct Line {
        ll slope, intercept;
        int stop;
        ll evaluate(ll x) const { return slope * x + intercept; }
    };
    vector<Line> lines;  // the deque is lines[head..]
    size_t head = 0;
    void add_line(Line c) {
        if (!lines.empty() && lines.back().slope == c.slope) {
            if (lines.back().intercept <= c.intercept) return;
            lines.pop_back();
        }
        while (lines.size() >= head + 2) {
            Line a = lines.end()[-2], b = lines.back();
            __int128 ab = b.intercept - a.intercept;
            __int128 bc = c.intercept - b.intercept;
            if (ab * (b.slope - c.slope) < bc * (a.slope - b.slope)) break;
            lines.pop_back();
        }
        lines.push_back(c);
    }
    pair<ll, int> query_min(ll x) {
        while (head + 1 < lines.size() &&
               lines[head + 1].evaluate(x) < lines[head].evaluate(x))
            head++;
        return {lines[head].evaluate(x), lines[head].stop};
    }
};

int m, k;
vector<ll> P, Q;  // prefix sums of a[i], and of a[i] * i

// Returns the minimum penalized cost, and its stops after a sentinel 0.
pair<ll, vector<int>> solve_penalized(ll penalty) {
    Hull boundaries, stops;
    vector<int> opt(m + 1), last_stop(m + 1);
    ll served = 0;
    for (int i = 1; i <= m; i++) {
        boundaries.add_line({-P[i - 1], served + Q[i - 1], last_stop[i - 1]});
        ll stop, d = i * P[i] - Q[i];
        tie(stop, opt[i]) = boundaries.query_min(i);
        stop += d + penalty;
        stops.add_line({-i, stop + d, i});
        tie(served, last_stop[i]) = stops.query_min(P[i]);
        served += Q[i];
    }
    vector<int> plan = {last_stop[m]};
    while (plan.back()) plan.push_back(opt[plan.back()]);
    reverse(plan.begin(), plan.end());
    return {served, plan};
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> m >> k;
    k = min(k, m);
    P = Q = vector<ll>(m + 1);
    for (int i = 1; i <= m; i++) {
        ll a;
        cin >> a;
        P[i] = P[i - 1] + a;
        Q[i] = Q[i - 1] + a * i;
    }
    vector<int> more(m + 1), fewer;
    iota(more.begin(), more.end(), 0);
    // Each penalty gives a lower bound on the answer, and the best is exact.
    ll low = 0, high = 1e16, answer = 0;
    while (low <= high) {
        ll penalty = (low + high) / 2;
        auto [value, plan] = solve_penalized(penalty);
        answer = max<__int128>(answer, value - (__int128)penalty * k);
        if ((int)plan.size() - 1 > k) low = penalty + 1, more = plan;
        else high = penalty - 1, fewer = plan;
    }
    // `fewer` is d stops short: take t + d stops of `more`, then its own rest.
    int d = k + 1 - fewer.size(), t = 0;
    fewer.push_back(m + 1), more.push_back(m + 1);
    while (d > 0 && more[t + d + 1] > fewer[t + 1]) t++;
    cout << answer << '\n';
    for (int j = 1; j <= k; j++)
        cout << (j <= t + d ? more[j] : fewer[j - d]) << ' ';
}
