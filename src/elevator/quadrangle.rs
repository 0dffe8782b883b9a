//! A test of the quadrangle inequality.

use crate::{Result, limits};

/// Tests whether `cost` is Monge, or satisfies the quadrangle inequality.
///
/// Returns positions `a < b < c < d` in `0..=n` that violate
/// `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)`, or `None` if none do.
///
/// # Errors
/// [`crate::Error::LimitExceeded`] if `n` exceeds [`limits::QUADRANGLE_ITEMS`].
///
/// # Complexity
/// O(n²) calls of `cost`.
///
/// # Examples
/// ```
/// use recurrences::elevator::broken_quadrangle;
///
/// let list = [1, 0, 1];
/// let largest = |p: usize, i: usize| *list[p..i].iter().max().unwrap();
/// assert_eq!(broken_quadrangle(3, largest), Ok(Some([0, 1, 2, 3])));
/// ```
#[doc(alias("is_monge", "quadrangle inequality"))]
pub fn broken_quadrangle(
    n: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Result<Option<[usize; 4]>> {
    limits::QUADRANGLE_ITEMS.check(n)?;
    Ok(find_monge_violation(n, cost))
}

// ANCHOR: find_monge_violation
/// Returns some a, b, c, d that violate the quadrangle inequality, if any do.
fn find_monge_violation(
    n: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Option<[usize; 4]> {
    for c in 2..n {
        for a in 0..c - 1 {
            let (b, d) = (a + 1, c + 1);
            let crossing = cost(a, c) as i128 + cost(b, d) as i128;
            let nested = cost(a, d) as i128 + cost(b, c) as i128;
            if crossing > nested {
                return Some([a, b, c, d]);
            }
        }
    }
    None
}
// ANCHOR_END: find_monge_violation
