//! The generated cases of a specification, in order and without duplicates.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use fastrand::Rng;

use super::case::GeneratedCase;
use super::case_config::{self, CaseConfig};
use crate::input_spec::InputSpec;
use crate::problems::Problem;

/// Once a specification has generated this many bytes, its size stays at 1000.
const MAX_BYTES_PER_SPEC: usize = 100_000_000;

pub fn hash_text(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// A problem's own specification, and then its extra specifications.
pub fn parse_input_specs(problem: &Problem) -> Result<Vec<InputSpec>> {
    [&problem.input_spec]
        .into_iter()
        .chain(problem.extra_input_specs)
        .map(|s| InputSpec::parse(s))
        .collect()
}

/// The configurations of all the specifications, with the smallest first.
pub fn list_configs_by_size(
    specs: &[InputSpec],
    seed: u64,
) -> Vec<(&InputSpec, CaseConfig)> {
    let (mut rng, mut plan) = (Rng::with_seed(seed), Vec::new());
    for (index, spec) in specs.iter().enumerate() {
        // An extra one gets every corner case, but a third of the random cases.
        let configs = case_config::list_case_configs(
            spec,
            if index == 0 { 1 } else { 3 },
            &mut rng,
        );
        plan.extend(configs.into_iter().map(|config| (spec, config)));
    }
    plan.sort_by_key(|(_, config)| config.size);
    plan
}

#[derive(Default)]
pub struct CaseGenerator {
    seen: HashSet<u64>,
    bytes: HashMap<String, usize>,
}

impl CaseGenerator {
    /// The case of this configuration, unless it has been made before.
    pub fn generate_unique_case(
        &mut self,
        spec: &InputSpec,
        mut config: CaseConfig,
    ) -> Result<Option<GeneratedCase>> {
        let bytes = self.bytes.entry(spec.text.clone()).or_default();
        if *bytes > MAX_BYTES_PER_SPEC {
            config.size = config.size.min(1000);
        }
        let case = GeneratedCase::generate(spec, &config)?;
        *bytes += case.text.len();
        Ok(self.mark_input_seen(&case.text).then_some(case))
    }

    pub fn reset_byte_counts(&mut self) {
        self.bytes.clear();
    }

    /// Records `input`, and returns whether it is new.
    pub fn mark_input_seen(&mut self, input: &str) -> bool {
        self.seen.insert(hash_text(input))
    }
}
