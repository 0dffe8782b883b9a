//! SMAWK: the minima of a totally monotone matrix, in linear time.

use super::{stops::Plan, table::plan_from_table};
use crate::Result;

/// Finds an optimal plan by SMAWK.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::CELLS`].
///
/// # Complexity
/// O(K M) time and memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    plan_from_table(riders, stops, |n, k, building| {
        Ok(fill_smawk(n, k, |p, i| building.gap(p, i)))
    })
}

// ANCHOR: reduce
/// Returns at most `states.len()` candidates, which include every opt.
fn reduce_candidates(
    states: &[usize],
    candidates: &[usize],
    transition: &impl Fn(usize, usize) -> i64,
) -> Vec<usize> {
    // Invariant: kept[r] is not the opt of any state before states[r].
    let mut kept: Vec<usize> = Vec::new();
    for &p in candidates {
        while let Some(&last) = kept.last() {
            let i = states[kept.len() - 1];
            if transition(p, i) >= transition(last, i) {
                break;
            }
            kept.pop();
        }
        if kept.len() < states.len() {
            kept.push(p);
        }
    }
    kept
}
// ANCHOR_END: reduce

// ANCHOR: find_minima
// USES: src/elevator/smawk.rs:reduce
/// Sets `opt[i]` for each i in `states`.
fn find_minima(
    states: &[usize],
    candidates: &[usize],
    transition: &impl Fn(usize, usize) -> i64,
    opt: &mut [usize],
) {
    if states.is_empty() {
        return;
    }
    // 1. Reduce.
    let kept = reduce_candidates(states, candidates, transition);
    // 2. Recurse on states[1], states[3], and so on.
    let odd: Vec<usize> = states.iter().copied().skip(1).step_by(2).collect();
    find_minima(&odd, &kept, transition, opt);
    // 3. Interpolate states[0], states[2], ..., in one scan of `kept`.
    let mut t = 0;
    for r in (0..states.len()).step_by(2) {
        let (i, is_last) = (states[r], r + 1 == states.len());
        let high = if is_last { usize::MAX } else { opt[states[r + 1]] };
        let mut best = (transition(kept[t], i), kept[t]);
        while t + 1 < kept.len() && kept[t] < high {
            t += 1;
            best = best.min((transition(kept[t], i), kept[t]));
        }
        opt[i] = best.1;
    }
}
// ANCHOR_END: find_minima

/// The SMAWK algorithm on each row, for a Monge `cost`.
///
/// # Complexity
/// O(k n) time and memory.
///
/// # Details
#[doc(alias("totally monotone", "row minima"))]
// ANCHOR: smawk
// USES: src/elevator/smawk.rs:find_minima
/// Returns the table `f[j][i]`, in O(k n) calls of `cost`.
pub fn fill_smawk(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<Vec<i64>> {
    let mut f = vec![vec![i64::MAX; n + 1]; k + 1];
    let mut opt = vec![0; n + 1];
    for i in 1..=n {
        f[1][i] = cost(0, i);
    }
    for j in 2..=k {
        let transition = |p: usize, i: usize| match p < i {
            true => f[j - 1][p] + cost(p, i),
            false => i64::MAX,
        };
        let states: Vec<usize> = (j..=n).collect();
        let candidates: Vec<usize> = (j - 1..n).collect();
        find_minima(&states, &candidates, &transition, &mut opt);
        for i in j..=n {
            f[j][i] = f[j - 1][opt[i]] + cost(opt[i], i);
        }
    }
    f
}
// ANCHOR_END: smawk
