// dp[s] = subsets of 1..n-1 with sum s; n stays in the other group.
// O(n^3) time, O(n^2) memory.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
const int MAX_SUM = 500 * 501 / 4;
int dp[MAX_SUM + 1];

int main() {
    int n;
    scanf("%d", &n);
    int total = n * (n + 1) / 2;
    if (total % 2 == 1) {
        puts("0");
        return 0;
    }
    dp[0] = 1;
    for (int v = 1; v < n; v++)
        for (int s = total / 2; s >= v; s--) {
            int sum = dp[s] + dp[s - v];
            dp[s] = sum >= MOD ? sum - MOD : sum;
        }
    printf("%d\n", dp[total / 2]);
}
