//! Inclusion–exclusion, over subsets and over divisors.

use crate::counting::check_modulus;
use crate::{Error, Result, limits};

// ANCHOR: count_nonmultiples
/// Counts the numbers in 1..=n that none of the distinct `primes` divides.
fn count_nonmultiples(n: u64, primes: &[u64]) -> u64 {
    if n == 0 || primes.is_empty() {
        return n;
    }
    let rest = &primes[1..];
    count_nonmultiples(n, rest) - count_nonmultiples(n / primes[0], rest)
}
// ANCHOR_END: count_nonmultiples

/// Counts the numbers in `1..=n` that at least one of `divisors` divides. The
/// divisors must be pairwise coprime, as distinct primes are.
///
/// # Errors
/// A divisor is 0 or shares a factor with another, or their number exceeds
/// [`limits::SIEVE_DIVISORS`].
///
/// # Complexity
/// O(2ᵏ) time for k divisors.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::advanced::count_multiples(30, &[2, 3, 5]), Ok(22));
/// ```
#[doc(alias("inclusion-exclusion", "PIE", "Legendre"))]
pub fn count_multiples(n: u64, divisors: &[u64]) -> Result<u64> {
    limits::SIEVE_DIVISORS.check(divisors.len())?;
    for (i, &divisor) in divisors.iter().enumerate() {
        let shares_factor = |&&other: &&u64| compute_gcd(divisor, other) > 1;
        let requirement = match divisors[..i].iter().find(shares_factor) {
            _ if divisor == 0 => "must be at least 1".into(),
            Some(other) => format!("must be coprime to {other}"),
            None => continue,
        };
        let name = format!("divisors[{i}]");
        return Err(Error::invalid_argument(name, divisor, requirement));
    }
    Ok(n - count_nonmultiples(n, divisors))
}

fn compute_gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { compute_gcd(b, a % b) }
}

// ANCHOR: sum_derangement_terms
/// Returns the sum of (-1)^j n!/j! over j in 0..=n, modulo p.
fn sum_derangement_terms(n: u64, p: u64) -> u64 {
    let mut sum = 1;
    for j in 1..=n {
        let sign = if j % 2 == 0 { 1 } else { p - 1 };
        sum = (sum * j + sign) % p;
    }
    sum
}
// ANCHOR_END: sum_derangement_terms

/// Counts the permutations of `n` elements with no fixed point, modulo `modulus`.
///
/// # Errors
/// `modulus` is below 2 or exceeds 32 bits, or `n` exceeds
/// [`limits::DERANGED_ELEMENTS`].
///
/// # Complexity
/// O(n) time, O(1) memory.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::advanced::count_derangements(4, 97), Ok(9));
/// ```
#[doc(alias = "subfactorial")]
pub fn count_derangements(n: u64, modulus: u64) -> Result<u64> {
    check_modulus(modulus)?;
    limits::DERANGED_ELEMENTS.check(n)?;
    Ok(sum_derangement_terms(n, modulus))
}

/// Counts the pairs of indices whose `values` are coprime, by Möbius inversion.
///
/// The counts of multiples are a suffix sum with one dimension for each prime,
/// and the Möbius function is the matching difference, so one sieve gives both.
///
/// # Errors
/// A value is 0, or the input exceeds [`limits::LIST`] or
/// [`limits::TABLE_INDEX`].
///
/// # Complexity
/// O(n + m log log m) time and O(m) memory, for a maximum value m.
///
/// # Examples
/// ```
/// assert_eq!(recurrences::advanced::count_coprime_pairs(&[2, 3, 4]), Ok(2));
/// ```
#[doc(alias("Möbius inversion", "Mobius"))]
pub fn count_coprime_pairs(values: &[u32]) -> Result<u64> {
    limits::LIST.check(values.len())?;
    if let Some(i) = values.iter().position(|&value| value == 0) {
        let name = format!("values[{i}]");
        return Err(Error::invalid_argument(name, 0, "must be at least 1"));
    }
    let max = values.iter().max().map_or(1, |&max| max as usize);
    limits::TABLE_INDEX.check(max)?;
    let mut multiple_count = vec![0u32; max + 1];
    for &value in values {
        multiple_count[value as usize] += 1;
    }
    let (mut mu, mut is_sieved) = (vec![0i8; max + 1], vec![false; max + 1]);
    mu[1] = 1;
    for prime in 2..=max {
        if !is_sieved[prime] {
            for d in (1..max / prime + 1).rev() {
                is_sieved[d * prime] = true;
                multiple_count[d] += multiple_count[d * prime];
                mu[d * prime] -= mu[d];
            }
        }
    }
    let terms = mu.iter().zip(multiple_count).map(|(&mu, count)| {
        i64::from(mu) * i64::from(count) * (i64::from(count) - 1)
    });
    Ok(terms.sum::<i64>() as u64 / 2)
}
