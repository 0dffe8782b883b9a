// dp[i] = sequences of rolls with sum i, split by the last roll.
// O(n) time and memory.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int dp[1000001];

int main() {
    int n;
    scanf("%d", &n);
    dp[0] = 1;
    for (int i = 1; i <= n; i++) {
        long long sum = 0;
        for (int roll = 1; roll <= min(i, 6); roll++) sum += dp[i - roll];
        dp[i] = sum % MOD;
    }
    printf("%d\n", dp[n]);
}
