/* The count on three pegs with GMP, to time the printing of one huge number. */
#include <stdio.h>
#include <gmp.h>

int main(void) {
    unsigned long discs;
    if (scanf("%lu", &discs) != 1) return 1;
    mpz_t count;
    mpz_init(count);
    mpz_setbit(count, discs);
    mpz_sub_ui(count, count, 1);
    puts(mpz_get_str(NULL, 10, count));
    return 0;
}
