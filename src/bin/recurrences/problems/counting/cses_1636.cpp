// dp[i] = multisets of the coins read so far with sum i.
// O(n x) time. The loop over the coins is outside, so order is ignored.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int dp[1000001];

int main() {
    int n, x;
    scanf("%d %d", &n, &x);
    dp[0] = 1;
    while (n--) {
        int c;
        scanf("%d", &c);
        for (int i = c; i <= x; i++) {
            int sum = dp[i] + dp[i - c];
            dp[i] = sum >= MOD ? sum - MOD : sum;
        }
    }
    printf("%d\n", dp[x]);
}
