#include <bits/stdc++.h>
using namespace std;
using Poly = vector<int>;
const int MOD = 998244353;

long long pow_mod(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}

// Replaces the coefficients by the values at the powers of a root of unity.
void ntt(Poly &a) {
    int n = a.size();
    for (int i = 1, j = 0; i < n; i++) {
        for (int bit = n / 2; !((j ^= bit) & bit); bit /= 2) {}
        if (i < j) swap(a[i], a[j]);
    }
    for (int half = 1; half < n; half *= 2) {
        long long step = pow_mod(3, (MOD - 1) / (2 * half));
        Poly root(half, 1);
        for (int j = 1; j < half; j++) root[j] = root[j - 1] * step % MOD;
        for (int i = 0; i < n; i += 2 * half)
            for (int j = 0; j < half; j++) {
                unsigned x = a[i + j];
                unsigned y = 1ULL * a[i + j + half] * root[j] % MOD;
                // A negative candidate wraps around, and is not the minimum.
                a[i + j] = min(x + y, x + y - MOD);
                a[i + j + half] = min(x - y, x - y + MOD);
            }
    }
}

Poly multiply(Poly a, Poly b) {
    int count = a.size() + b.size() - 1, n = 1;
    while (n < count) n *= 2;
    a.resize(n), b.resize(n);
    ntt(a), ntt(b);
    long long inverse = pow_mod(n, MOD - 2);
    for (int i = 0; i < n; i++) a[i] = a[i] * inverse % MOD * b[i] % MOD;
    // A second transform is the inverse, reversed and multiplied by n.
    ntt(a);
    reverse(a.begin() + 1, a.end());
    a.resize(count);
    return a;
}

// The partition numbers are the inverse of Euler's pentagonal series f.
int main() {
    int n;
    scanf("%d", &n);
    Poly f(n + 1);
    for (int k = 0; k * (3 * k - 1) / 2 <= n; k++)
        for (int i : {k * (3 * k - 1) / 2, k * (3 * k + 1) / 2})
            if (i <= n) f[i] = k % 2 ? MOD - 1 : 1;
    // Newton's iteration: g (2 - f g) has twice as many correct terms as g.
    Poly g = {1};
    while ((int)g.size() <= n) {
        int count = min(2 * (int)g.size(), n + 1);
        Poly factor = multiply(Poly(f.begin(), f.begin() + count), g);
        factor.resize(count);
        for (int &x : factor) x = (MOD - x) % MOD;
        factor[0] = (factor[0] + 2) % MOD;
        g = multiply(g, factor);
        g.resize(count);
    }
    for (int x : g) printf("%d ", x);
    puts("");
}
