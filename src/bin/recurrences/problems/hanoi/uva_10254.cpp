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

// dp[n]: the minimum moves for n discs on four pegs. The difference 2^t occurs
// t + 1 times. O(n) big-integer additions.
int main() {
    vector<BigInt> dp = {{0}};
    BigInt difference = {1};
    for (int t = 0; dp.size() <= 10000; t++) {
        for (int i = 0; i <= t; i++)
            dp.push_back(add_big(dp.back(), difference));
        difference = add_big(difference, difference);
    }
    for (int n; scanf("%d", &n) == 1;) print_big(dp[n]);
}
