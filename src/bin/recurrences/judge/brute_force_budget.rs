//! Stops giving the brute force larger cases once it gets slow.

use std::time::Duration;

use anyhow::Result;

use super::case_runner::{CaseRunner, ExpectedAnswer};
use crate::generator::case_config::CaseConfig;

#[derive(Default)]
pub struct BruteForceBudget {
    /// The time of its quickest run, which is mostly start-up.
    min_time: Option<Duration>,
    /// The sizes and magnitudes at which it was slow.
    slow_configs: Vec<(i64, i64)>,
}

impl BruteForceBudget {
    /// The answer to `input`, unless a smaller `config` was already slow.
    pub fn compute_answer(
        &mut self,
        runner: &mut CaseRunner,
        config: &CaseConfig,
        input: &str,
    ) -> Result<ExpectedAnswer> {
        if self.should_skip_config(config) {
            return Ok(ExpectedAnswer::Unknown);
        }
        let answer = runner.compute_answer(input)?;
        if let Some(brute_force) = &runner.brute_force
            && let Some(time) = runner.statistics.last_brute_force_time
            && (matches!(answer, ExpectedAnswer::Unknown)
                || self
                    .exceeds_time_budget(time, brute_force.get_limits().time))
        {
            self.slow_configs.push((config.size, config.magnitude));
        }
        Ok(answer)
    }

    /// Long lists need not exclude large values, nor large values long lists.
    fn should_skip_config(&self, config: &CaseConfig) -> bool {
        self.slow_configs.iter().any(|&(size, magnitude)| {
            config.size >= size && config.magnitude >= magnitude
        })
    }

    /// Whether `time`, less the start-up, is over an eighth of `time_limit`.
    fn exceeds_time_budget(
        &mut self,
        time: Duration,
        time_limit: Duration,
    ) -> bool {
        let min_time = self.min_time.map_or(time, |min| min.min(time));
        self.min_time = Some(min_time);
        time - min_time > time_limit / 8
    }
}

#[test]
fn budget_ignores_startup_time_and_skips_larger_configs() {
    let mut budget =
        BruteForceBudget { slow_configs: vec![(50, 10)], min_time: None };
    let is_slow = [900, 800, 1100, 1300].map(|milliseconds| {
        budget.exceeds_time_budget(
            Duration::from_millis(milliseconds),
            Duration::from_secs(3),
        )
    });
    assert_eq!(is_slow, [false, false, false, true]);
    let is_excluded = [(50, 10), (49, 99), (99, 9)].map(|(size, magnitude)| {
        budget.should_skip_config(&CaseConfig {
            size,
            magnitude,
            distributions: vec![],
            seed: 0,
        })
    });
    assert_eq!(is_excluded, [true, false, false]);
}
