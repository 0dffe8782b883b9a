//! Eventual periodicity of a subtraction game, proved by a repeated window.

use crate::BigUint;

/// The least period of a game's outcomes or Grundy values, and its certificate:
/// the `width` values at `preperiod` appear again `length` positions later.
///
/// ```
/// let game = recurrences::coins::Game::new(&[2, 4, 7])?;
/// let period = game.outcome_period()?;
/// assert_eq!((period.preperiod, period.length), (4, 3));
///
/// let w = game.outcomes(period.end())?;
/// let [first, second] = period.windows();
/// assert_eq!(w[first], w[second]);
/// assert_eq!(period.reduce(&1000u32.into()), 13);
/// # Ok::<(), recurrences::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first position from which the values repeat.
    pub preperiod: usize,
    /// The least shift that leaves them unchanged from there on.
    pub length: usize,
    /// The width of a window: the largest move.
    pub width: usize,
}

impl Period {
    /// Returns the two equal windows that prove the period.
    pub fn windows(&self) -> [std::ops::Range<usize>; 2] {
        [0, self.length].map(|d| self.preperiod + d).map(|a| a..a + self.width)
    }

    /// Returns the last position of the second window.
    pub fn end(&self) -> usize {
        self.preperiod + self.length + self.width - 1
    }

    /// Returns a position up to [`Period::end`] with the same value as `coins`,
    /// and the same value after each move.
    ///
    /// # Panics
    /// May panic if `length` is 0, which no detected period has.
    ///
    /// # Complexity
    /// Linear in the digits of `coins`.
    pub fn reduce(&self, coins: &BigUint) -> usize {
        let [a, p, m] =
            [self.preperiod, self.length, self.width].map(|size| size as u64);
        let n = u64::try_from(coins).unwrap_or_else(|_| {
            let remainder = u64::try_from(coins % p).expect("below the period");
            (a + m).next_multiple_of(p) + remainder
        });
        reduce_position(n, a, p, m) as usize
    }
}

/// Returns the least period that a prefix of a game's outcomes or Grundy values
/// proves, if it proves one. `width` is the largest move.
///
/// # Complexity
/// O(n) time and memory.
///
/// # Examples
/// ```
/// use recurrences::coins::period::detect_period;
/// use recurrences::coins::subtraction::compute_outcomes;
///
/// assert_eq!(detect_period(&compute_outcomes(&[2, 3], 6), 3), None);
/// assert_eq!(detect_period(&compute_outcomes(&[2, 3], 7), 3).unwrap().length, 5);
/// ```
#[doc(alias = "cycle detection")]
pub fn detect_period<T: Copy + Into<u64>>(
    values: &[T],
    width: usize,
) -> Option<Period> {
    let (text, digit_count) = encode_values(values);
    let (a, p) = find_period(&text, width.checked_mul(digit_count)?)?;
    let (preperiod, length) =
        (a.div_ceil(digit_count), p.div_ceil(digit_count));
    Some(Period { preperiod, length, width })
}

/// Encodes `values` as ASCII text, and returns the number of bytes per value.
///
/// A byte is a digit in base 64. The first of each value has a marker bit, so
/// that a window can match only where a value begins.
fn encode_values<T: Copy + Into<u64>>(values: &[T]) -> (String, usize) {
    let bits = values.iter().fold(1, |bits, &value| bits | value.into());
    let digit_count = bits.ilog2() as usize / 6 + 1;
    let mut text = vec![0; values.len() * digit_count];
    for digit in 0..digit_count {
        let marker = if digit == 0 { 64 } else { 0 };
        for (symbol, &value) in text.chunks_exact_mut(digit_count).zip(values) {
            symbol[digit] = marker | (value.into() >> (6 * digit)) as u8 & 63;
        }
    }
    (String::from_utf8(text).expect("every byte is below 128"), digit_count)
}

// ANCHOR: find_period
/// (preperiod, period), if the last window of m characters occurs earlier.
fn find_period(text: &str, m: usize) -> Option<(usize, usize)> {
    let n = text.len();
    if n <= m {
        return None;
    }
    let window = &text[n - m..];
    // Exclude the last character, or the window would match itself.
    let mut a = text[..n - 1].rfind(window)?;
    let p = n - m - a;
    let s = text.as_bytes();
    while a > 0 && s[a - 1] == s[a - 1 + p] {
        a -= 1;
    }
    Some((a, p))
}
// ANCHOR_END: find_period

// ANCHOR: reduce_position
/// A small position with the same winning moves as n, given the preperiod a,
/// the period p and the largest move m.
fn reduce_position(n: u64, a: u64, p: u64, m: u64) -> u64 {
    let threshold = a + m;
    if n < threshold {
        return n;
    }
    threshold + (n - threshold) % p
}
// ANCHOR_END: reduce_position
