// Slope trick. The heap holds the breakpoints of the minimum cost, as a
// function of an upper bound on the last value. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    cin >> n;
    priority_queue<int> breakpoints;
    long long cost = 0;
    for (int x; n--;) {
        cin >> x;
        breakpoints.push(x);
        if (breakpoints.top() > x) {
            cost += breakpoints.top() - x;
            breakpoints.pop();
            breakpoints.push(x);
        }
    }
    cout << cost << '\n';
}
