#include <bits/stdc++.h>
using namespace std;

// The first lap removes the even children, and then child 1 if n is odd.
// The n / 2 who remain are the same problem, renumbered.
int find_removed(int n, int k) {
    if (k <= n / 2) return 2 * k;
    if (n % 2 == 0) return 2 * find_removed(n / 2, k - n / 2) - 1;
    if (k == n / 2 + 1) return 1;
    return 2 * find_removed(n / 2, k - n / 2 - 1) + 1;
}

int main() {
    int q;
    scanf("%d", &q);
    while (q--) {
        int n, k;
        scanf("%d %d", &n, &k);
        printf("%d\n", find_removed(n, k));
    }
}
