// wide, split = towers whose top row lies in one block, or in two.
// O(max n + t) time: one table answers every query.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int answer[1000001];

int main() {
    int t;
    scanf("%d", &t);
    vector<int> heights(t);
    for (int &n : heights) scanf("%d", &n);
    int max_height = *max_element(heights.begin(), heights.end());
    long long wide = 1, split = 1;
    for (int n = 1; n <= max_height; n++) {
        answer[n] = (wide + split) % MOD;
        tie(wide, split) =
            pair((2 * wide + split) % MOD, (wide + 4 * split) % MOD);
    }
    for (int n : heights) printf("%d\n", answer[n]);
}
