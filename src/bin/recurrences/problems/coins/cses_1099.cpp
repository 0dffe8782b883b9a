#include <bits/stdc++.h>
using namespace std;

// Staircase Nim: the stairs an odd distance above the bottom one are Nim heaps,
// and the first player wins if their xor is not 0. O(n) a game.
int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int n, nim_sum = 0;
        cin >> n;
        for (int i = 0; i < n; i++) {
            int x;
            cin >> x;
            if (i % 2) nim_sum ^= x;
        }
        cout << (nim_sum ? "first\n" : "second\n");
    }
}
