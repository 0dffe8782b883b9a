// LIS: tails[k] is the minimum last element of a subsequence of length k + 1.
// O(n log n) time.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> tails;
    while (n--) {
        int v;
        cin >> v;
        auto it = lower_bound(tails.begin(), tails.end(), v);
        if (it == tails.end()) tails.push_back(v);
        else *it = v;
    }
    cout << tails.size() << '\n';
}
