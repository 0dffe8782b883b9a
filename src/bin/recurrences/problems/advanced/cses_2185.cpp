// Inclusion-exclusion over the subsets of the primes. Dividing n by each prime
// in turn avoids their product, which can overflow. O(2^k).
#include <bits/stdc++.h>
using namespace std;

int k;
long long a[20];

// Counts the numbers in 1..n that none of a[i..k) divides.
long long count_nonmultiples(long long n, int i) {
    if (n == 0 || i == k) return n;
    return count_nonmultiples(n, i + 1) - count_nonmultiples(n / a[i], i + 1);
}

int main() {
    long long n;
    cin >> n >> k;
    for (int i = 0; i < k; i++) cin >> a[i];
    cout << n - count_nonmultiples(n, 0) << '\n';
}
