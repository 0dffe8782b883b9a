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

// Bostan-Mori: the term is the coefficient of x^k in p(x) / q(x).
int main() {
    int d;
    long long k;
    scanf("%d %lld", &d, &k);
    Poly a(d), q(d + 1, 1);
    for (int &x : a) scanf("%d", &x);
    for (int i = 1; i <= d; i++) scanf("%d", &q[i]), q[i] = (MOD - q[i]) % MOD;
    Poly p = multiply(a, q);
    p.resize(d);
    for (; k > 0; k /= 2) {
        // Terms past x^k do not affect the answer.
        d = min<long long>(d, k + 1);
        p.resize(d), q.resize(d + 1);
        // Multiplying both by q(-x) leaves only even powers in the denominator.
        Poly mirror = q;
        for (int i = 1; i <= d; i += 2) mirror[i] = (MOD - q[i]) % MOD;
        Poly numerator = multiply(p, mirror), denominator = multiply(q, mirror);
        for (int i = 0; i < d; i++) p[i] = numerator[2 * i + k % 2];
        for (int i = 0; i <= d; i++) q[i] = denominator[2 * i];
    }
    printf("%d\n", p[0]);
}
