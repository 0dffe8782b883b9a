#include <bits/stdc++.h>
using namespace std;
const int MOD = 998244353;

long long pow_mod(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}

// Berlekamp-Massey, on the polynomial 1 - c[1] x - c[2] x^2 - ...
int main() {
    int n;
    scanf("%d", &n);
    vector<long long> a(n);
    for (auto &x : a) scanf("%lld", &x);
    // `previous` is `current` as it was before it last grew, `shift` terms ago.
    vector<long long> current = {1}, previous = {1};
    long long previous_discrepancy = 1;
    for (int i = 0, shift = 1; i < n; i++, shift++) {
        long long discrepancy = 0;
        for (size_t j = 0; j < current.size(); j++)
            discrepancy += current[j] * a[i - j] % MOD;
        discrepancy %= MOD;
        if (discrepancy == 0) continue;
        long long inverse = pow_mod(previous_discrepancy, MOD - 2);
        long long factor = (MOD - discrepancy) * inverse % MOD;
        auto next = current;
        next.resize(max(current.size(), previous.size() + shift));
        for (size_t j = 0; j < previous.size(); j++)
            next[j + shift] = (next[j + shift] + factor * previous[j]) % MOD;
        if (next.size() > current.size())
            previous = current, previous_discrepancy = discrepancy, shift = 0;
        current = move(next);
    }
    printf("%zu\n", current.size() - 1);
    for (size_t j = 1; j < current.size(); j++)
        printf("%lld ", (MOD - current[j]) % MOD);
    puts("");
}
