//! Division of power series: term by term, and by Newton's iteration.

use super::ntt::{MOD, convolve};
use crate::counting::modular::inv_mod;

// ANCHOR: divide_series
/// Returns the first `count` coefficients of num / den modulo p, where
/// den[0] = 1 and every coefficient is below p.
fn divide_series(num: &[u64], den: &[u64], count: usize, p: u64) -> Vec<u64> {
    let mut a = num.to_vec();
    a.resize(count, 0);
    for n in 0..count {
        for i in 1..den.len().min(n + 1) {
            a[n] = (a[n] + (p - den[i]) * a[n - i]) % p;
        }
    }
    a
}
// ANCHOR_END: divide_series

// ANCHOR: invert_series
// USES: src/solving/ntt.rs:convolve
/// Returns the first `count` coefficients of 1 / f modulo MOD, for f[0] != 0.
fn invert_series(f: &[u64], count: usize) -> Vec<u64> {
    let mut g = vec![inv_mod(f[0], MOD)];
    while g.len() < count {
        let length = 2 * g.len();
        let mut factor = convolve(&f[..length.min(f.len())], &g);
        factor.resize(length, 0);
        for i in 0..length {
            factor[i] = (MOD - factor[i]) % MOD;
        }
        factor[0] = (factor[0] + 2) % MOD; // 2 - f g
        g = convolve(&g, &factor);
        g.truncate(length);
    }
    g.truncate(count);
    g
}
// ANCHOR_END: invert_series
