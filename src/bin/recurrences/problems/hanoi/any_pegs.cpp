#include <bits/stdc++.h>
using namespace std;

using BigInt = vector<int>;  // in base 10^9, the lowest limb first
const int BASE = 1000000000;

BigInt add_big(BigInt a, const BigInt &b) {
    a.resize(max(a.size(), b.size()));
    int carry = 0;
    for (size_t i = 0; i < a.size(); i++) {
        a[i] += carry + (i < b.size() ? b[i] : 0);
        carry = a[i] >= BASE;
        a[i] -= carry * BASE;
    }
    if (carry) a.push_back(1);
    return a;
}

void print_big(const BigInt &a) {
    printf("%d", a.back());
    for (int i = a.size() - 2; i >= 0; i--) printf("%09d", a[i]);
    puts("");
}

// dp[p][n]: the Frame-Stewart moves for n discs on p pegs. The difference 2^t
// occurs C(t + p - 3, t) times. O(np) big-integer additions.
int main() {
    vector<vector<BigInt>> dp(21, vector<BigInt>(1, BigInt{0}));
    for (int p = 3; p <= 20; p++) {
        BigInt difference = {1};
        for (int t = 0, run_length = 1; dp[p].size() <= 1000; t++) {
            for (int i = 0; i < run_length && dp[p].size() <= 1000; i++)
                dp[p].push_back(add_big(dp[p].back(), difference));
            run_length = run_length * (t + p - 2) / (t + 1);
            difference = add_big(difference, difference);
        }
    }
    for (int n, p; cin >> n >> p;) print_big(dp[p][n]);
}
