//! The elevator by the divide and conquer optimization.

use super::divide_and_conquer::fill_divide_and_conquer;
use super::{stops::Plan, table::plan_from_table};
use crate::Result;

/// Finds an optimal plan by the divide and conquer optimization.
///
/// # Errors
/// Those of [`crate::elevator::plan`], and
/// [`crate::Error::LimitExceeded`] above [`crate::limits::CELLS`].
///
/// # Complexity
/// O(K M log M) time, O(K M) memory.
pub fn plan(riders: &[u64], stops: usize) -> Result<Plan> {
    plan_from_table(riders, stops, |n, k, building| {
        Ok(fill_divide_and_conquer(n, k, |p, i| building.gap(p, i)))
    })
}
