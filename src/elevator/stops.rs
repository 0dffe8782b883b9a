use super::partition::Pieces;

/// A choice of stops, with its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Distinct floor_count, ascending. The lowest floor is 1.
    pub stops: Vec<usize>,
    /// The total of floors walked.
    pub cost: u64,
}

impl Plan {
    /// Converts from gaps: each ends at a stop, except the last, at the roof.
    pub(super) fn from_partition(Pieces { mut ends, total }: Pieces) -> Self {
        ends.pop();
        Self { stops: ends, cost: total as u64 }
    }

    pub(crate) fn into_partition(mut self, floor_count: usize) -> Pieces {
        self.stops.push(floor_count + 1);
        Pieces { ends: self.stops, total: self.cost.into() }
    }

    /// Returns the gaps of the plan that stops at every floor.
    pub(crate) fn build_finest_partition(floor_count: usize) -> Pieces {
        Pieces { ends: (1..floor_count + 2).collect(), total: 0 }
    }
}
