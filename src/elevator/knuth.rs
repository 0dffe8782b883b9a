//! Knuth's optimization: `opt[j - 1][i] <= opt[j][i] <= opt[j][i + 1]`.

use super::{
    stops::Plan, table::plan_from_table, validation::check_transition_count,
};
use crate::Result;

/// Finds an optimal plan by Knuth's optimization.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::CELLS`] or
/// [`crate::limits::OFFERS`].
///
/// # Complexity
/// O(M²) time, O(K M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    plan_from_table(riders, stops, |n, k, building| {
        check_transition_count(n, (k - 1).min(2))?;
        Ok(fill_knuth(n, k, |p, i| building.gap(p, i)))
    })
}

/// Knuth's optimization, for a Monge `cost`.
///
/// # Complexity
/// O(n²) time, O(k n) memory.
///
/// # Details
#[doc(alias("Knuth-Yao speedup"))]
// ANCHOR: knuth
/// Returns the table `f[j][i]`, in O(n²) calls of `cost`.
pub fn fill_knuth(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<Vec<i64>> {
    let mut f = vec![vec![i64::MAX; n + 1]; k + 1];
    let mut opt = vec![vec![0; n + 2]; k + 1];
    for i in 1..=n {
        f[1][i] = cost(0, i);
    }
    for j in 2..=k {
        opt[j][n + 1] = n; // no upper bound for i = n
        for i in (j..=n).rev() {
            let low = opt[j - 1][i].max(j - 1);
            let high = opt[j][i + 1].min(i - 1);
            (f[j][i], opt[j][i]) = (f[j - 1][low] + cost(low, i), low);
            for p in low + 1..=high {
                let value = f[j - 1][p] + cost(p, i);
                if value < f[j][i] {
                    (f[j][i], opt[j][i]) = (value, p);
                }
            }
        }
    }
    f
}
// ANCHOR_END: knuth
