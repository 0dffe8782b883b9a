//! Myers's bit-parallel edit distance.
//!
//! Adjacent entries of the DP table differ by −1, 0 or +1. Relative to
//! `dp[i-1][j-1]`, let the entry below be larger by v, the entry to the right
//! by h, and `dp[i][j]` by d. Then d is 0 if the characters match, or v = −1,
//! or h = −1, and otherwise 1. The next row receives h = d − v, and the next
//! column v = d − h. Two words hold the v of 64 rows. A zero d propagates down
//! a run of rows with v = +1, as a carry does, so one addition resolves a whole
//! column.

/// Returns the edit distance, processing `a` in bands of 64 rows.
pub(super) fn compute_myers_distance(a: &[u8], b: &[u8]) -> usize {
    // For each column, below the rows done: is h = +1, and is h = -1?
    let mut boundary = vec![(1u8, 0u8); b.len()];
    for rows in a.chunks(64) {
        let mut match_masks = [0u64; 256]; // the rows of each byte
        for (i, &byte) in rows.iter().enumerate() {
            match_masks[byte as usize] |= 1 << i;
        }
        let get_last_bit = |bits: u64| (bits >> (rows.len() - 1) & 1) as u8;
        let (mut v_plus, mut v_minus) = (!0u64, 0u64);
        for (h, &byte) in boundary.iter_mut().zip(b) {
            let sources = match_masks[byte as usize] | v_minus | h.1 as u64;
            let d_zero =
                ((sources & v_plus).wrapping_add(v_plus) ^ v_plus) | sources;
            // Each row passes h = d - v to the row below. Then v = d - h.
            let (plus, minus) = (v_minus | !(d_zero | v_plus), d_zero & v_plus);
            let h_plus = plus << 1 | h.0 as u64;
            let h_minus = minus << 1 | h.1 as u64;
            (v_plus, v_minus) = (h_minus | !(d_zero | h_plus), d_zero & h_plus);
            *h = (get_last_bit(plus), get_last_bit(minus));
        }
    }
    boundary
        .iter()
        .fold(a.len(), |distance, h| distance + h.0 as usize - h.1 as usize)
}
