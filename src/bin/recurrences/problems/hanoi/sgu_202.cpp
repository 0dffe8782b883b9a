#include <bits/stdc++.h>
using namespace std;

const int MAX_DISCS = 64, MAX_PEGS = 65, INF = 1e8;
int dp[MAX_PEGS + 1][MAX_DISCS + 1], opt[MAX_PEGS + 1][MAX_DISCS + 1];
vector<int> tower[MAX_PEGS + 1];

// Prints the moves that take the top n discs of peg `from` to peg `to`.
void move_tower(int n, int from, int to, vector<int> spares) {
    if (n == 1) {
        printf("move %d from %d to %d", tower[from].back(), from, to);
        if (!tower[to].empty()) printf(" atop %d", tower[to].back());
        puts("");
        tower[to].push_back(tower[from].back());
        tower[from].pop_back();
        return;
    }
    int k = opt[spares.size() + 2][n], park = spares.back();
    spares.back() = to;
    move_tower(k, from, park, spares);
    move_tower(n - k, from, to, {spares.begin(), spares.end() - 1});
    spares.back() = from;
    move_tower(k, park, to, spares);
}

// Frame-Stewart: dp[p][n] is the moves for n discs on p pegs, capped at INF,
// and opt[p][n] is the number of discs to park. O(n^2 p), plus the moves.
int main() {
    for (int p = 3; p <= MAX_PEGS; p++)
        for (int n = 1; n <= MAX_DISCS; n++) {
            dp[p][n] = min(INF, 2 * dp[p][n - 1] + 1);
            opt[p][n] = n - 1;
            for (int k = 1; p > 3 && k < n; k++) {
                int cost = 2 * dp[p][k] + dp[p - 1][n - k];
                if (cost < dp[p][n]) {
                    dp[p][n] = cost;
                    opt[p][n] = k;
                }
            }
        }
    int n, p;
    cin >> n >> p;
    for (int disc = n; disc > 0; disc--) tower[1].push_back(disc);
    vector<int> spares(p - 2);
    iota(spares.begin(), spares.end(), 2);
    printf("%d\n", dp[p][n]);
    move_tower(n, 1, p, spares);
}
