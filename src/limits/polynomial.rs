use crate::error::{Limit, limit};

/// Coefficients of a product or a power series: the longest transform.
pub const SERIES_LENGTH: Limit = limit(1 << 23, "coefficients in a series");
/// The order of a recurrence whose far term is computed by transforms.
pub const RECURRENCE_ORDER: Limit = limit(4_000_000, "for the order");
/// Terms from which a recurrence is found modulo a prime.
pub const MODULAR_TERMS: Limit = limit(100_000, "terms modulo a prime");
