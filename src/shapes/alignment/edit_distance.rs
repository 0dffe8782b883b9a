//! Edit distance.

// ANCHOR: fill_edit_table
/// dp[i][j] is the edit distance from a[..i] to b[..j].
pub(crate) fn fill_edit_table(a: &[u8], b: &[u8]) -> Vec<Vec<u32>> {
    let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            dp[i][j] = if i == 0 || j == 0 {
                (i + j) as u32
            } else {
                let delete = dp[i - 1][j] + 1;
                let insert = dp[i][j - 1] + 1;
                let replace =
                    dp[i - 1][j - 1] + u32::from(a[i - 1] != b[j - 1]);
                delete.min(insert).min(replace)
            };
        }
    }
    dp
}
// ANCHOR_END: fill_edit_table
