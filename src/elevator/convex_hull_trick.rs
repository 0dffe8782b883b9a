//! The convex hull trick: the lower envelope of lines, in a deque.
//!
//! Slopes must be non-increasing, and queries non-decreasing. A difference of
//! intercepts times a difference of slopes must fit in an `i128`.

use std::collections::VecDeque;

// ANCHOR: line
/// The line `slope * x + intercept`.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The coefficient of x.
    pub slope: i128,
    /// The value at x = 0.
    pub intercept: i128,
    /// The candidate that this line stands for.
    pub index: usize,
}

impl Line {
    /// Returns the value at x.
    pub fn evaluate(&self, x: i128) -> i128 {
        self.slope * x + self.intercept
    }
}
// ANCHOR_END: line

/// Inserts a line for the convex hull trick.
///
/// # Complexity
/// Amortized O(1).
///
/// # Details
#[doc(alias("CHT", "lower envelope"))]
// ANCHOR: convex_hull_trick
// USES: std::collections::VecDeque
// USES: src/elevator/convex_hull_trick.rs:line
/// Adds c, whose slope must be at most that of every earlier line.
pub fn add_line(hull: &mut VecDeque<Line>, c: Line) {
    let hides_c = |b: &Line| b.slope == c.slope && b.intercept <= c.intercept;
    if hull.back().is_some_and(hides_c) {
        return; // c is parallel to the last line, and no lower
    }
    while hull.len() >= 2 {
        let (a, b) = (hull[hull.len() - 2], hull[hull.len() - 1]);
        // Keep b if x(a, b) < x(b, c), cross-multiplied.
        let left = (b.intercept - a.intercept) * (b.slope - c.slope);
        let right = (c.intercept - b.intercept) * (a.slope - b.slope);
        if left < right {
            break;
        }
        hull.pop_back();
    }
    hull.push_back(c);
}

/// Returns the minimum line at x; on a tie, the oldest. Amortized O(1).
/// `hull` must not be empty, and x must be at least every earlier query.
pub fn query_min(hull: &mut VecDeque<Line>, x: i128) -> Line {
    while hull.len() >= 2 && hull[1].evaluate(x) < hull[0].evaluate(x) {
        hull.pop_front();
    }
    hull[0]
}
// ANCHOR_END: convex_hull_trick
