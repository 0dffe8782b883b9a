// total counts the distinct subsequences so far, with the empty one, and
// ending[c] those that end with c. O(n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    string s;
    cin >> s;
    long long total = 1, ending[26] = {};
    for (char c : s) {
        long long duplicates = ending[c - 'a'];
        ending[c - 'a'] = total;
        total = (2 * total - duplicates + MOD) % MOD;
    }
    cout << (total - 1 + MOD) % MOD << '\n';
}
