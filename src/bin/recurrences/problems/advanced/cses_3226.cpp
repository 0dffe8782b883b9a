// A segment tree whose nodes hold the sum, and the maximum prefix, suffix and
// subarray sums. O(n + q log n).
#include <bits/stdc++.h>
using namespace std;

struct Node {
    long long sum = 0, prefix = 0, suffix = 0, best = 0;
};

Node combine_nodes(const Node &a, const Node &b) {
    return {a.sum + b.sum, max(a.prefix, a.sum + b.prefix),
            max(b.suffix, a.suffix + b.sum),
            max({a.best, b.best, a.suffix + b.prefix})};
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<Node> tree(2 * n);
    for (int i = 0; i < n; i++) {
        long long x;
        cin >> x;
        tree[n + i] = {x, max(x, 0LL), max(x, 0LL), max(x, 0LL)};
    }
    for (int v = n - 1; v > 0; v--)
        tree[v] = combine_nodes(tree[2 * v], tree[2 * v + 1]);
    for (int l, r; q--;) {
        cin >> l >> r;
        Node left, right;
        for (l += n - 1, r += n; l < r; l /= 2, r /= 2) {
            if (l % 2) left = combine_nodes(left, tree[l++]);
            if (r % 2) right = combine_nodes(tree[--r], right);
        }
        cout << combine_nodes(left, right).best << '\n';
    }
}
