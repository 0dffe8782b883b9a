//! Digit DP with leading zeros: numbers whose adjacent digits differ.

/// The last digit, while every digit so far is a leading zero.
pub(crate) const NOT_STARTED: usize = 10;

/// `dp[last][tight]` counts the prefixes as long as `bound` with no two equal
/// adjacent digits.
pub(crate) fn count_prefixes_without_equal_neighbors(
    bound: &[usize],
) -> [[u64; 2]; 11] {
    let mut dp = [[0; 2]; 11];
    dp[NOT_STARTED][1] = 1;
    for &limit in bound {
        let mut next = [[0; 2]; 11];
        for last in 0..=NOT_STARTED {
            for tight in [false, true] {
                for digit in 0..=if tight { limit } else { 9 } {
                    if digit != last {
                        let is_leading = last == NOT_STARTED && digit == 0;
                        let next_last =
                            if is_leading { NOT_STARTED } else { digit };
                        let next_tight = tight && digit == limit;
                        next[next_last][next_tight as usize] +=
                            dp[last][tight as usize];
                    }
                }
            }
        }
        dp = next;
    }
    dp
}

/// Counts the numbers in `a..=b` with no two equal adjacent digits. The
/// prefixes of full length that are not tight are the numbers below the bound.
pub(crate) fn count_numbers_without_equal_neighbors(a: u64, b: u64) -> u64 {
    let digits = |n: u64| -> Vec<usize> {
        n.to_string().bytes().map(|c| (c - b'0') as usize).collect()
    };
    let (to_a, to_b) = (
        count_prefixes_without_equal_neighbors(&digits(a)),
        count_prefixes_without_equal_neighbors(&digits(b)),
    );
    let up_to_b: u64 = to_b.iter().map(|[loose, tight]| loose + tight).sum();
    let below_a: u64 = to_a.iter().map(|[loose, _]| loose).sum();
    up_to_b - below_a
}
