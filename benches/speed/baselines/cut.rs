//! The two usual partition algorithms for a Monge cost. Each returns the cost.

use crate::baselines::elevator::fill_rolling_rows;

/// Divide and conquer over two rolling rows.
pub fn solve_divide_and_conquer(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> i64 {
    if k == 1 {
        return cost(0, n);
    }
    let first = (0..=n).map(|i| if i == 0 { 0 } else { cost(0, i) }).collect();
    let row = fill_rolling_rows(first, k - 1, &cost);
    (k - 1..n).map(|p| row[p] + cost(p, n)).min().expect("k <= n")
}

/// The Aliens trick, over a monotone queue with binary search. It
/// starts from the tight bound T(1) / k, and stops as soon as it hits k.
pub fn solve_aliens_queue(
    n: usize,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> i64 {
    let (mut g, mut count) = (vec![0; n + 1], vec![0; n + 1]);
    let mut queue: Vec<(usize, usize)> = Vec::with_capacity(n + 1);
    let (mut low, mut high, mut answer) = (0, cost(0, n) / k as i64, 0);
    while low <= high {
        let (penalty, mut head) = ((low + high) / 2, 0);
        queue.clear();
        queue.push((0, 1));
        for i in 1..=n {
            while head + 1 < queue.len() && queue[head + 1].1 <= i {
                head += 1;
            }
            let p = queue[head].0;
            (g[i], count[i]) = (g[p] + cost(p, i) + penalty, count[p] + 1);
            let is_better = |p: usize, x| g[i] + cost(i, x) < g[p] + cost(p, x);
            if i == n || !is_better(queue[queue.len() - 1].0, n) {
                continue;
            }
            while let [.., _, (p, from)] = queue[head..] {
                if !is_better(p, from) {
                    break;
                }
                queue.pop();
            }
            let (p, from) = queue[queue.len() - 1];
            let (mut l, mut r) = (from.max(i + 1), n);
            while l < r {
                let x = (l + r) / 2;
                (l, r) = if is_better(p, x) { (l, x) } else { (x + 1, r) };
            }
            queue.push((i, l));
        }
        if count[n] > k {
            low = penalty + 1;
            continue;
        }
        answer = g[n] - penalty * k as i64;
        if count[n] == k {
            break;
        }
        high = penalty - 1;
    }
    answer
}
