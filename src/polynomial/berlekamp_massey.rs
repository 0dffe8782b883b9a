//! The Berlekamp–Massey algorithm, with both inner loops vectorized.

use super::modular::Modulus;

/// Returns a shortest c with a[n] = c[0] a[n − 1] + c[1] a[n − 2] + …, for
/// reduced terms `a`.
pub fn find_recurrence(a: &[u32], prime: Modulus) -> Vec<u32> {
    let reversed: Vec<u32> = a.iter().rev().copied().collect();
    // The connection polynomial 1 − c[0] x − …, and its value before the order
    // last grew, `shift` terms ago, with the inverse of that discrepancy.
    let (mut current, mut previous, mut spare) = (vec![1], vec![1], Vec::new());
    let (mut shift, mut previous_inverse) = (0, 1);
    for start in (0..a.len()).rev() {
        shift += 1;
        let discrepancy =
            prime.compute_dot_product(&current, &reversed[start..]);
        if discrepancy == 0 {
            continue;
        }
        let end = shift + previous.len();
        let order_grows = end > current.len();
        if order_grows {
            spare.clone_from(&current);
            current.resize(end, 0);
        }
        let factor =
            prime.negate(prime.multiply(discrepancy, previous_inverse));
        prime.add_multiple(&mut current[shift..end], &previous, factor);
        if order_grows {
            std::mem::swap(&mut previous, &mut spare);
            previous_inverse =
                prime.invert(discrepancy).expect("the modulus is prime");
            shift = 0;
        }
    }
    current[1..].iter().map(|&x| prime.negate(x)).collect()
}
