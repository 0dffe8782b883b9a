// dp[j] = paths to column j of the current row (a rolling array).
// O(n^2) time, O(n) memory.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int dp[1001];
char row[1002];

int main() {
    int n;
    scanf("%d", &n);
    dp[1] = 1;
    for (int i = 0; i < n; i++) {
        scanf("%s", row + 1);
        for (int j = 1; j <= n; j++)
            dp[j] = row[j] == '*' ? 0 : (dp[j] + dp[j - 1]) % MOD;
    }
    printf("%d\n", dp[n]);
}
