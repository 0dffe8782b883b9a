//! The elevator problem: stop at K of M floors, to minimize the total walk.
//!
//! It is also known as the post office problem, and as weighted k-medians on a
//! line. The entry points are [`plan`]; [`plan_at`], for sparse positions and
//! unequal rates; and [`cut`], for any cost that satisfies the quadrangle
//! inequality. Each algorithm of the book has a `plan` of its own, with the
//! same arguments, result and errors as [`plan`]:
//!
//! | Module | Algorithm | Time | Memory |
//! |---|---|---|---|
//! | [`brute`] | brute force | O(2ᴹ M K) | O(M) |
//! | [`table`] | partition DP | O(K M²) | O(K M) |
//! | [`knuth`] | Knuth's optimization | O(M²) | O(K M) |
//! | [`halving`] | divide and conquer optimization | O(K M log M) | O(K M) |
//! | [`smawk`] | SMAWK | O(K M) | O(K M) |
//! | [`penalty`] | Aliens trick | O(M² log C) | O(M) |
//! | [`larsch`] | Aliens trick, simplified LARSCH | O(M log M log C) | O(M) |
//! | [`envelope`] | Aliens trick, convex hull trick | O(M log C) | O(M) |
//! | [`chords`] | the same, with a chord search | O(M log MC) | O(M) |
//!
//! C is the cost of a single stop at floor 1. Where several plans are optimal,
//! the algorithms may return different ones.
//!
//! The other functions in the submodules are the book's listings. They do not
//! validate their arguments. Most partition `0..n` into `k` segments, for
//! `1 <= k <= n`, where `cost(p, i)` is the cost of the segment `p..i`. A
//! building's segments are the gaps between stops, so n is M + 1, the roof, and
//! k is K + 1. All but [`table`] need the quadrangle inequality, and a table's
//! entries must fit in an `i64`.
//!
//! The *relaxed DP* allows any number of segments, and adds a penalty for each.
//! The *saving* of segment j is the minimum cost of j - 1 segments, minus that
//! of j.

pub mod aliens;
pub mod brute;
mod building;
pub mod chords;
pub mod compact_hull;
pub mod convex_hull_trick;
mod cut;
pub mod divide_and_conquer;
pub mod envelope;
mod fastest;
pub mod halving;
pub mod interpolation;
pub mod knuth;
pub mod larsch;
pub mod linear;
pub mod monotone_queue;
mod one_stop;
mod partition;
pub mod penalty;
mod quadrangle;
mod road;
pub mod smawk;
mod sparse;
pub mod splice;
mod stops;
pub mod table;
mod validation;

pub use building::Building;
pub use cut::cut;
pub use fastest::plan;
pub use one_stop::one_stop;
pub use partition::Pieces;
pub use quadrangle::broken_quadrangle;
pub use road::{Rates, Road, Site};
pub use sparse::{Placement, plan_at};
pub use stops::Plan;
