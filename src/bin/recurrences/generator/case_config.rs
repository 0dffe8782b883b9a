//! Which cases to try, and in what order: from tiny to the limits.

use fastrand::Rng;

use super::distribution::{Distribution, LIST_DISTRIBUTIONS};
use crate::input_spec::{FieldRole, InputField, InputSpec};

/// A `size` or a `magnitude` that imposes no limit.
pub const UNLIMITED: i64 = i64::MAX;

/// How to make one case.
#[derive(Clone)]
pub struct CaseConfig {
    /// Lengths stay below this, where their bounds allow.
    pub size: i64,
    /// Other numbers stay this close to zero, or to the nearest bound.
    pub magnitude: i64,
    /// One for each field.
    pub distributions: Vec<Distribution>,
    pub seed: u64,
}

/// Random cases of growing size, then those at the limits. Only the random
/// values depend on `rng`: every seed visits the same corners. Of the random
/// cases, one in `sampling_stride` is kept.
pub fn list_case_configs(
    spec: &InputSpec,
    sampling_stride: usize,
    rng: &mut Rng,
) -> Vec<CaseConfig> {
    let mut configs = Vec::new();
    for size in [1, 2, 3, 4, 6, 8, 12, 20, 50, 200, 1000] {
        let magnitudes =
            [1, 2, 3, 5, 10, 20, 50, 200, 1000, 100_000, UNLIMITED];
        // Small cases are cheap, and find most failures.
        for magnitude in
            magnitudes.repeat(if (3..=8).contains(&size) { 2 } else { 1 })
        {
            let distributions = map_fields_to_distributions(spec, |field| {
                choose_random_distribution(field, rng)
            });
            configs.push(CaseConfig {
                size,
                magnitude,
                distributions,
                seed: rng.u64(..),
            });
        }
    }
    configs = configs.into_iter().step_by(sampling_stride).collect();
    let mut add = |size, distributions| {
        configs.push(CaseConfig {
            size,
            magnitude: UNLIMITED,
            distributions,
            seed: rng.u64(..),
        })
    };
    for size in [2, 5, UNLIMITED] {
        // The likeliest to fail come first, since total bytes are limited.
        for list_distributions in [
            &[Distribution::Max, Distribution::Uniform][..],
            &[Distribution::Alternating],
        ] {
            for corner in list_min_max_combinations(spec) {
                for &list_distribution in list_distributions {
                    let replaced = replace_list_distribution(
                        spec,
                        &corner,
                        list_distribution,
                    );
                    replaced
                        .into_iter()
                        .for_each(|distributions| add(size, distributions));
                }
            }
        }
        for corner in list_min_max_combinations(spec) {
            if replace_list_distribution(spec, &corner, Distribution::Max)
                .is_none()
            {
                add(size, corner);
            }
        }
    }
    for list_distribution in LIST_DISTRIBUTIONS {
        add(
            UNLIMITED,
            map_fields_to_distributions(spec, |field| {
                choose_max_size_distribution(field, list_distribution)
            }),
        );
    }
    // The hardest case is often neither at a limit nor far from one.
    for (size, scalar) in [
        (Distribution::Max, Distribution::Uniform),
        (Distribution::NearMax, Distribution::NearMax),
        (Distribution::LogUniform, Distribution::Max),
        (Distribution::Uniform, Distribution::LogUniform),
    ] {
        let distribution = |field: &InputField| match field.role {
            FieldRole::Size => size,
            FieldRole::Scalar => scalar,
            FieldRole::Element => Distribution::Uniform,
        };
        add(UNLIMITED, map_fields_to_distributions(spec, distribution));
    }
    configs
}

/// Random values, with the sizes at their limits.
pub fn get_largest_random_config(spec: &InputSpec) -> CaseConfig {
    let distributions = map_fields_to_distributions(spec, |field| {
        choose_max_size_distribution(field, Distribution::Uniform)
    });
    CaseConfig { size: UNLIMITED, magnitude: UNLIMITED, distributions, seed: 0 }
}

fn map_fields_to_distributions(
    spec: &InputSpec,
    distribution: impl FnMut(&InputField) -> Distribution,
) -> Vec<Distribution> {
    spec.fields.iter().map(distribution).collect()
}

/// Replaces `Max` in the elements of `corner`. None if any element is `Min`.
fn replace_list_distribution(
    spec: &InputSpec,
    corner: &[Distribution],
    list_distribution: Distribution,
) -> Option<Vec<Distribution>> {
    let distribution =
        |(field, &distribution): (&InputField, &Distribution)| match field.role
        {
            FieldRole::Element => {
                (distribution == Distribution::Max).then_some(list_distribution)
            }
            _ => Some(distribution),
        };
    spec.fields.iter().zip(corner).map(distribution).collect()
}

fn choose_random_distribution(
    field: &InputField,
    rng: &mut Rng,
) -> Distribution {
    match field.role {
        FieldRole::Size if rng.u8(..3) == 0 => Distribution::Max,
        FieldRole::Scalar if rng.u8(..4) == 0 => Distribution::LogUniform,
        FieldRole::Element if rng.bool() => {
            LIST_DISTRIBUTIONS[rng.usize(..LIST_DISTRIBUTIONS.len())]
        }
        _ => Distribution::Uniform,
    }
}

fn choose_max_size_distribution(
    field: &InputField,
    list_distribution: Distribution,
) -> Distribution {
    match field.role {
        FieldRole::Element => list_distribution,
        // At k = n there is seldom anything left to choose.
        FieldRole::Scalar if field.high.get_constant().is_none() => {
            Distribution::LogUniform
        }
        _ => Distribution::Max,
    }
}

/// Each field at its minimum and at its maximum, independently of the others.
/// Past six fields, any two still meet in all four ways.
fn list_min_max_combinations(
    spec: &InputSpec,
) -> impl Iterator<Item = Vec<Distribution>> {
    let fields = spec.fields.len();
    (0..1usize << fields.min(6)).map(move |corner| {
        let masks = [32, 16, 8, 4, 2, 1].into_iter().skip(6 - fields.min(6));
        let mixed = (1..64usize).filter(|mask| !mask.is_power_of_two());
        let distribution = |mask: usize| match (corner & mask).count_ones() % 2
        {
            0 => Distribution::Max,
            _ => Distribution::Min,
        };
        masks.chain(mixed.cycle()).take(fields).map(distribution).collect()
    })
}
