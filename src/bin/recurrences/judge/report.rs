//! Formats the verdict.

use super::case_runner::{CaseRunner, FailedCase};
use super::excerpt::{
    find_first_difference, format_excerpt, format_or_save_input,
};
use crate::process::program::{ResourceLimits, TerminationReason};

/// The result of a search.
#[derive(Default)]
pub struct SearchSummary {
    /// Cases whose output was compared with an answer.
    pub checked_count: u64,
    /// Cases that were run only for crashes, time and memory.
    pub unchecked_count: u64,
    pub failure: Option<FailedCase>,
    /// Where the failure's input came from.
    pub origin: String,
    pub is_from_file: bool,
    pub was_interrupted: bool,
    /// The name of each test file that was not run, and the reason.
    pub skipped_files: Vec<(String, &'static str)>,
    /// Why the input specification could not generate some case.
    pub generation_error: Option<anyhow::Error>,
}

/// The verdict on a failed run with this `termination`.
pub fn get_verdict_name(termination: &TerminationReason) -> &'static str {
    match termination {
        TerminationReason::Success => "wrong answer",
        TerminationReason::Crashed { .. } | TerminationReason::Cancelled => {
            "crash"
        }
        TerminationReason::TimeLimit => "time limit",
        TerminationReason::IdleTimeout => "idle timeout",
        TerminationReason::MemoryLimit => "memory limit",
        TerminationReason::OutputLimit => "output limit",
    }
}

pub fn describe_termination(
    termination: &TerminationReason,
    limits: ResourceLimits,
) -> String {
    match termination {
        TerminationReason::Success => "it ended with exit status: 0".into(),
        TerminationReason::Cancelled => "it was interrupted".into(),
        TerminationReason::Crashed { description, .. } => {
            format!("it ended with {description}")
        }
        TerminationReason::TimeLimit => {
            format!("it used over {} s of CPU time", limits.time.as_secs_f64())
        }
        TerminationReason::IdleTimeout => format!(
            "it was sleeping or blocked for over {} s",
            limits.get_wall_timeout().as_secs_f64()
        ),
        TerminationReason::MemoryLimit => {
            format!("it used over {} MB of memory", limits.memory >> 20)
        }
        TerminationReason::OutputLimit => {
            format!("it wrote over {} MiB of output", limits.output >> 20)
        }
    }
}

/// "1 case", or "2 cases".
pub fn format_case_count(count: u64) -> String {
    format!("{count} case{}", if count == 1 { "" } else { "s" })
}

/// The whole report. `judge_seconds` is the time over which to warn.
pub fn format_report(
    runner: &CaseRunner,
    summary: &SearchSummary,
    seed: u64,
    judge_seconds: Option<f64>,
) -> String {
    let mut text = match &summary.failure {
        Some(failure) => describe_failure(runner, summary, failure),
        None => describe_accepted_verdict(runner, summary, seed),
    };
    let seconds = runner.statistics.max_time.as_secs_f64();
    text += &format!("Slowest run: {seconds:.3} s");
    if let Some(limit) = judge_seconds.filter(|&limit| seconds > limit) {
        text += &format!(", past the judge's own limit of {limit} s");
    }
    if let Some(bytes) = runner.statistics.max_memory {
        text += &format!(". Peak memory: {} MB", bytes.div_ceil(1 << 20));
    }
    text + ".\n"
}

fn describe_accepted_verdict(
    runner: &CaseRunner,
    summary: &SearchSummary,
    seed: u64,
) -> String {
    let [checked, unchecked] =
        [summary.checked_count, summary.unchecked_count].map(format_case_count);
    let mut text = format!("{}: ", runner.get_report_name());
    text += &match summary.checked_count {
        0 => format!("no crash and no limit exceeded on {unchecked}"),
        _ => format!("accepted on {checked}"),
    };
    text += &match summary.is_from_file {
        true => "\n".into(),
        false => format!(" (seed {seed})\n"),
    };
    if summary.checked_count == 0 {
        text += "The answers went unchecked; give --brute to check them.\n";
    } else if summary.unchecked_count > 0 {
        text += &format!(
            "Answers unchecked, as the brute force got slow: {} more, run only \
             for crashes, time and memory.\n",
            summary.unchecked_count
        );
    }
    for (name, reason) in &summary.skipped_files {
        let name = name.replace(char::is_control, "\u{fffd}");
        text += &format!("Not run: {name} ({reason})\n");
    }
    if let Some(error) = &summary.generation_error {
        text += &format!("Some cases were left out, for an {error}\n");
    }
    text
}

fn describe_failure(
    runner: &CaseRunner,
    summary: &SearchSummary,
    failure: &FailedCase,
) -> String {
    let FailedCase { input, expected, result, rejection } = failure;
    let (name, verdict) =
        (runner.get_report_name(), get_verdict_name(&result.termination));
    let mut text = format!("{name}: {verdict} on {}\n", summary.origin);
    if summary.was_interrupted {
        text += "Interrupted: this is the smallest so far.\n";
    }
    text += &match summary.is_from_file {
        true => format_excerpt("Input", input, 0),
        false => format_or_save_input(name, input),
    };
    let [expected_offset, actual_offset] = find_first_difference(
        expected.as_deref().unwrap_or(""),
        &result.stdout,
    );
    if let Some(expected) = expected {
        text += &format_excerpt("Expected", expected, expected_offset);
    }
    text += &format_excerpt("Your output", &result.stdout, actual_offset);
    if !result.stderr.is_empty() {
        text += &format_excerpt("Your standard error", &result.stderr, 0);
    }
    let reason = rejection.clone().unwrap_or_else(|| {
        describe_termination(
            &result.termination,
            runner.submission.get_limits(),
        )
    });
    text + &format!("\nWhy: {reason}\n")
}
