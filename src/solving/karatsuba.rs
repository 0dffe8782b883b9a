//! Karatsuba's multiplication: three products of half the length.

// ANCHOR: multiply_karatsuba
/// Multiplies two polynomials of the same length n, a power of two.
/// The result has 2n coefficients, of which the last is 0.
fn multiply_karatsuba(u: &[i64], v: &[i64]) -> Vec<i64> {
    let (n, half) = (u.len(), u.len() / 2);
    if n == 1 {
        return vec![u[0] * v[0], 0];
    }
    let (mut u_sum, mut v_sum) = (vec![0; half], vec![0; half]);
    for i in 0..half {
        u_sum[i] = u[i] + u[half + i];
        v_sum[i] = v[i] + v[half + i];
    }
    let low = multiply_karatsuba(&u[..half], &v[..half]);
    let high = multiply_karatsuba(&u[half..], &v[half..]);
    let mixed = multiply_karatsuba(&u_sum, &v_sum);
    let mut product = vec![0; 2 * n];
    for i in 0..n {
        product[i] += low[i];
        product[half + i] += mixed[i] - low[i] - high[i];
        product[n + i] += high[i];
    }
    product
}
// ANCHOR_END: multiply_karatsuba
