// dp[i][t] = probability that the first i dice sum to t (push DP).
// O(n^2) time and memory.
#include <bits/stdc++.h>
using namespace std;

double dp[101][601];

int main() {
    int n, a, b;
    scanf("%d %d %d", &n, &a, &b);
    dp[0][0] = 1;
    for (int i = 0; i < n; i++)
        for (int t = i; t <= 6 * i; t++)
            for (int face = 1; face <= 6; face++)
                dp[i + 1][t + face] += dp[i][t] / 6;
    printf("%.6f\n", accumulate(dp[n] + a, dp[n] + b + 1, 0.0));
}
