// dp[i] is the maximum pay from the first i jobs, sorted by last day.
// O(n log n) time.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<array<int, 3>> jobs(n);
    for (auto &job : jobs) cin >> job[1] >> job[0] >> job[2];
    sort(jobs.begin(), jobs.end(),
        [](auto &p, auto &q) { return p[0] < q[0]; });
    vector<int> ends;
    vector<long long> dp(1);
    for (auto [last, first, pay] : jobs) {
        int k = lower_bound(ends.begin(), ends.end(), first) - ends.begin();
        dp.push_back(max(dp.back(), dp[k] + pay));
        ends.push_back(last);
    }
    cout << dp.back() << '\n';
}
