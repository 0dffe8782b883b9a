//! Convolution by the recursive number-theoretic transform.

use crate::counting::modular::inv_mod;

// ANCHOR: compute_ntt
/// Evaluates the polynomial `a` at w^0, ..., w^(n - 1) modulo p, where
/// n = a.len() is a power of two and w is a root of unity of order n.
pub(crate) fn compute_ntt(a: &[u64], w: u64, p: u64) -> Vec<u64> {
    let half = a.len() / 2;
    if half == 0 {
        return a.to_vec();
    }
    let (mut even, mut odd) = (vec![0; half], vec![0; half]);
    for i in 0..half {
        even[i] = a[2 * i];
        odd[i] = a[2 * i + 1];
    }
    let even = compute_ntt(&even, w * w % p, p);
    let odd = compute_ntt(&odd, w * w % p, p);
    let mut values = vec![0; 2 * half];
    let mut x = 1; // w^k
    for k in 0..half {
        let term = x * odd[k] % p;
        values[k] = (even[k] + term) % p;
        values[k + half] = (even[k] + p - term) % p;
        x = x * w % p;
    }
    values
}
// ANCHOR_END: compute_ntt

// ANCHOR: convolve
// USES: src/counting/modular.rs:pow_mod
// USES: src/solving/ntt.rs:compute_ntt
pub(super) const MOD: u64 = 998_244_353;

/// Multiplies two nonempty polynomials whose coefficients are below MOD.
/// The product may have up to 2^23 coefficients.
pub(super) fn convolve(a: &[u64], b: &[u64]) -> Vec<u64> {
    let length = a.len() + b.len() - 1;
    let n = length.next_power_of_two();
    let mut w = 15_311_432; // 3^119, of order 2^23
    for _ in n.ilog2()..23 {
        w = w * w % MOD; // Squaring halves the order.
    }
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.resize(n, 0);
    b.resize(n, 0);
    let (mut a, b) = (compute_ntt(&a, w, MOD), compute_ntt(&b, w, MOD));
    let inverse_n = inv_mod(n as u64, MOD);
    for k in 0..n {
        a[k] = a[k] * b[k] % MOD * inverse_n % MOD;
    }
    let mut product = compute_ntt(&a, inv_mod(w, MOD), MOD);
    product.truncate(length);
    product
}
// ANCHOR_END: convolve
