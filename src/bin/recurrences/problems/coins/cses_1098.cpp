#include <bits/stdc++.h>
using namespace std;

// Sprague-Grundy: a heap of x sticks has Grundy value x % 4, and the first
// player wins if the xor of the values is not 0. O(n) a game.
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
            nim_sum ^= x % 4;
        }
        cout << (nim_sum ? "first\n" : "second\n");
    }
}
