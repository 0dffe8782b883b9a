//! A program that `check` runs: the submission, a brute force, a generator or a
//! checker.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::excerpt::format_excerpt;
use super::report::describe_termination;
use crate::compile::submission::{BuildOptions, Language, compile_source};
use crate::process::program::{
    Program, ResourceLimits, RunResult, SupervisedProgramRunner,
    TerminationReason,
};
use crate::process::supervisor::INTERRUPTED;

/// The most that a program may write to each stream.
pub const MAX_OUTPUT_BYTES: usize = 32 << 20;

pub struct UserProgram(pub SupervisedProgramRunner);

impl UserProgram {
    pub fn new(command: Vec<OsString>, limits: ResourceLimits) -> Self {
        Self(SupervisedProgramRunner::new(Program {
            command,
            working_directory: None,
            limits,
        }))
    }

    /// The program that an option names. `text` is a path, or arguments as a
    /// shell splits them. A source is compiled into `output_directory`.
    pub fn from_cli_option(
        text: &str,
        output_directory: PathBuf,
        time: Duration,
        memory: u64,
    ) -> Result<Self> {
        let arguments = match Path::new(text).is_file() {
            true => Some(vec![text.into()]),
            false => shlex::split(text).filter(|split| !split.is_empty()),
        };
        let arguments = arguments.with_context(|| {
            format!("{text:?} is empty, or has an unclosed quote")
        })?;
        let path = Path::new(&arguments[0]);
        let options = BuildOptions {
            output_directory,
            memory_limit: memory,
            sanitize: false,
        };
        let mut command = match Language::from_path(path) {
            Some(_) => compile_source(path, &options)?,
            None => vec![path.into()],
        };
        command.extend(arguments[1..].iter().map(OsString::from));
        let (stack, output) = (Some(512 << 20), MAX_OUTPUT_BYTES);
        Ok(Self::new(command, ResourceLimits { time, memory, stack, output }))
    }

    pub fn get_limits(&self) -> ResourceLimits {
        self.0.program.limits
    }

    /// Fails if the program cannot start, or if `check` is interrupted.
    pub fn run(
        &mut self,
        arguments: &[&OsStr],
        input: &str,
    ) -> Result<RunResult> {
        let result = self.0.run(arguments, input.as_bytes(), &INTERRUPTED);
        let path = Path::new(&self.0.program.command[0]);
        let result = result.map_err(|error| {
            anyhow!("{error:#}{}", get_spawn_error_hint(path))
        })?;
        if result.termination == TerminationReason::Cancelled {
            INTERRUPTED.store(true, Ordering::Relaxed);
        }
        ensure!(!is_interrupted(), "interrupted");
        Ok(result)
    }

    /// Why a run did not succeed, followed by `context` and its stderr.
    pub fn describe_failed_run(
        &self,
        result: &RunResult,
        context: &str,
    ) -> String {
        let reason =
            describe_termination(&result.termination, self.get_limits());
        let stderr = format_excerpt("Its standard error", &result.stderr, 0);
        format!("{reason}\n{context}{}", stderr.trim_end())
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// What a beginner may have meant by a `path` that did not start.
fn get_spawn_error_hint(path: &Path) -> &'static str {
    if Language::from_path(path).is_some() && path.is_file() {
        "; give a source file without the two dashes, and it will be compiled"
    } else if path.is_file() && path.components().count() == 1 {
        "; put ./ before the name of a program in this directory"
    } else if !path.exists() && path.to_string_lossy().contains(' ') {
        "; after the two dashes, write the command without quotes"
    } else {
        ""
    }
}
