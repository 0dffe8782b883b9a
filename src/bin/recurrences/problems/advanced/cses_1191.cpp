// Binary lifting on the doubled array. up[b][i] is the index reached from i by
// 2^b greedy segments. O(n log n).
#include <bits/stdc++.h>
using namespace std;

const int LEVELS = 18;
int x[200000], up[LEVELS][400001];

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    long long k, sum = 0;
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> x[i];
    for (int i = 0, end = 0; i <= 2 * n; i++) {
        while (end < 2 * n && sum + x[end % n] <= k) sum += x[end++ % n];
        up[0][i] = end;
        sum -= x[i % n];
    }
    for (int b = 1; b < LEVELS; b++)
        for (int i = 0; i <= 2 * n; i++) up[b][i] = up[b - 1][up[b - 1][i]];
    int answer = n;
    for (int start = 0; start < n; start++) {
        int i = start, count = 1;
        for (int b = LEVELS - 1; b >= 0; b--)
            if (up[b][i] < start + n) {
                i = up[b][i];
                count += 1 << b;
            }
        answer = min(answer, count);
    }
    cout << answer << '\n';
}
