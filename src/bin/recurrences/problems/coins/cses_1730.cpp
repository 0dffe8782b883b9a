#include <bits/stdc++.h>
using namespace std;

// The xor of the heaps.
int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int n, all = 0;
        cin >> n;
        for (int i = 0; i < n; i++) {
            int x;
            cin >> x;
            all ^= x;
        }
        cout << (all ? "first\n" : "second\n");
    }
}
