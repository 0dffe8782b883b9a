//! Runs cases until one fails, and then shrinks that one.

use std::io::{self, Write};
use std::mem::discriminant;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;

use super::brute_force_budget::BruteForceBudget;
use super::case_runner::{CaseRunner, ExpectedAnswer};
use super::executable::{UserProgram, is_interrupted};
use super::report::{SearchSummary, format_case_count, get_verdict_name};
use super::test_set::TestSet;
use crate::generator::case::GeneratedCase;
use crate::generator::case_sequence::{self, CaseGenerator};
use crate::generator::shrink::{ShrinkAttemptResult, shrink_failing_case};
use crate::input_spec::InputSpec;
use crate::problems::{EdgeCase, Problem};
use crate::process::program::TerminationReason;

/// How many seeds the user's generator gets by default.
const GENERATOR_SEED_COUNT: u64 = 200;
const MAX_SHRINK_RUNS: usize = 600;

pub struct SearchOptions {
    pub seed: u64,
    pub max_case_count: Option<u64>,
    pub deadline: Option<Instant>,
    pub should_shrink: bool,
}

pub struct FailingCaseSearch<'a> {
    runner: &'a mut CaseRunner,
    options: SearchOptions,
    progress_bar: ProgressBar,
    generator: CaseGenerator,
    budget: BruteForceBudget,
    summary: SearchSummary,
}

impl<'a> FailingCaseSearch<'a> {
    pub fn new(runner: &'a mut CaseRunner, options: SearchOptions) -> Self {
        let (generator, budget, summary) = Default::default();
        let progress_bar = ProgressBar::new(0);
        Self { runner, options, progress_bar, generator, budget, summary }
    }

    /// A failure outranks an error in `result` that came after it.
    pub fn into_summary(mut self, result: Result<()>) -> Result<SearchSummary> {
        self.progress_bar.finish_and_clear();
        self.summary.was_interrupted = is_interrupted();
        if self.has_found_failing_case() {
            return Ok(self.summary);
        }
        let SearchSummary { checked_count, unchecked_count, .. } = self.summary;
        let case_count = checked_count + unchecked_count;
        let passed_count =
            case_count - u64::from(self.summary.failure.is_some());
        let passed = format_case_count(passed_count);
        ensure!(!is_interrupted(), "interrupted after {passed} passed");
        result?;
        ensure!(
            !self.runner.is_brute_force_output_always_empty(),
            "the brute force never printed an answer; it must read standard \
             input and write standard output"
        );
        ensure!(
            checked_count > 0
                || self.runner.statistics.last_brute_force_time.is_none(),
            "no case was small enough for the brute force to answer"
        );
        match self.summary.generation_error.take_if(|_| case_count == 0) {
            Some(error) => Err(error),
            None if case_count == 0 => bail!("no case was run"),
            None => Ok(self.summary),
        }
    }

    /// An empty answer counts only once the brute force has printed another.
    fn has_found_failing_case(&self) -> bool {
        self.summary.failure.as_ref().is_some_and(|failure| {
            failure.rejection.is_none()
                || !self.runner.is_brute_force_output_always_empty()
        })
    }

    fn is_past_deadline(&self) -> bool {
        self.options.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn should_stop(&self) -> bool {
        let count = self.summary.checked_count + self.summary.unchecked_count;
        self.has_found_failing_case()
            || self.options.max_case_count.is_some_and(|max| count >= max)
            || (count > 0 && self.is_past_deadline())
    }

    /// Whether `--cases` or `--duration` replaces the default number of cases.
    fn has_case_or_duration_limit(&self) -> bool {
        self.options.max_case_count.is_some() || self.options.deadline.is_some()
    }

    /// Runs one case, and returns whether it is the failure to report.
    fn run_case(
        &mut self,
        input: String,
        answer: ExpectedAnswer,
        origin: String,
    ) -> Result<bool> {
        let expected = match answer {
            ExpectedAnswer::Known(expected) => Some(expected),
            ExpectedAnswer::Unknown => None,
            ExpectedAnswer::InvalidInput => return Ok(false),
        };
        let is_checked = expected.is_some();
        let result = self.runner.run_submission(&input)?;
        let failure = self.runner.judge_run_result(input, expected, result)?;
        self.summary.checked_count += u64::from(is_checked);
        self.summary.unchecked_count += u64::from(!is_checked);
        if failure.is_none() || self.summary.failure.is_some() {
            return Ok(false);
        }
        (self.summary.failure, self.summary.origin) = (failure, origin);
        Ok(self.has_found_failing_case())
    }

    /// Runs the sample, the edge cases, and then generated cases.
    pub fn run_problem_cases(&mut self, problem: &Problem) -> Result<()> {
        let sample = (problem.sample.0, "the sample".into());
        let edge_cases = problem.edge_cases.iter().map(|edge_case| {
            let EdgeCase(input, description, page) = *edge_case;
            let note = format!("It tests that {description}; see {page}.html");
            (input, format!("a known edge case\n{note}"))
        });
        for (input, origin) in [sample].into_iter().chain(edge_cases) {
            if self.should_stop() {
                return Ok(());
            }
            self.generator.mark_input_seen(input);
            let answer = self.runner.compute_answer(input)?;
            self.run_case(input.into(), answer, origin)?;
        }
        let specs = case_sequence::parse_input_specs(problem)?;
        self.run_input_spec_cases(&specs, problem.normalize_input)
    }

    /// Runs the cases of one seed. With an explicit bound it goes on to later
    /// seeds, for as long as they give new cases.
    pub fn run_input_spec_cases(
        &mut self,
        specs: &[InputSpec],
        normalize_input: fn(&str) -> String,
    ) -> Result<()> {
        let mut seed = self.options.seed;
        while self.run_cases_for_seed(specs, normalize_input, seed)?
            && self.has_case_or_duration_limit()
        {
            seed = seed.wrapping_add(1);
            self.generator.reset_byte_counts();
        }
        Ok(())
    }

    /// Returns whether another seed is worth running.
    fn run_cases_for_seed(
        &mut self,
        specs: &[InputSpec],
        normalize_input: fn(&str) -> String,
        seed: u64,
    ) -> Result<bool> {
        let plan = case_sequence::list_configs_by_size(specs, seed);
        self.progress_bar.inc_length(plan.len() as u64);
        let mut has_new_case = false;
        for (spec, config) in plan {
            if self.should_stop() {
                return Ok(false);
            }
            self.progress_bar.inc(1);
            let case =
                match self.generator.generate_unique_case(spec, config.clone())
                {
                    Ok(Some(case)) => case,
                    Ok(None) => continue,
                    Err(error) => {
                        self.summary.generation_error.get_or_insert(error);
                        continue;
                    }
                };
            has_new_case = true;
            let input = normalize_input(&case.text);
            let answer =
                self.budget.compute_answer(self.runner, &config, &input)?;
            let origin = format!("a generated case (seed {seed})");
            if self.run_case(input, answer, origin)?
                && self.announce_shrinking_if_enabled()
            {
                self.shrink_case(spec, case, normalize_input)?;
            }
        }
        Ok(has_new_case)
    }

    /// Announces shrinking. Returns false if it is off, or if the failure is a
    /// limit, which every further run could take as long to reach.
    fn announce_shrinking_if_enabled(&self) -> bool {
        let Some(failure) = &self.summary.failure else { return false };
        let termination = &failure.result.termination;
        if !self.options.should_shrink || !failure.is_wrong_answer_or_crash() {
            return false;
        }
        self.progress_bar.finish_and_clear();
        let _ = writeln!(
            io::stderr(),
            "Found a {}; shrinking it (Ctrl-C shows the smallest so far)",
            get_verdict_name(termination)
        );
        true
    }

    fn shrink_case(
        &mut self,
        spec: &InputSpec,
        case: GeneratedCase,
        normalize_input: fn(&str) -> String,
    ) -> Result<()> {
        let mut run_count = 0;
        shrink_failing_case(spec, case, |text| {
            if !self.generator.mark_input_seen(text) {
                return Ok(ShrinkAttemptResult::Passes);
            }
            run_count += 1;
            match run_count <= MAX_SHRINK_RUNS && !self.is_past_deadline() {
                true => self.try_smaller_input(normalize_input(text)),
                false => Ok(ShrinkAttemptResult::Stop),
            }
        })
    }

    /// Replaces the failure if `input` gets the same verdict.
    fn try_smaller_input(
        &mut self,
        input: String,
    ) -> Result<ShrinkAttemptResult> {
        let failure = self.summary.failure.as_mut().context("no failure")?;
        let result = self.runner.run_submission(&input)?;
        let termination = &result.termination;
        if matches!(
            termination,
            TerminationReason::TimeLimit | TerminationReason::IdleTimeout
        ) {
            return Ok(ShrinkAttemptResult::Stop);
        }
        if discriminant(termination)
            != discriminant(&failure.result.termination)
        {
            return Ok(ShrinkAttemptResult::Passes);
        }
        // A crash that was too large for the brute force shrinks without it.
        let answer = match failure.expected {
            Some(_) => self.runner.compute_answer(&input)?,
            None => ExpectedAnswer::Unknown,
        };
        let expected = match answer {
            ExpectedAnswer::Known(expected) => Some(expected),
            ExpectedAnswer::Unknown => None,
            ExpectedAnswer::InvalidInput => {
                return Ok(ShrinkAttemptResult::Passes);
            }
        };
        let Some(smaller) =
            self.runner.judge_run_result(input, expected, result)?
        else {
            return Ok(ShrinkAttemptResult::Passes);
        };
        *failure = smaller;
        Ok(ShrinkAttemptResult::Fails)
    }

    /// Runs the user's generator. Its cases cannot shrink, so after a failure
    /// the remaining default seeds are searched for a shorter one.
    pub fn run_user_generator_cases(
        &mut self,
        generator: &mut UserProgram,
    ) -> Result<()> {
        let seed_count = match self.has_case_or_duration_limit() {
            true => self.options.max_case_count.unwrap_or(u64::MAX),
            false => GENERATOR_SEED_COUNT,
        };
        self.progress_bar.set_length(seed_count);
        let base_seed = self.options.seed.wrapping_mul(GENERATOR_SEED_COUNT);
        let (mut has_timed_out, mut failure_index) = (false, None);
        for index in 1..=seed_count {
            if match failure_index {
                Some(first) => {
                    index >= first + GENERATOR_SEED_COUNT
                        || self.is_past_deadline()
                }
                None => self.should_stop(),
            } {
                break;
            }
            self.progress_bar.inc(1);
            let seed = base_seed.wrapping_add(index);
            let input = generate_input(generator, seed)?;
            let origin = format!("the generator's case for seed {seed}");
            if !self.generator.mark_input_seen(&input) {
                continue;
            }
            if let Some((_, failure)) =
                failure_index.zip(self.summary.failure.as_ref())
            {
                if input.len() < failure.input.len() {
                    match self.try_smaller_input(input)? {
                        ShrinkAttemptResult::Fails => {
                            self.summary.origin = origin
                        }
                        ShrinkAttemptResult::Passes => {}
                        ShrinkAttemptResult::Stop => break,
                    }
                }
                continue;
            }
            let answer = match has_timed_out {
                true => ExpectedAnswer::Unknown,
                false => self.runner.compute_answer(&input)?,
            };
            has_timed_out = matches!(answer, ExpectedAnswer::Unknown);
            if self.run_case(input, answer, origin)?
                && self.announce_shrinking_if_enabled()
            {
                failure_index = Some(index);
            }
        }
        Ok(())
    }

    pub fn run_test_set(&mut self, test_set: &TestSet) -> Result<()> {
        self.progress_bar.set_length(test_set.tests.len() as u64);
        self.summary.is_from_file = true;
        self.summary.skipped_files = test_set.skipped_files.clone();
        for test in &test_set.tests {
            self.progress_bar.inc(1);
            if self.should_stop() {
                let reason = "past --cases or --duration";
                self.summary.skipped_files.push((test.name.clone(), reason));
                continue;
            }
            let (input, answer) =
                test.load(self.runner).context(test.name.clone())?;
            self.run_case(input, answer, test.name.clone())?;
        }
        Ok(())
    }
}

fn generate_input(generator: &mut UserProgram, seed: u64) -> Result<String> {
    let result = generator.run(&[seed.to_string().as_ref()], "")?;
    ensure!(
        result.termination == TerminationReason::Success,
        "the generator failed for seed {seed}: {}",
        generator.describe_failed_run(&result, "")
    );
    let input = result.stdout;
    ensure!(!input.is_empty(), "the generator printed nothing for seed {seed}");
    Ok(input)
}
