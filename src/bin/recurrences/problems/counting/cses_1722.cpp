// Fast doubling: (a, b) = (F(k), F(k + 1)) for the leading bits k of n.
// It is the 2 by 2 matrix power with repeated entries left out. O(log n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    long long n, a = 0, b = 1;
    scanf("%lld", &n);
    for (int bit = 62; bit >= 0; bit--) {
        // F(2k) = F(k) (2 F(k + 1) - F(k)), and F(2k + 1) = F(k)^2 + F(k + 1)^2
        tie(a, b) = pair(a * (2 * b - a + MOD) % MOD, (a * a + b * b) % MOD);
        if (n >> bit & 1) tie(a, b) = pair(b, (a + b) % MOD);
    }
    printf("%lld\n", a);
}
