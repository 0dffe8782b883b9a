/* UVa 10254, from a table of GMP integers. */
#include <stdio.h>
#include <gmp.h>

static mpz_t f[10001];

int main(void) {
    mpz_t step;
    mpz_init_set_ui(step, 1);
    mpz_init(f[0]);
    for (int n = 1, t = 0, used = 0; n <= 10000; n++) {
        mpz_init(f[n]);
        mpz_add(f[n], f[n - 1], step);
        if (++used > t) {
            t++, used = 0;
            mpz_mul_2exp(step, step, 1);
        }
    }
    char digits[64];
    for (int n; scanf("%d", &n) == 1;) puts(mpz_get_str(digits, 10, f[n]));
    return 0;
}
