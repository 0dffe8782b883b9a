// dp[i] = min over j < i of f[j] * s[i] + dp[j], by a Li Chao tree.
// O(n log S) time and O(S) memory, where S is the maximum strength.
#include <bits/stdc++.h>
using namespace std;

const int SIZE = 1 << 20;
struct Line {
    long long slope, intercept;
    long long at(int x) const { return intercept + slope * x; }
} tree[2 * SIZE];  // a slope of 0 marks an empty node

void add_line(Line line) {
    for (int v = 1, low = 0, high = SIZE;;) {
        if (!tree[v].slope) { tree[v] = line; return; }
        int mid = (low + high) / 2;
        if (line.at(mid) < tree[v].at(mid)) swap(line, tree[v]);
        if (high - low == 1) return;
        if (line.at(low) < tree[v].at(low)) {
            v = 2 * v;
            high = mid;
        }
        else v = 2 * v + 1, low = mid;
    }
}

long long query_min(int x) {
    long long best = LLONG_MAX;
    for (int v = SIZE + x; v; v /= 2)
        if (tree[v].slope) best = min(best, tree[v].at(x));
    return best;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, factor;
    cin >> n >> factor;
    vector<int> strengths(n);
    for (int &s : strengths) cin >> s;
    long long dp = 0;
    for (int s : strengths) {
        add_line({factor, dp});
        dp = query_min(s);
        cin >> factor;
    }
    cout << dp << '\n';
}
