// Matrix exponentiation on the companion matrix of the last six terms.
// O(6^3 log n) time.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
using Matrix = array<array<unsigned long long, 6>, 6>;

Matrix operator*(const Matrix &a, const Matrix &b) {
    Matrix c{};
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < 6; j++) {
            for (int k = 0; k < 6; k++) c[i][j] += a[i][k] * b[k][j];
            c[i][j] %= MOD;
        }
    return c;
}

int main() {
    long long n;
    scanf("%lld", &n);
    Matrix step{}, power{};
    for (int i = 0; i < 6; i++) power[i][i] = step[0][i] = 1;
    for (int i = 1; i < 6; i++) step[i][i - 1] = 1;
    for (; n > 0; n /= 2) {
        if (n & 1) power = power * step;
        step = step * step;
    }
    // The initial vector, for the totals 0, -1, ..., -5, is (1, 0, ..., 0).
    printf("%llu\n", power[0][0]);
}
