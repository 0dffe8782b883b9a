//! Roots and factors of a monic integer polynomial, whose coefficients are
//! listed from the highest power down.

use num_bigint::BigInt;

use super::guess::guess;

/// A real and an imaginary part.
type Complex = (f64, f64);

const MAX_ITERATIONS: usize = 1000;

/// Returns the polynomial with the same roots, each once. No root may be 0.
///
/// The shortest recurrence of the roots' power sums has exactly those roots.
pub fn remove_repeated_roots(f: &[BigInt]) -> Option<Vec<BigInt>> {
    let mut power_sums: Vec<BigInt> = Vec::new();
    for k in 1..=2 * f.len() {
        // Newton's identities.
        let pairs = f[1..].iter().zip(power_sums.iter().rev());
        let sum: BigInt = pairs.map(|(c, s)| c * s).sum();
        power_sums.push(-sum - f.get(k).map_or(BigInt::ZERO, |c| c * k));
    }
    let c = guess(&power_sums).ok()??.coefficients();
    Some(
        [1.into()].into_iter().chain(c.iter().map(|c| -&c.numerator)).collect(),
    )
}

/// Returns the nearest `f64`, which may be infinite.
pub fn to_float(number: &BigInt) -> f64 {
    number.to_string().parse().expect("digits are a valid float")
}

fn multiply_complex(x: Complex, y: Complex) -> Complex {
    (x.0 * y.0 - x.1 * y.1, x.0 * y.1 + x.1 * y.0)
}

/// Approximates the roots of `f`, which must be distinct and not 0, by the
/// Durand–Kerner method. Returns `None` if `f64` overflows.
pub fn approximate_roots(f: &[BigInt]) -> Option<Vec<Complex>> {
    let f: Vec<f64> = f.iter().map(to_float).collect();
    let bounds = (1..f.len()).map(|i| f[i].abs().powf(1.0 / i as f64));
    let radius = bounds.fold(0.0, f64::max);
    let angles = (1..f.len()).map(|i| 2.4 * i as f64);
    let mut roots: Vec<Complex> =
        angles.map(|t| (radius * t.cos(), radius * t.sin())).collect();
    for _ in 0..MAX_ITERATIONS {
        let mut has_converged = true;
        for i in 0..roots.len() {
            let (z, mut value, mut slope) = (roots[i], (1.0, 0.0), (1.0, 0.0));
            for (j, other) in roots.iter().enumerate() {
                value = multiply_complex(value, z);
                value.0 += f[j + 1];
                if j != i {
                    slope =
                        multiply_complex(slope, (z.0 - other.0, z.1 - other.1));
                }
            }
            let norm = slope.0.hypot(slope.1);
            let value = (value.0 / norm, value.1 / norm);
            let step =
                multiply_complex(value, (slope.0 / norm, -slope.1 / norm));
            roots[i] = (z.0 - step.0, z.1 - step.1);
            has_converged &= step.0.hypot(step.1) < 1e-12 * z.0.hypot(z.1);
        }
        if has_converged {
            break;
        }
    }
    roots.iter().all(|z| z.0.hypot(z.1).is_finite()).then_some(roots)
}

/// Returns `f` / `divisor`, if there is no remainder.
pub fn divide_exactly(f: &[BigInt], divisor: &[BigInt]) -> Option<Vec<BigInt>> {
    let (mut f, length) = (f.to_vec(), f.len().checked_sub(divisor.len())? + 1);
    for i in 0..length {
        for j in 1..divisor.len() {
            let product = &f[i] * &divisor[j];
            f[i + j] -= product;
        }
    }
    f.split_off(length).iter().all(|c| c.bits() == 0).then_some(f)
}

/// Splits `f`, whose roots are distinct and not 0, into irreducible factors of
/// degree 1 and 2. Floating point proposes them, and exact division decides.
pub fn split_into_quadratics(mut f: Vec<BigInt>) -> Option<Vec<Vec<BigInt>>> {
    let roots = approximate_roots(&f).unwrap_or_default();
    let mut candidates = Vec::from_iter(roots.iter().map(|z| vec![1.0, -z.0]));
    for (i, &x) in roots.iter().enumerate() {
        for &y in &roots[..i] {
            candidates.push(vec![1.0, -x.0 - y.0, multiply_complex(x, y).0]);
        }
    }
    let mut factors = Vec::new();
    for candidate in candidates {
        let rounded = candidate.iter().map(|c| (c.round() as i128).into());
        let factor: Vec<BigInt> = rounded.collect();
        if let Some(quotient) = divide_exactly(&f, &factor) {
            factors.push(factor);
            f = quotient;
        }
    }
    // What remains may have roots too large to round.
    factors.extend((f.len() > 1).then_some(f));
    let mut irreducible = Vec::new();
    for factor in factors {
        match &factor[..] {
            [_, _] => irreducible.push(factor),
            [one, b, c] => {
                let discriminant: BigInt = b * b - c * 4;
                let root = BigInt::from(discriminant.magnitude().sqrt());
                if &root * &root == discriminant {
                    let halves = [(b - &root) / 2, (b + &root) / 2];
                    irreducible.extend(halves.map(|c| vec![one.clone(), c]));
                } else {
                    irreducible.push(factor);
                }
            }
            _ => return None,
        }
    }
    // By degree, and then from the largest root or sum of roots.
    irreducible.sort_by(|f, g| (f.len(), f).cmp(&(g.len(), g)));
    Some(irreducible)
}
