//! The Bostan–Mori algorithm, with products by the number-theoretic transform.

use super::ntt::{MOD, convolve};

// ANCHOR: find_term_bostan_mori
// USES: src/solving/ntt.rs:convolve
/// Returns term n modulo MOD of the recurrence with the d >= 1 coefficients
/// `c` and the d initial terms `a`.
fn find_term_bostan_mori(c: &[u64], a: &[u64], mut n: u64) -> u64 {
    let d = c.len();
    let mut den = vec![1; d + 1];
    for i in 0..d {
        den[i + 1] = (MOD - c[i]) % MOD;
    }
    let mut num = convolve(a, &den)[..d].to_vec();
    while n > 0 {
        let mut negated = den.clone(); // Q(-x)
        for i in (1..=d).step_by(2) {
            negated[i] = (MOD - den[i]) % MOD;
        }
        let (u, v) = (convolve(&num, &negated), convolve(&den, &negated));
        for i in 0..d {
            num[i] = u[2 * i + (n % 2) as usize];
            den[i + 1] = v[2 * i + 2];
        }
        n /= 2;
    }
    num[0]
}
// ANCHOR_END: find_term_bostan_mori
