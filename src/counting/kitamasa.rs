//! Kitamasa's method: x^n modulo the characteristic polynomial.

// ANCHOR: kitamasa
/// Returns w such that a(n) = w[0] a(0) + … + w[d - 1] a(d - 1).
pub(crate) fn compute_weights(c: &[u64], n: u64, p: u64) -> Vec<u64> {
    let d = c.len();
    let mut w = vec![0; 2 * d + 1];
    if n == 0 {
        w[0] = 1;
    } else {
        let (half, odd) = (compute_weights(c, n / 2, p), (n % 2) as usize);
        for i in 0..d {
            for j in 0..d {
                w[i + j + odd] = (w[i + j + odd] + half[i] * half[j]) % p;
            }
        }
    }
    // Replace each a(k) with k >= d by the d terms before it.
    for k in (d..2 * d).rev() {
        for i in 0..d {
            w[k - 1 - i] = (w[k - 1 - i] + w[k] * c[i]) % p;
        }
    }
    w.truncate(d);
    w
}

pub(super) fn find_term_kitamasa(c: &[u64], a: &[u64], n: u64, p: u64) -> u64 {
    let w = compute_weights(c, n, p);
    (0..c.len()).map(|i| w[i] * a[i] % p).sum::<u64>() % p
}
// ANCHOR_END: kitamasa
