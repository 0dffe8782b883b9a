// Berlekamp-Massey on 200 terms of the broken profile DP (the order d is at
// most 32), then Kitamasa. O(200 n 2^n + d^2 log m) time.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
using Poly = vector<long long>;

long long pow_mod(long long x, long long n) {
    long long r = 1;
    for (; n; n /= 2, x = x * x % MOD)
        if (n & 1) r = r * x % MOD;
    return r;
}

Poly berlekamp_massey(const Poly &a) {
    Poly c, old;
    long long old_delta = 1;
    for (size_t n = 0, gap = 1; n < a.size(); n++, gap++) {
        long long delta = a[n];
        for (size_t i = 0; i < c.size(); i++)
            delta = (delta + (MOD - c[i]) * a[n - 1 - i]) % MOD;
        if (!delta) continue;
        long long scale = delta * pow_mod(old_delta, MOD - 2) % MOD;
        Poly next = c;
        next.resize(max(c.size(), gap + old.size()));
        next[gap - 1] = (next[gap - 1] + scale) % MOD;
        for (size_t i = 0; i < old.size(); i++)
            next[gap + i] = (next[gap + i] + (MOD - scale) * old[i]) % MOD;
        if (next.size() > c.size()) {
            old = c;
            old_delta = delta;
            gap = 0;
        }
        c = next;
    }
    return c;
}

int main() {
    int n;
    long long m;
    scanf("%d %lld", &n, &m);
    vector<int> dp(1 << n), next(1 << n);
    dp[0] = 1;
    Poly a;
    while (a.size() < 200) {
        a.push_back(dp[0]);
        for (int row = 0; row < n; row++) {
            for (int mask = 0; mask < (1 << n); mask++) {
                // Skip a covered cell, or place a horizontal domino.
                int sum = dp[mask ^ (1 << row)];
                // Or turn the horizontal domino above into a vertical one.
                if (row > 0 && (mask >> (row - 1) & 3) == 0)
                    sum += dp[mask | (1 << (row - 1))];
                next[mask] = sum >= MOD ? sum - MOD : sum;
            }
            swap(dp, next);
        }
    }
    // w holds x^k modulo the characteristic polynomial, for a prefix k of m.
    Poly c = berlekamp_massey(a), w{1};
    int d = c.size();
    w.resize(d);
    for (int bit = 62; bit >= 0; bit--) {
        Poly t(2 * d);
        int odd = m >> bit & 1;
        for (int i = 0; i < d; i++)
            for (int j = 0; j < d; j++)
                t[i + j + odd] = (t[i + j + odd] + w[i] * w[j]) % MOD;
        for (int k = 2 * d - 1; k >= d; k--)
            for (int i = 0; i < d; i++)
                t[k - 1 - i] = (t[k - 1 - i] + t[k] * c[i]) % MOD;
        w.assign(t.begin(), t.begin() + d);
    }
    long long answer = 0;
    for (int i = 0; i < d; i++) answer = (answer + w[i] * a[i]) % MOD;
    printf("%lld\n", answer);
}
