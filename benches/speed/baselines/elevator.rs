//! The two usual contest solutions. Each returns only the cost.

struct PrefixSums {
    p: Vec<i64>,
    q: Vec<i64>,
}

impl PrefixSums {
    fn new(riders: &[u64]) -> Self {
        let (mut p, mut q) = (vec![0], vec![0]);
        for (i, &a) in riders.iter().enumerate() {
            p.push(p[i] + a as i64);
            q.push(q[i] + a as i64 * (i as i64 + 1));
        }
        Self { p, q }
    }

    /// With h the midpoint, Cost is linear in the sums at i, h and j.
    #[inline(always)]
    fn compute_gap_cost(&self, i: usize, j: usize) -> i64 {
        let h = (i + j) / 2;
        self.compute_cost_below_first_stop(i)
            + self.compute_cost_below_first_stop(j)
            + 2 * self.q[h]
            - (i + j) as i64 * self.p[h]
    }

    #[inline(always)]
    fn compute_cost_below_first_stop(&self, s: usize) -> i64 {
        s as i64 * self.p[s] - self.q[s]
    }

    fn compute_cost_above_last_stop(&self, s: usize) -> i64 {
        let m = self.p.len() - 1;
        self.q[m] - self.q[s] - s as i64 * (self.p[m] - self.p[s])
    }
}

/// Row k of the table from its `first`, by divide and conquer.
pub fn fill_rolling_rows(
    first: Vec<i64>,
    k: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Vec<i64> {
    fn fill_row_divide_and_conquer(
        cost: &impl Fn(usize, usize) -> i64,
        old: &[i64],
        new: &mut [i64],
        [l, r, lo, hi]: [usize; 4],
    ) {
        let i = (l + r) / 2;
        let (mut best, mut opt) = (i64::MAX, lo);
        for (p, old) in (lo..).zip(&old[lo..hi.min(i - 1) + 1]) {
            let total = old + cost(p, i);
            if total < best {
                (best, opt) = (total, p);
            }
        }
        new[i] = best;
        if l < i {
            fill_row_divide_and_conquer(cost, old, new, [l, i - 1, lo, opt]);
        }
        if i < r {
            fill_row_divide_and_conquer(cost, old, new, [i + 1, r, opt, hi]);
        }
    }
    let (n, mut new, mut old) = (first.len() - 1, first.clone(), first);
    for j in 2..=k {
        fill_row_divide_and_conquer(
            &cost,
            &old,
            &mut new,
            [j, n, j - 1, n - 1],
        );
        std::mem::swap(&mut old, &mut new);
    }
    old
}

/// Divide and conquer over two rolling rows.
pub fn solve_divide_and_conquer(riders: &[u64], stops: usize) -> u64 {
    let (m, s) = (riders.len(), PrefixSums::new(riders));
    let first = (0..=m).map(|i| s.compute_cost_below_first_stop(i)).collect();
    let row = fill_rolling_rows(first, stops, |p, i| s.compute_gap_cost(p, i));
    (stops..=m)
        .map(|i| row[i] + s.compute_cost_above_last_stop(i))
        .min()
        .expect("K <= M") as u64
}

/// The Aliens trick, over the `smawk` crate's online minima.
/// It starts from the tight bound T(1) / K, and stops as soon as it hits K.
pub fn solve_aliens_smawk(riders: &[u64], stops: usize) -> u64 {
    let (m, s) = (riders.len(), PrefixSums::new(riders));
    let solve_penalized = |penalty: i64| {
        let g = smawk::online_column_minima((0, 0), m + 1, |g, p, i| {
            let (total, count): (i64, usize) = g[p].1;
            let gap = if p == 0 {
                s.compute_cost_below_first_stop(i)
            } else {
                s.compute_gap_cost(p, i)
            };
            (total + gap + penalty, count + 1)
        });
        let finish =
            |i: usize| (g[i].1.0 + s.compute_cost_above_last_stop(i), g[i].1.1);
        (1..=m).map(finish).min().expect("M >= 1")
    };
    let one = (1..=m)
        .map(|i| {
            s.compute_cost_below_first_stop(i)
                + s.compute_cost_above_last_stop(i)
        })
        .min()
        .expect("M >= 1");
    let (mut low, mut high, mut answer) = (0, one / stops as i64, 0);
    while low <= high {
        let penalty = (low + high) / 2;
        let (total, count) = solve_penalized(penalty);
        if count > stops {
            low = penalty + 1;
            continue;
        }
        answer = total - penalty * stops as i64;
        if count == stops {
            break;
        }
        high = penalty - 1;
    }
    answer as u64
}
