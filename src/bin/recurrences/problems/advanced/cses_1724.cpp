// Raises the weight matrix to the power k with the (min, +) product.
// O(n^3 log k).
#include <bits/stdc++.h>
using namespace std;

using Matrix = vector<vector<long long>>;
const long long INF = 2e18;
int n;

Matrix multiply_matrices(const Matrix &a, const Matrix &b) {
    Matrix c(a.size(), vector<long long>(n, INF));
    for (size_t u = 0; u < a.size(); u++)
        for (int via = 0; via < n; via++)
            for (int v = 0; v < n; v++)
                c[u][v] = min(c[u][v], a[u][via] + b[via][v]);
    return c;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int m, k;
    cin >> n >> m >> k;
    Matrix power(n, vector<long long>(n, INF)), dp(1, power[0]);
    for (long long u, v, w; m--;) {
        cin >> u >> v >> w;
        power[u - 1][v - 1] = min(power[u - 1][v - 1], w);
    }
    dp[0][0] = 0;
    for (; k; k /= 2) {
        if (k % 2) dp = multiply_matrices(dp, power);
        power = multiply_matrices(power, power);
    }
    cout << (dp[0][n - 1] < INF ? dp[0][n - 1] : -1) << '\n';
}
