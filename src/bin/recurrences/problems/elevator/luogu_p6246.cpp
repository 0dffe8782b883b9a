// Aliens trick over the convex hull trick, O(n log C). For villages 1..i,
// `office` has an office at i, and `served` ends a group at i.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

// Convex hull trick, for non-increasing slopes and non-decreasing queries.
struct Hull {
    struct Line {
        ll slope, intercept;
        int count;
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
        return {lines[head].evaluate(x), lines[head].count};
    }
};

int n, k;
vector<ll> x, prefix;
Hull boundaries, offices;

// Returns the minimum penalized cost, and its number of offices.
pair<ll, int> solve_penalized(ll penalty) {
    boundaries.lines.clear(), offices.lines.clear();
    boundaries.head = offices.head = 0;
    ll served = 0;
    int served_count = 0;
    for (int i = 1; i <= n; i++) {
        boundaries.add_line({-(i - 1), served + prefix[i - 1], served_count});
        auto [office, count] = boundaries.query_min(x[i]);
        ll d = i * x[i] - prefix[i];
        office += d + penalty;
        offices.add_line({-x[i], office + d, count + 1});
        tie(served, served_count) = offices.query_min(i);
        served += prefix[i];
    }
    return {served, served_count};
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> n >> k;
    x = prefix = vector<ll>(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> x[i];
        prefix[i] = prefix[i - 1] + x[i];
    }
    // Each penalty gives a lower bound on the answer, and the best is exact.
    ll low = 0, high = 1e9, answer = 0;
    while (low <= high) {
        ll penalty = (low + high) / 2;
        auto [value, count] = solve_penalized(penalty);
        answer = max(answer, value - penalty * k);
        if (count == k) break;
        if (count > k) low = penalty + 1;
        else high = penalty - 1;
    }
    cout << answer << '\n';
}
