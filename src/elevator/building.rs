use super::validation::check_building;
use crate::Result;

/// Prefix sums of a building's riders, which give any gap's cost in O(1).
///
/// ```
/// let building = recurrences::elevator::Building::new(&[2, 7, 1, 4, 6, 4])?;
/// assert_eq!(building.cost(0, 2), 2); // floor 1 walks down from stop 2
/// assert_eq!(building.cost(2, 5), 5); // floor 3 climbs, floor 4 descends
/// assert_eq!(building.cost(5, 7), 4); // floor 6 climbs from stop 5
/// # Ok::<(), recurrences::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Building {
    sums: Vec<(u64, u64)>,
}

impl Building {
    /// Computes the prefix sums of `riders`, where `riders[0]` is floor 1.
    ///
    /// # Errors
    /// Those of [`crate::elevator::plan`] that concern `riders`.
    ///
    /// # Complexity
    /// O(M) time and memory.
    pub fn new(riders: &[u64]) -> Result<Self> {
        check_building(riders, 1)?;
        Ok(Self { sums: compute_prefix_sums(riders) })
    }

    /// Returns the floors walked by riders between adjacent stops `p` and `i`.
    ///
    /// Floors 0 and M + 1 are sentinels, where nobody gets off. With both, the
    /// cost is `u64::MAX`.
    ///
    /// # Panics
    /// Unless `p < i <= M + 1`.
    ///
    /// # Complexity
    /// O(1).
    #[inline]
    pub fn cost(&self, p: usize, i: usize) -> u64 {
        let roof = self.sums.len();
        assert!(
            p < i && i <= roof,
            "expected p < i <= {roof}, got p = {p}, i = {i}"
        );
        if (p, i) == (0, roof) {
            return u64::MAX;
        }
        self.gap(p, i) as u64
    }

    /// Returns [`Self::cost`] as the listings take it: without validation, and
    /// with `i64::MAX` for the gap between the two sentinels. O(1).
    #[inline]
    pub fn gap(&self, p: usize, i: usize) -> i64 {
        compute_gap_cost(&self.sums, p, i)
    }
}

// ANCHOR: compute_gap_cost
/// Returns the prefix sums (P, Q), for floors 0 to M.
fn compute_prefix_sums(riders: &[u64]) -> Vec<(u64, u64)> {
    let mut sums = vec![(0, 0)];
    for x in 1..=riders.len() {
        let ((count, floor_sum), a) = (sums[x - 1], riders[x - 1]);
        sums.push((count + a, floor_sum + a * x as u64));
    }
    sums
}

/// Returns `Cost[p][i]`, the floors walked between adjacent stops p and i.
#[inline]
fn compute_gap_cost(sums: &[(u64, u64)], p: usize, i: usize) -> i64 {
    let roof = sums.len();
    // Floors p + 1 to h climb from p, and floors h + 1 to i - 1 descend from i.
    let h = match (p == 0, i == roof) {
        (true, true) => return i64::MAX, // a plan needs a stop
        (true, false) => 0,              // nobody climbs from floor 0
        (false, true) => roof - 1,       // nobody descends from the roof
        (false, false) => (p + i) / 2,
    };
    let ((p_low, q_low), (p_mid, q_mid)) = (sums[p], sums[h]);
    let (p_high, q_high) = sums[i - 1];
    let climb = (q_mid - q_low) - p as u64 * (p_mid - p_low);
    let descend = i as u64 * (p_high - p_mid) - (q_high - q_mid);
    (climb + descend) as i64
}
// ANCHOR_END: compute_gap_cost
