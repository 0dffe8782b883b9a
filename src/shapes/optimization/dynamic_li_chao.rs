//! A dynamic Li Chao tree, which allocates nodes on demand.
//!
//! A line that loses at the midpoint and at the far end of its half loses
//! everywhere between, so it is dropped at once. An insertion allocates at most
//! one node, so memory is O(n) for any range of x.

use super::li_chao::Line;

/// A line, and the indices of its two children, or 0 for none.
type Node = (Line, [u32; 2]);

fn add_line(nodes: &mut Vec<Node>, size: usize, mut line: Line) {
    let (mut v, mut low, mut high) = (0, 0, size);
    loop {
        let (mid, new_index) = ((low + high) / 2, nodes.len() as u32);
        let (stored, children) = &mut nodes[v];
        if line.evaluate(mid) < stored.evaluate(mid) {
            std::mem::swap(&mut line, stored);
        }
        let goes_right = line.slope <= stored.slope;
        let end = if goes_right { high - 1 } else { low };
        if line.evaluate(end) >= stored.evaluate(end) {
            return;
        }
        (low, high) = if goes_right { (mid + 1, high) } else { (low, mid) };
        v = children[goes_right as usize] as usize;
        if v == 0 {
            children[goes_right as usize] = new_index;
            return nodes.push((line, [0; 2]));
        }
    }
}

pub(super) fn compute_min_time(
    first_factor: u32,
    monsters: &[(u32, u32)],
) -> i64 {
    let size = monsters.iter().map(|m| m.0).max().unwrap_or(0) as usize + 1;
    let (mut nodes, mut time) =
        (vec![(Line { slope: first_factor as i64, intercept: 0 }, [0; 2])], 0);
    for &(strength, factor) in monsters {
        let (mut v, mut low, mut high, x) = (0, 0, size, strength as usize);
        time = i64::MAX;
        loop {
            let ((line, children), mid) = (nodes[v], (low + high) / 2);
            time = time.min(line.evaluate(x));
            (low, high) = if x > mid { (mid + 1, high) } else { (low, mid) };
            v = children[(x > mid) as usize] as usize;
            if v == 0 {
                break;
            }
        }
        add_line(
            &mut nodes,
            size,
            Line { slope: factor as i64, intercept: time },
        );
    }
    time
}
