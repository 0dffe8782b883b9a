#include <bits/stdc++.h>
using namespace std;

// Bit t - 1 of window is set if taking t coins leaves a losing position. The
// window decides the next one, so it cycles: O(preperiod + period) map lookups.
int main() {
    const int MAX_MOVE = 20;
    long long n;
    int k, move_mask = 0;
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int t;
        cin >> t;
        move_mask |= 1 << (t - 1);
    }
    int window = 0;
    map<int, long long> seen;  // window -> steps left when it last occurred
    for (long long steps = n; steps > 0; steps--) {
        if (seen.count(window)) {
            long long period = seen[window] - steps;
            steps = (steps - 1) % period + 1;  // skip whole cycles
        }
        seen[window] = steps;
        bool is_losing = (window & move_mask) == 0;
        window = (window << 1 | is_losing) % (1 << MAX_MOVE);
    }
    int winning_moves = window & move_mask;
    if (winning_moves) printf("win %d\n", __builtin_ctz(winning_moves) + 1);
    else puts("lose");
}
