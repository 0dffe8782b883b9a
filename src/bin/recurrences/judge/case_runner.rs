//! Judges one case: computes its answer, runs the submission, and compares.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use super::checker::ExternalChecker;
use super::excerpt::format_or_save_input;
use super::executable::UserProgram;
use super::tolerance::replace_close_floats_with_expected;
use crate::io::input_reader::InputReader;
use crate::problems::{DEFAULT_PROBLEM, Problem};
use crate::process::program::{RunResult, TerminationReason};

/// A case that the submission failed.
pub struct FailedCase {
    pub input: String,
    pub expected: Option<String>,
    pub result: RunResult,
    /// Why its output is wrong, if it exited normally.
    pub rejection: Option<String>,
}

impl FailedCase {
    pub fn is_wrong_answer_or_crash(&self) -> bool {
        matches!(
            self.result.termination,
            TerminationReason::Success | TerminationReason::Crashed { .. }
        )
    }
}

pub enum ExpectedAnswer {
    /// The expected output.
    Known(String),
    /// Nothing computes answers, or the brute force timed out.
    Unknown,
    /// The problem's statement rules the input out.
    InvalidInput,
}

pub struct CaseRunner {
    pub problem: Option<&'static Problem>,
    pub submission: UserProgram,
    pub brute_force: Option<UserProgram>,
    pub checker: Option<ExternalChecker>,
    /// The tolerance for real numbers.
    pub epsilon: Option<f64>,
    pub statistics: RunStatistics,
}

#[derive(Default)]
pub struct RunStatistics {
    /// The maxima over the submission's runs.
    pub max_time: Duration,
    pub max_memory: Option<u64>,
    /// The CPU time of the brute force's latest run, if it has run.
    pub last_brute_force_time: Option<Duration>,
    /// Whether the brute force has printed anything, once a run has succeeded.
    pub has_brute_force_output: Option<bool>,
}

impl CaseRunner {
    /// Whether the brute force has answered, but only with empty output.
    pub fn is_brute_force_output_always_empty(&self) -> bool {
        self.statistics.has_brute_force_output == Some(false)
    }

    /// The name that starts a report, and a saved input's file name.
    pub fn get_report_name(&self) -> &'static str {
        self.problem.map_or("check", |problem| problem.id)
    }

    pub fn compute_answer(&mut self, input: &str) -> Result<ExpectedAnswer> {
        let name = self.get_report_name();
        if let Some(problem) = self.problem {
            let answer = problem.compute_answer(input).map_err(|error| {
                let input = format_or_save_input(name, input);
                anyhow!(
                    "invalid input for {name}: {error}\n{}",
                    input.trim_end()
                )
            })?;
            return Ok(match (problem.is_valid_answer)(&answer) {
                true => ExpectedAnswer::Known(answer),
                false => ExpectedAnswer::InvalidInput,
            });
        }
        let Some(brute_force) = &mut self.brute_force else {
            return Ok(ExpectedAnswer::Unknown);
        };
        let result = brute_force.run(&[], input)?;
        self.statistics.last_brute_force_time = Some(result.time);
        match result.termination {
            TerminationReason::Success => {
                *self.statistics.has_brute_force_output.get_or_insert(false) |=
                    !result.stdout.trim().is_empty();
                Ok(ExpectedAnswer::Known(result.stdout))
            }
            TerminationReason::TimeLimit => Ok(ExpectedAnswer::Unknown),
            _ => bail!(
                "the brute force failed: {}",
                brute_force.describe_failed_run(
                    &result,
                    &format_or_save_input(name, input)
                )
            ),
        }
    }

    pub fn run_submission(&mut self, input: &str) -> Result<RunResult> {
        let result = self.submission.run(&[], input)?;
        let RunStatistics { max_time, max_memory, .. } = &mut self.statistics;
        *max_time = result.time.max(*max_time);
        *max_memory = result.memory.max(*max_memory);
        Ok(result)
    }

    /// Without `expected`, only a run that did not succeed is a failure.
    pub fn judge_run_result(
        &mut self,
        input: String,
        expected: Option<String>,
        result: RunResult,
    ) -> Result<Option<FailedCase>> {
        let succeeded = result.termination == TerminationReason::Success;
        let rejection = match &expected {
            Some(expected) if succeeded => {
                self.check_output(&input, expected, &result.stdout)?
            }
            _ => None,
        };
        let has_failed = !succeeded || rejection.is_some();
        Ok(has_failed.then_some(FailedCase {
            input,
            expected,
            result,
            rejection,
        }))
    }

    /// The reason to reject `actual`, if there is one.
    pub fn check_output(
        &mut self,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Option<String>> {
        if let Some(checker) = &mut self.checker {
            return checker.check_output(input, expected, actual);
        }
        let snapped = self
            .epsilon
            .map(|e| replace_close_floats_with_expected(expected, actual, e));
        let result = (self.problem.unwrap_or(&DEFAULT_PROBLEM).check_output)(
            &mut InputReader::new(input.as_bytes()),
            expected,
            snapped.as_deref().unwrap_or(actual),
        );
        Ok(result.err().map(|error| format!("{error:#}")))
    }
}
