//! [`super::convex_hull_trick`] with 64-bit coefficients.
//!
//! Non-decreasing intercepts make every difference unsigned, so a line fits in
//! three words. With 128-bit lines, [`super::envelope::solve_penalized`] takes
//! about 1.7 times as long.

/// The line `slope * x + intercept`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The coefficient of x.
    pub slope: i64,
    /// The value at x = 0.
    pub intercept: u64,
    /// The candidate that this line stands for.
    pub index: usize,
}

impl Line {
    /// Returns the value at x.
    pub fn evaluate(&self, x: u64) -> i128 {
        self.slope as i128 * x as i128 + self.intercept as i128
    }
}

/// The convex hull trick, in amortized O(1) time a call.
///
/// From one call to the next, `slope` must not increase, and `intercept` and
/// the queried `x` must not decrease.
///
/// ```
/// use recurrences::elevator::compact_hull::{CompactHull, Line};
///
/// let mut hull = CompactHull::default();
/// hull.add_line(Line { slope: 0, intercept: 0, index: 1 });
/// hull.add_line(Line { slope: -2, intercept: 6, index: 2 });
/// assert_eq!(hull.query_min(3).index, 1); // a tie goes to the older line
/// assert_eq!(hull.query_min(4).evaluate(4), -2);
/// ```
#[derive(Default)]
pub struct CompactHull {
    lines: Vec<Line>,
    head: usize, // lines before this index have been popped from the front
}

impl CompactHull {
    /// Adds `c`, and pops each line that can no longer be the minimum.
    #[inline(always)]
    pub fn add_line(&mut self, c: Line) {
        if self.lines.last().is_some_and(|b| b.slope == c.slope) {
            return; // parallel, and no lower
        }
        while let [.., a, b] = self.lines[self.head..] {
            // Keep b if x(a, b) < x(b, c), cross-multiplied.
            let left =
                multiply_wide(b.intercept - a.intercept, subtract_slopes(b, c));
            let right =
                multiply_wide(c.intercept - b.intercept, subtract_slopes(a, b));
            if left < right {
                break;
            }
            self.lines.pop();
        }
        if self.head > 1000.max(self.lines.len() / 2) {
            self.lines.drain(..std::mem::take(&mut self.head)); // reuse memory
        }
        self.lines.push(c);
    }

    /// Returns the minimum line at `x`; on a tie, the oldest.
    ///
    /// # Panics
    /// If no line has been added.
    #[inline(always)]
    pub fn query_min(&mut self, x: u64) -> Line {
        while let [a, b, ..] = self.lines[self.head..] {
            let difference_at_zero = u128::from(b.intercept - a.intercept);
            if difference_at_zero >= multiply_wide(subtract_slopes(a, b), x) {
                break;
            }
            self.head += 1;
        }
        self.lines[self.head]
    }
}

/// Returns `older.slope - newer.slope`, which is never negative.
fn subtract_slopes(older: Line, newer: Line) -> u64 {
    older.slope.wrapping_sub(newer.slope) as u64
}

fn multiply_wide(a: u64, b: u64) -> u128 {
    a as u128 * b as u128
}
