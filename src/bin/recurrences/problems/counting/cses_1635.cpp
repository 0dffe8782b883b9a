// dp[i] = sequences of coins with sum i, split by the last coin.
// O(n x) time, with one reduction for each state.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int dp[1000001], c[100];

int main() {
    int n, x;
    scanf("%d %d", &n, &x);
    for (int i = 0; i < n; i++) scanf("%d", &c[i]);
    sort(c, c + n);
    dp[0] = 1;
    for (int i = 1; i <= x; i++) {
        long long sum = 0;
        for (int j = 0; j < n && c[j] <= i; j++) sum += dp[i - c[j]];
        dp[i] = sum % MOD;
    }
    printf("%d\n", dp[x]);
}
