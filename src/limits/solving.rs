use crate::error::{Limit, limit};

/// The index of a derangement or Catalan number, which takes linear time.
pub const SEQUENCE_INDEX: Limit = limit(100_000_000, "for a term's index");
