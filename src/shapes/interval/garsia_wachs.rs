//! The Garsia–Wachs algorithm for an optimal alphabetic binary tree.
//!
//! Append an infinite weight. Find the leftmost adjacent x, y, z with x ≤ z,
//! merge x and y at the cost x + y, and move the sum left past every smaller
//! weight. Repeat until one finite weight is left. The merges need not be legal
//! in the original order, but Garsia and Wachs proved that some legal plan puts
//! every leaf at the same depth, and so has the same cost.

pub(super) fn solve_garsia_wachs(row: &[u64]) -> u64 {
    let mut scanned: Vec<u64> = Vec::new(); // has no mergeable pair
    let mut pending = vec![u64::MAX]; // the rest of the row, backward
    pending.extend(row.iter().rev());
    let mut total = 0;
    while let Some(&z) = pending.last() {
        match scanned[..] {
            [.., x, y] if x <= z => {
                total += x + y;
                scanned.truncate(scanned.len() - 2);
                let larger = scanned.iter().rposition(|&entry| entry >= x + y);
                pending
                    .extend(scanned.drain(larger.map_or(0, |k| k + 1)..).rev());
                pending.push(x + y);
            }
            _ => scanned.extend(pending.pop()),
        }
    }
    total
}
