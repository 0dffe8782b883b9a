//! The bitset DP as the book prints it, without the tuning of `bitset.rs`.

// ANCHOR: or_shifted
/// `bits |= word << shift`, where `bits` is a bitset of any length.
/// Bits that are shifted past its end are dropped.
fn or_shifted(bits: &mut [u64], word: u64, shift: usize) {
    let (i, b) = (shift / 64, shift % 64);
    if i < bits.len() {
        bits[i] |= word << b;
    }
    if b > 0 && i + 1 < bits.len() {
        bits[i + 1] |= word >> (64 - b);
    }
}
// ANCHOR_END: or_shifted

// ANCHOR: compute_winning_bits
// USES: src/coins/plain_bitset.rs:or_shifted
/// Bit n of the result is 1 if the player to move wins with n coins.
fn compute_winning_bits(moves: &[usize], max_coins: usize) -> Vec<u64> {
    let mut small_moves = 0; // the mask of the moves below 64
    for &t in moves {
        if t < 64 {
            small_moves |= 1 << t;
        }
    }
    let mut dp = vec![0; max_coins / 64 + 1];
    for i in 0..dp.len() {
        for b in 0..64 {
            if (dp[i] >> b & 1) == 0 {
                // One losing position, all the small moves.
                or_shifted(&mut dp, small_moves, 64 * i + b);
            }
        }
        let losing = !dp[i]; // word i is final
        for &t in moves {
            if t >= 64 {
                // One large move, all the losing positions of the word.
                or_shifted(&mut dp, losing, 64 * i + t);
            }
        }
    }
    dp
}
// ANCHOR_END: compute_winning_bits

#[test]
fn winning_bits_match_pull_dp_across_word_boundaries() {
    let candidates = [1, 3, 63, 64, 65, 128, 200];
    for subset in 0..1 << candidates.len() {
        let moves: Vec<usize> = (0..candidates.len())
            .filter(|i| subset >> i & 1 == 1)
            .map(|i| candidates[i])
            .collect();
        let bits = compute_winning_bits(&moves, 700);
        let actual = (0..=700).map(|n| bits[n / 64] >> (n % 64) & 1 == 1);
        let expected = super::subtraction::compute_outcomes(&moves, 700);
        assert!(actual.eq(expected), "moves = {moves:?}");
    }
}
