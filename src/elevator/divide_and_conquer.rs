//! The divide and conquer optimization, for a DP whose opt is monotone.

// ANCHOR: fill_row
/// Fills `row[left..=right]`, given that each opt is in opt_low..=opt_high.
fn fill_row(
    row: &mut [i64],
    (left, right): (usize, usize),
    (opt_low, opt_high): (usize, usize),
    transition: &impl Fn(usize, usize) -> i64,
) {
    if left > right {
        return;
    }
    let i = (left + right) / 2;
    let (mut best, mut opt) = (transition(opt_low, i), opt_low);
    for p in opt_low + 1..=opt_high.min(i - 1) {
        let value = transition(p, i);
        if value < best {
            (best, opt) = (value, p);
        }
    }
    row[i] = best;
    fill_row(row, (left, i - 1), (opt_low, opt), transition);
    fill_row(row, (i + 1, right), (opt, opt_high), transition);
}
// ANCHOR_END: fill_row

/// The divide and conquer optimization, for a Monge `cost`.
///
/// # Complexity
/// O(k n log n) time, O(k n) memory.
///
/// # Details
#[doc(alias("D&C DP", "monotone minima"))]
// ANCHOR: divide_and_conquer
// USES: src/elevator/divide_and_conquer.rs:fill_row
/// Returns the table `f[j][i]`, in O(k n log n) calls of `cost`.
pub fn fill_divide_and_conquer(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<Vec<i64>> {
    let mut f = vec![vec![i64::MAX; n + 1]; 2];
    for i in 1..=n {
        f[1][i] = cost(0, i);
    }
    for j in 2..=k {
        let mut row = vec![i64::MAX; n + 1];
        let transition = |p: usize, i: usize| f[j - 1][p] + cost(p, i);
        fill_row(&mut row, (j, n), (j - 1, n - 1), &transition);
        f.push(row);
    }
    f
}
// ANCHOR_END: divide_and_conquer
