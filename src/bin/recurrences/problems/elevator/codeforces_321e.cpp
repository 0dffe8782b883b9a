// In row j, dp[i] = minimum cost of the first i people in j gondolas.
// Divide and conquer optimization, O(n^2 + k n log n).
#include <bits/stdc++.h>
using namespace std;

const int MAX_N = 4000, INF = 1e9;
int prefix[MAX_N + 1][MAX_N + 1];  // 2D prefix sums of the table
vector<int> prev_dp, dp;

// The cost of one gondola with people p+1..i.
int cost(int p, int i) {
    return (prefix[i][i] + prefix[p][p]) / 2 - prefix[i][p];
}

// Fills dp[left..right], given that each opt is in [opt_low, opt_high].
void fill_row(int left, int right, int opt_low, int opt_high) {
    if (left > right) return;
    int mid = (left + right) / 2, opt = opt_low;
    int best = INF;
    for (int p = opt_low; p <= min(opt_high, mid - 1); p++) {
        int value = prev_dp[p] + cost(p, mid);
        if (value < best) best = value, opt = p;
    }
    dp[mid] = best;
    fill_row(left, mid - 1, opt_low, opt);
    fill_row(mid + 1, right, opt, opt_high);
}

int main() {
    int n, k;
    static char line[2 * MAX_N + 9];  // whole lines: the input is 32 MB
    if (scanf("%d %d ", &n, &k) != 2) return 1;
    for (int i = 1; i <= n && fgets(line, sizeof line, stdin); i++)
        for (int j = 1, row_sum = 0; j <= n; j++) {
            row_sum += line[2 * j - 2] - '0';
            prefix[i][j] = prefix[i - 1][j] + row_sum;
        }
    prev_dp.assign(n + 1, INF);
    prev_dp[0] = 0;
    dp = prev_dp;
    for (int j = 1; j <= k; j++) {
        fill_row(j, n, j - 1, n - 1);
        swap(prev_dp, dp);
    }
    cout << prev_dp[n] << '\n';
}
