//! A Li Chao tree: the minimum at x of lines that arrive in any order.

// ANCHOR: line
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Line {
    pub(crate) slope: i64,
    pub(crate) intercept: i64,
}

impl Line {
    pub(crate) fn evaluate(self, x: usize) -> i64 {
        self.slope * x as i64 + self.intercept
    }
}
// ANCHOR_END: line

// ANCHOR: add_line
// USES: src/shapes/optimization/li_chao.rs:line
/// `tree` has a node for each x, and every node holds some line.
pub(crate) fn add_line(tree: &mut [Line], mut line: Line) {
    let (mut low, mut high) = (0, tree.len());
    while low < high {
        let mid = (low + high) / 2;
        if line.evaluate(mid) < tree[mid].evaluate(mid) {
            std::mem::swap(&mut line, &mut tree[mid]);
        }
        // `line` is now the loser at mid. If steeper, it may win on the left.
        if line.slope > tree[mid].slope {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
}
// ANCHOR_END: add_line

// ANCHOR: query_min
// USES: src/shapes/optimization/li_chao.rs:line
/// The minimum value at x, over all the lines added.
pub(crate) fn query_min(tree: &[Line], x: usize) -> i64 {
    let (mut low, mut high, mut min) = (0, tree.len(), i64::MAX);
    while low <= x && x < high {
        let mid = (low + high) / 2;
        min = min.min(tree[mid].evaluate(x));
        if x < mid {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    min
}
// ANCHOR_END: query_min

// ANCHOR: compute_min_time
// USES: src/shapes/optimization/li_chao.rs:add_line
// USES: src/shapes/optimization/li_chao.rs:query_min
/// Returns T(n). A monster is (strength, factor).
pub(crate) fn compute_min_time(
    first_factor: u32,
    monsters: &[(u32, u32)],
) -> i64 {
    let max_strength = monsters.iter().map(|m| m.0).max().unwrap_or(0);
    let first_line = Line { slope: first_factor as i64, intercept: 0 };
    let mut tree = vec![first_line; max_strength as usize + 1];
    let mut time = 0;
    for &(strength, factor) in monsters {
        time = query_min(&tree, strength as usize);
        add_line(&mut tree, Line { slope: factor as i64, intercept: time });
    }
    time
}
// ANCHOR_END: compute_min_time
