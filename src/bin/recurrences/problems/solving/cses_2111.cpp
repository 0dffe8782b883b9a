#include <bits/stdc++.h>
using namespace std;
using Complex = complex<double>;

// Replaces the coefficients by the values at the powers of a root of unity.
void fft(vector<Complex> &a) {
    int n = a.size();
    for (int i = 1, j = 0; i < n; i++) {
        for (int bit = n / 2; !((j ^= bit) & bit); bit /= 2) {}
        if (i < j) swap(a[i], a[j]);
    }
    for (int half = 1; half < n; half *= 2) {
        // Repeated multiplication would lose too much precision.
        vector<Complex> root(half);
        for (int j = 0; j < half; j++) root[j] = polar(1.0, M_PI * j / half);
        for (int i = 0; i < n; i += 2 * half)
            for (int j = 0; j < half; j++) {
                Complex x = a[i + j], y = a[i + j + half] * root[j];
                a[i + j] = x + y;
                a[i + j + half] = x - y;
            }
    }
}

// A count reaches 4e10: past an NTT prime, but within a double's precision.
int main() {
    int k, n, m, weight, size = 1;
    scanf("%d %d %d", &k, &n, &m);
    while (size <= 2 * k) size *= 2;
    vector<Complex> a(size), b(size);
    while (n--) scanf("%d", &weight), a[weight] += 1;
    while (m--) scanf("%d", &weight), b[weight] += 1;
    fft(a);
    fft(b);
    for (int i = 0; i < size; i++) a[i] *= b[i];
    // A second transform is the inverse, reversed and multiplied by the size.
    fft(a);
    for (int total = 2; total <= 2 * k; total++)
        printf("%lld ", llround(a[size - total].real() / size));
    puts("");
}
