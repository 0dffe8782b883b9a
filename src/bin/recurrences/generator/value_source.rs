//! The source of a case's values: a `CaseConfig`, or an edit of another case.

use fastrand::Rng;

use super::case_config::CaseConfig;
use super::distribution::ListPosition;
use super::graphs::{self, Edge};
use crate::input_spec::{EdgeListSpec, FieldRole};

pub enum ValueSource<'a> {
    Random(&'a CaseConfig, Rng),
    /// Values to repeat, as nearly as the bounds allow.
    Replay(std::slice::Iter<'a, i64>),
}

impl ValueSource<'_> {
    pub fn sample_or_replay_value(
        &mut self,
        (field, role): (usize, FieldRole),
        [low, high]: [i64; 2],
        position: ListPosition,
    ) -> i64 {
        match self {
            Self::Replay(values) => {
                *values.next().unwrap_or(&0).clamp(&low, &high)
            }
            Self::Random(config, rng) => {
                let nearest_zero = 0.clamp(low, high);
                let bounds = match role {
                    FieldRole::Size => [low, config.size.clamp(low, high)],
                    _ => [
                        low.max(nearest_zero.saturating_sub(config.magnitude)),
                        high.min(nearest_zero.saturating_add(config.magnitude)),
                    ],
                };
                let salt = config.seed.wrapping_add(field as u64);
                config.distributions[field].sample(bounds, position, salt, rng)
            }
        }
    }

    /// The most of `sum` that one of `rows` may take, if each needs `min`.
    pub fn get_max_row_share_of_sum(
        &self,
        sum: i64,
        rows: i64,
        min: i64,
    ) -> i64 {
        match self {
            Self::Random(..) => sum.div_euclid(rows),
            Self::Replay(_) => sum.saturating_sub(min.saturating_mul(rows - 1)),
        }
    }

    /// Each edge, and its weight if the replay gives one.
    pub fn generate_or_replay_edges(
        &mut self,
        edges: &EdgeListSpec,
        n: i64,
        count: usize,
    ) -> Option<(Vec<Edge>, Vec<i64>)> {
        match self {
            Self::Random(config, rng) => {
                let distribution = config.distributions[edges.field];
                Some((
                    graphs::generate_edges(edges, n, count, distribution, rng),
                    vec![],
                ))
            }
            Self::Replay(values) => {
                let mut next = || values.next().copied().unwrap_or(0);
                let line =
                    |_| ([next(), next()], edges.weight.map_or(0, |_| next()));
                let (mut ends, weights): (Vec<_>, _) =
                    (0..count).map(line).unzip();
                graphs::repair_edges(edges, n, &mut ends)
                    .then_some((ends, weights))
            }
        }
    }
}
