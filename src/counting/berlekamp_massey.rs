//! The Berlekamp–Massey algorithm.

use super::modular::inv_mod;

// ANCHOR: find_shortest_recurrence
// USES: src/counting/modular.rs:pow_mod
/// Returns the shortest c with a[n] = c[0] a[n - 1] + c[1] a[n - 2] + …, modulo
/// a prime p. The terms must be below p.
pub(crate) fn find_shortest_recurrence(a: &[u64], p: u64) -> Vec<u64> {
    let mut c: Vec<u64> = Vec::new();
    // An earlier guess, its discrepancy, and how many terms ago it failed.
    let (mut old, mut old_delta, mut gap) = (Vec::new(), 1, 0);
    for n in 0..a.len() {
        gap += 1;
        let mut delta = a[n]; // the discrepancy
        for i in 0..c.len() {
            delta = (delta + (p - c[i]) * a[n - 1 - i]) % p;
        }
        if delta == 0 {
            continue;
        }
        let scale = delta * inv_mod(old_delta, p) % p;
        let mut new = c.clone();
        new.resize(c.len().max(gap + old.len()), 0);
        new[gap - 1] = (new[gap - 1] + scale) % p;
        for i in 0..old.len() {
            new[gap + i] = (new[gap + i] + (p - scale) * old[i]) % p;
        }
        if new.len() > c.len() {
            (old, old_delta, gap) = (c, delta, 0);
        }
        c = new;
    }
    c
}
// ANCHOR_END: find_shortest_recurrence
