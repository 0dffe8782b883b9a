//! Binet's formula in exact arithmetic, on numbers of the form x + y√5.

// ANCHOR: compute_fibonacci
/// Multiplies two numbers x + y√5, each stored as (x, y).
fn multiply_pairs(a: (u64, u64), b: (u64, u64), p: u64) -> (u64, u64) {
    let x = (a.0 * b.0 + 5 * (a.1 * b.1 % p)) % p;
    let y = (a.0 * b.1 + a.1 * b.0 % p) % p;
    (x, y)
}

/// Returns F(n) modulo an odd p, for 1 < p < 2^31.
fn compute_fibonacci(mut n: u64, p: u64) -> u64 {
    let half = p / 2 + 1; // the inverse of 2
    let mut base = (half, half); // φ
    let mut power = (1, 0);
    while n > 0 {
        if n % 2 == 1 {
            power = multiply_pairs(power, base, p);
        }
        base = multiply_pairs(base, base, p);
        n /= 2;
    }
    2 * power.1 % p
}
// ANCHOR_END: compute_fibonacci
