use crate::error::{Limit, limit};

/// Floors, sparse positions, or items to partition.
pub const FLOORS: Limit = limit(10_000_000, "floors or positions");
/// Floors for the brute force over every set of stops.
pub const BRUTE_FLOORS: Limit = limit(20, "floors for brute force");
/// DP transitions, for an algorithm that is quadratic in the floors.
pub const OFFERS: Limit = limit(20_000_000_000, "DP transitions");
/// Entries in the elevator's table F, at up to 16 bytes each.
pub const CELLS: Limit = limit(50_000_000, "cells in a table");
/// All riders times the span times the larger rate, which bounds every total.
pub const WALKING: Limit = limit(i64::MAX as u64, "for riders × span × rate");
/// Items for the test of the quadrangle inequality, which takes O(n²).
pub const QUADRANGLE_ITEMS: Limit =
    limit(20_000, "items for the quadrangle test");
