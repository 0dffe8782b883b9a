// Entry (i, j) of the k-th power of the adjacency matrix counts the walks
// of k edges from i to j. O(n^3 log k) time.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
using Matrix = array<array<unsigned long long, 100>, 100>;
const unsigned long long BIG = 8ULL * MOD * MOD;
int n;

Matrix operator*(const Matrix &a, const Matrix &b) {
    Matrix c{};
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++)
            for (int j = 0; j < n; j++) {
                // Lazy reduction: sum - BIG wraps around if sum < BIG.
                auto sum = c[i][j] + a[i][k] * b[k][j];
                c[i][j] = min(sum, sum - BIG);
            }
        for (int j = 0; j < n; j++) c[i][j] %= MOD;
    }
    return c;
}

int main() {
    int m, k;
    scanf("%d %d %d", &n, &m, &k);
    Matrix adj{}, power{};
    for (int i = 0; i < n; i++) power[i][i] = 1;
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        adj[a - 1][b - 1]++;
    }
    for (; k > 0; k /= 2) {
        if (k & 1) power = power * adj;
        adj = adj * adj;
    }
    printf("%llu\n", power[0][n - 1]);
}
