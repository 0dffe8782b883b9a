use super::validation::check_building;
use crate::Result;

/// A building whose floors stand at any positions: the input of the tuned DP.
///
/// The constructors guarantee that the first site is at 0, that positions
/// ascend, and that totals stay within [`crate::limits::WALKING`]. A road
/// built from its fields must satisfy the same conditions.
///
/// ```
/// let road = recurrences::elevator::Road::of_floors(&[2, 7, 1])?;
/// assert_eq!(road.ceiling(), 7 + 2 * 1);
/// # Ok::<(), recurrences::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Road {
    /// The floors, lowest first.
    pub sites: Vec<Site>,
    /// The cost of walking a unit distance.
    pub rates: Rates,
}

/// One floor of a [`Road`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The distance from the first site.
    pub x: u64,
    /// The riders bound for it.
    pub riders: u64,
}

/// One rider's cost to walk a distance of 1 from a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rates {
    /// Towards greater positions.
    pub up: u64,
    /// Towards smaller positions.
    pub down: u64,
}

impl Rates {
    /// A cost of 1 each way.
    pub const EQUAL: Self = Self { up: 1, down: 1 };
}

impl Road {
    /// Builds a road of evenly spaced floors, where `riders[0]` is floor 1.
    ///
    /// # Errors
    /// Those of [`crate::elevator::plan`] that concern `riders`.
    ///
    /// # Complexity
    /// O(M) time and memory.
    pub fn of_floors(riders: &[u64]) -> Result<Self> {
        check_building(riders, 1)?;
        let site = |(x, &riders)| Site { x: x as u64, riders };
        let sites = riders.iter().enumerate().map(site).collect();
        Ok(Self { sites, rates: Rates::EQUAL })
    }

    /// Returns an upper bound on the penalty: the cost of one stop at the first
    /// site. No further stop saves more than this.
    ///
    /// # Complexity
    /// O(M) time.
    #[doc(alias = "max_penalty")]
    pub fn ceiling(&self) -> u64 {
        let climb = |site: &Site| site.riders * site.x * self.rates.up;
        self.sites.iter().map(climb).sum()
    }
}
