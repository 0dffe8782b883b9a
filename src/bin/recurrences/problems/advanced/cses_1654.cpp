// Sum over subsets, and over supersets. An entry shares no bit with x if it is
// a submask of the complement of x. O(n + 2^20 * 20).
#include <bits/stdc++.h>
using namespace std;

const int BITS = 20, FULL = (1 << BITS) - 1;
int submasks[FULL + 1], supermasks[FULL + 1];

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> values(n);
    for (int &x : values) {
        cin >> x;
        submasks[x]++;
        supermasks[x]++;
    }
    for (int i = 0; i < BITS; i++)
        for (int mask = 0; mask <= FULL; mask++)
            if (mask >> i & 1) {
                submasks[mask] += submasks[mask ^ (1 << i)];
                supermasks[mask ^ (1 << i)] += supermasks[mask];
            }
    for (int x : values)
        cout << submasks[x] << ' ' << supermasks[x] << ' '
             << n - submasks[FULL ^ x] << '\n';
}
