//! Runs a compiler under limits.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::process::program::{
    Program, ResourceLimits, RunResult, SupervisedProgramRunner,
    TerminationReason,
};
use crate::process::supervisor::INTERRUPTED;

pub const RUSTC_MISSING: &str = "cannot run the Rust compiler; install it from \
    https://rustup.rs, and start again in a new terminal";

/// Macros and constants can keep a compiler busy for ever.
const LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(120),
    memory: 4 << 30,
    stack: None,
    output: 1 << 20,
};

/// Compiles `source` into `binary`. The inner error is the compiler's message.
pub fn compile_rust(
    source: &Path,
    binary: &Path,
    flags: &[String],
) -> Result<Result<(), String>> {
    let fixed = ["rustc", "--edition=2021", "--crate-name=main"];
    let flags = fixed.into_iter().chain(flags.iter().map(String::as_str));
    let files = [source.as_os_str(), "-o".as_ref(), binary.as_os_str()];
    run_compiler(flags.map(OsStr::new).chain(files)).context(RUSTC_MISSING)
}

/// Runs any compiler. The inner error is its message.
pub fn run_compiler(
    command: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<Result<(), String>> {
    Ok(extract_stdout_or_error(run_build_tool(command)?).map(drop))
}

/// Like [`run_compiler`], but returns its stdout. Its temporary files go in
/// `temp_directory`, since a killed compiler does not delete them.
pub fn run_compiler_in_directory(
    temp_directory: &Path,
    command: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<Result<String, String>> {
    let mut runner =
        SupervisedProgramRunner::new(create_build_tool_program(command));
    runner.environment.push(("TMPDIR", temp_directory.into()));
    Ok(extract_stdout_or_error(runner.run(&[], b"", &INTERRUPTED)?))
}

/// Runs a compiler or Cargo under [`LIMITS`], and captures its output.
pub fn run_build_tool(
    command: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<RunResult> {
    create_build_tool_program(command).run(b"", &INTERRUPTED)
}

fn create_build_tool_program(
    command: impl IntoIterator<Item = impl Into<OsString>>,
) -> Program {
    let command = command.into_iter().map(Into::into).collect();
    Program { command, working_directory: None, limits: LIMITS }
}

fn extract_stdout_or_error(result: RunResult) -> Result<String, String> {
    match result.termination {
        TerminationReason::Success => Ok(result.stdout),
        TerminationReason::Crashed { .. } | TerminationReason::OutputLimit => {
            Err(result.stderr)
        }
        TerminationReason::Cancelled => {
            Err("The compiler was interrupted.".into())
        }
        _ => Err("The compiler exceeded its time or memory limit.".into()),
    }
}
