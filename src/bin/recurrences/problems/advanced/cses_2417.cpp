// Mobius inversion: add mu[d] times the number of pairs that d divides.
// O(n + M log M) for values up to M.
#include <bits/stdc++.h>
using namespace std;

const int M = 1e6;
int frequency[M + 1];
signed char mu[M + 1];

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    cin >> n;
    for (int x; n--;) {
        cin >> x;
        frequency[x]++;
    }
    mu[1] = 1;
    long long answer = 0;
    for (int d = 1; d <= M; d++) {
        if (!mu[d]) continue;
        long long count = frequency[d];
        for (int x = 2 * d; x <= M; x += d) {
            mu[x] -= mu[d];
            count += frequency[x];
        }
        answer += mu[d] * count * (count - 1) / 2;
    }
    cout << answer << '\n';
}
