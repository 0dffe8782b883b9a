//! Judges a solution from a page, by running `recurrences check` on it.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cell_runner::CellRunReport;
use crate::process::program::{
    Program, ResourceLimits, SupervisedProgramRunner, TerminationReason,
    get_current_executable,
};

/// The file extensions that a page may send.
const LANGUAGES: [&str; 3] = ["rs", "cpp", "py"];

/// For all of `check`, which holds the solution to the problem's own limits.
const CHECK_LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(900),
    memory: 8 << 30,
    stack: None,
    output: 1 << 20,
};

pub struct Submission<'a> {
    pub problem_id: &'a str,
    pub code: &'a str,
    pub language: &'a str,
}

/// A failing input that is too long to show is saved in `work_directory`.
pub fn judge_submission(
    Submission { problem_id, code, language }: Submission,
    temp_directory: &Path,
    work_directory: &Path,
    stop: &AtomicBool,
) -> Result<CellRunReport> {
    ensure!(
        LANGUAGES.contains(&language),
        "language = {language:?} is not one of {LANGUAGES:?}"
    );
    let directory = tempfile::tempdir_in(temp_directory)?;
    let source = directory.path().join(format!("mine.{language}"));
    fs::write(&source, code)?;
    let mut check = SupervisedProgramRunner::new(Program {
        command: vec![
            get_current_executable()?.into(),
            "check".into(),
            problem_id.into(),
            source.into(),
        ],
        working_directory: Some(work_directory.into()),
        limits: CHECK_LIMITS,
    });
    // When it is stopped, `check` cannot delete its own temporary files.
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    check.environment.push((variable, directory.path().into()));
    let result = check.run(&[], b"", stop)?;

    let (message, stderr) = match result.termination {
        TerminationReason::Success => ("Accepted.", ""),
        TerminationReason::Crashed { code: Some(1), .. } => {
            ("Not accepted.", "")
        }
        TerminationReason::TimeLimit | TerminationReason::IdleTimeout => {
            ("Stopped: judging all the cases took too long.", "")
        }
        _ => ("It could not be judged.", &result.stderr[..]),
    };
    let path_prefix = directory.path().join("").display().to_string();
    Ok(CellRunReport {
        compiled: stderr.is_empty(),
        passed: result.termination == TerminationReason::Success,
        stdout: result.stdout.replace(&path_prefix, ""),
        stderr: stderr.replace(&path_prefix, ""),
        message: message.into(),
    })
}
