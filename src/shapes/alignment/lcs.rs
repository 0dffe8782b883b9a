//! The longest common subsequence (LCS).

// ANCHOR: fill_lcs_table
/// dp[i][j] is the length of an LCS of a[..i] and b[..j].
pub(crate) fn fill_lcs_table(a: &[i64], b: &[i64]) -> Vec<Vec<u32>> {
    let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            dp[i][j] = if a[i - 1] == b[j - 1] {
                dp[i - 1][j - 1] + 1
            } else {
                dp[i - 1][j].max(dp[i][j - 1])
            };
        }
    }
    dp
}
// ANCHOR_END: fill_lcs_table

// ANCHOR: reconstruct_lcs
pub(crate) fn reconstruct_lcs(
    a: &[i64],
    b: &[i64],
    dp: &[Vec<u32>],
) -> Vec<i64> {
    let mut lcs = Vec::new();
    let (mut i, mut j) = (a.len(), b.len());
    while i > 0 && j > 0 {
        if a[i - 1] == b[j - 1] {
            lcs.push(a[i - 1]);
            (i, j) = (i - 1, j - 1);
        } else if dp[i - 1][j] == dp[i][j] {
            i -= 1;
        } else {
            j -= 1;
        }
    }
    lcs.reverse();
    lcs
}
// ANCHOR_END: reconstruct_lcs
