//! Optimal set partition by submask enumeration.

// ANCHOR: compute_group_scores
/// Score(T) for every set T: the sum of `a[i][j]` over its pairs.
pub(crate) fn compute_group_scores(a: &[Vec<i32>]) -> Vec<i64> {
    let mut score = vec![0; 1 << a.len()];
    for group in 1..score.len() {
        let i = group.trailing_zeros() as usize; // the lowest member
        score[group] = score[group ^ (1 << i)];
        for j in i + 1..a.len() {
            if group & (1 << j) != 0 {
                score[group] += a[i][j] as i64;
            }
        }
    }
    score
}
// ANCHOR_END: compute_group_scores

// ANCHOR: fill_partition_table
/// dp[mask] is the maximum score of a partition of mask.
pub(crate) fn fill_partition_table(score: &[i64]) -> Vec<i64> {
    let mut dp = vec![i64::MIN; score.len()];
    dp[0] = 0;
    for mask in 1..score.len() {
        let lowest = 1 << mask.trailing_zeros();
        let rest = mask ^ lowest;
        let mut sub = rest; // who joins the lowest member
        loop {
            let group = lowest | sub;
            dp[mask] = dp[mask].max(score[group] + dp[mask ^ group]);
            if sub == 0 {
                break;
            }
            sub = (sub - 1) & rest;
        }
    }
    dp
}
// ANCHOR_END: fill_partition_table
