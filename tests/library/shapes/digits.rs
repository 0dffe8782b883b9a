use recurrences::BigUint;
use recurrences::shapes::*;

fn has_no_equal_adjacent_digits(n: u64) -> bool {
    n.to_string().as_bytes().windows(2).all(|pair| pair[0] != pair[1])
}

#[test]
fn digit_sum_count_matches_brute_force() {
    for divisor in [1, 2, 4, 7, 10, 25] {
        let mut count = 0;
        for n in 0..1200 {
            let sum: u8 = n.to_string().bytes().map(|c| c - b'0').sum();
            count += u64::from(usize::from(sum) % divisor == 0);
            let actual = count_by_digit_sum(&n.to_string(), divisor, 101);
            assert_eq!(actual, Ok(count % 101), "{n} {divisor}");
        }
    }
    assert_eq!(count_by_digit_sum("0015", 4, 101), Ok(4));
}

#[test]
fn adjacent_digit_count_matches_brute_force() {
    let mut rng = fastrand::Rng::with_seed(21);
    let mut ranges: Vec<_> =
        (0..125).flat_map(|b| (0..=b).map(move |a| (a, b))).collect();
    for start in [0, 9_800, 101_010_101_010_101_000, 989_898_989_898_989_000] {
        for _ in 0..30 {
            let a = start + rng.u64(..500);
            ranges.push((a, a + rng.u64(..1000)));
        }
    }
    for (a, b) in ranges {
        let count =
            (a..=b).filter(|&n| has_no_equal_adjacent_digits(n)).count() as u64;
        assert_eq!(count_unlike_neighbours(a, b), Ok(count), "{a} {b}");
    }
}

#[test]
fn adjacent_digit_count_ignores_leading_zeros() {
    assert_eq!(count_unlike_neighbours(0, 0), Ok(1));
    assert_eq!(count_unlike_neighbours(0, 10), Ok(11));
}

#[test]
fn adjacent_digit_count_does_not_overflow() {
    // There are 9^k good numbers of k digits, besides zero.
    let below = |digits| (0..=digits).map(|k| 9u64.pow(k)).sum::<u64>();
    assert_eq!(count_unlike_neighbours(0, 10u64.pow(18)), Ok(below(18)));
    let longest = count_unlike_neighbours(10u64.pow(19), u64::MAX).unwrap();
    assert_eq!(count_unlike_neighbours(0, u64::MAX), Ok(below(19) + longest));
}

#[test]
fn digit_sum_count_handles_100_digits() {
    let multiples = (BigUint::from(10u8).pow(100) + 2u8) / 3u8;
    let actual = count_by_digit_sum(&"9".repeat(100), 3, u32::MAX.into());
    assert_eq!(actual.map(BigUint::from), Ok(multiples % u32::MAX));
}

#[test]
fn digit_dp_rejects_invalid_bounds() {
    assert!(count_unlike_neighbours(2, 1).is_err());
    for (bound, divisor) in
        [("", 1), ("-1", 1), ("1é", 1), ("1", 0), ("1", usize::MAX)]
    {
        assert!(count_by_digit_sum(bound, divisor, 7).is_err());
    }
    assert!(count_by_digit_sum(&"9".repeat(21), 1_000_000, 7).is_err());
    assert!(count_by_digit_sum("1", 1, 0).is_err());
}
