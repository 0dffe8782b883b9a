// dp counts the increasing subsequences that end at the current element.
// A Fenwick tree over compressed values gives O(n log n) time.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const int MOD = 1000000007;
    int n;
    cin >> n;
    vector<int> a(n), tree(n + 1);
    for (int &v : a) cin >> v;
    vector<int> values = a;
    sort(values.begin(), values.end());
    values.erase(unique(values.begin(), values.end()), values.end());
    int total = 0;
    for (int v : a) {
        int r = lower_bound(values.begin(), values.end(), v) - values.begin();
        long long sum = 1;
        for (int k = r; k; k -= k & -k) sum += tree[k];
        int dp = sum % MOD;
        for (int k = r + 1; k <= n; k += k & -k) tree[k] = (tree[k] + dp) % MOD;
        total = (total + dp) % MOD;
    }
    cout << total << '\n';
}
