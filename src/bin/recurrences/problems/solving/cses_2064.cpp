#include <bits/stdc++.h>
using namespace std;
const int MOD = 1e9 + 7;

long long pow_mod(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}

// The Catalan number of k pairs is (2k)! / (k! (k + 1)!).
int main() {
    int n;
    scanf("%d", &n);
    if (n % 2) {
        puts("0");
        return 0;
    }
    vector<long long> factorial(n + 1, 1);
    for (int i = 1; i <= n; i++) factorial[i] = factorial[i - 1] * i % MOD;
    long long denominator = factorial[n / 2] * factorial[n / 2 + 1] % MOD;
    printf("%lld\n", factorial[n] * pow_mod(denominator, MOD - 2) % MOD);
}
