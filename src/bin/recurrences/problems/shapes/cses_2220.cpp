// Digit DP, memoized on (position, last digit, tight); last = 10 until the
// number starts. At most 19 * 11 * 2 states, with 10 transitions each.
#include <bits/stdc++.h>
using namespace std;

string bound;
long long memo[20][11][2];

long long dfs(size_t pos, int last, bool tight) {
    if (pos == bound.size()) return 1;
    long long &count = memo[pos][last][tight];
    if (count >= 0) return count;
    count = 0;
    int limit = tight ? bound[pos] - '0' : 9;
    for (int d = 0; d <= limit; d++)
        if (d != last)
            count += dfs(pos + 1, last == 10 && d == 0 ? 10 : d,
                         tight && d == limit);
    return count;
}

long long count_up_to(long long n) {
    if (n < 0) return 0;
    bound = to_string(n);
    memset(memo, -1, sizeof memo);
    return dfs(0, 10, true);
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << count_up_to(b) - count_up_to(a - 1) << '\n';
}
