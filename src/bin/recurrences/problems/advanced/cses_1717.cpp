// Inclusion-exclusion gives the sum of (-1)^j n!/j!, so
// D(n) = n D(n - 1) + (-1)^n. O(n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n;
    cin >> n;
    long long count = 1;
    for (int j = 1; j <= n; j++)
        count = (count * j + (j % 2 ? MOD - 1 : 1)) % MOD;
    cout << count << '\n';
}
