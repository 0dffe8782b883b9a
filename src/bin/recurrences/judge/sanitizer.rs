//! Finds the line of an overflow or an overrun, with a sanitized build.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::excerpt::format_excerpt;
use super::executable::UserProgram;
use crate::compile::submission::{BuildOptions, compile_source};
use crate::process::program::ResourceLimits;

/// How many times the usual time and memory a sanitized build is allowed.
const OVERHEAD_FACTOR: u32 = 5;

/// Compiles `source` with sanitizers, or with Rust's overflow checks.
pub fn compile_with_sanitizers(
    source: &Path,
    output_directory: PathBuf,
    mut limits: ResourceLimits,
) -> Result<UserProgram> {
    limits.time = limits.time.saturating_mul(OVERHEAD_FACTOR);
    limits.memory *= u64::from(OVERHEAD_FACTOR);
    let memory_limit = limits.memory;
    let options =
        BuildOptions { output_directory, memory_limit, sanitize: true };
    let mut executable =
        UserProgram::new(compile_source(source, &options)?, limits);
    // A stack trace gives the user's line when the error is in a library.
    executable.0.environment = vec![
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()),
        ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ("RUST_BACKTRACE", "1".into()),
    ];
    Ok(executable)
}

/// The error in a sanitized run's `stderr`, and its line in `source`.
pub fn describe_sanitizer_error(source: &Path, stderr: &str) -> Option<String> {
    let (offset, message) = find_error_message(stderr)?;
    let file_name = format!("{}:", source.file_name()?.to_string_lossy());
    let trace = &stderr[offset..];
    let line_number =
        trace.match_indices(&file_name).find_map(|(index, _)| {
            let (before, after) =
                (&trace[..index], &trace[index + file_name.len()..]);
            // A file in Rust's standard library may have the same name.
            let path = before.rsplit([' ', '\n']).next()?;
            let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
            digits.parse::<usize>().ok().filter(|_| !path.contains("/library/"))
        })?;
    let code = fs::read(source).ok()?;
    let code = String::from_utf8_lossy(&code);
    let line = code.lines().nth(line_number.checked_sub(1)?)?.trim();
    let text = format!("{}:{line_number}: {message}\n{line}", source.display());
    Some(format_excerpt("Run-time checks found", &text, 0))
}

/// The offset of the first line of an error report, and its message.
fn find_error_message(stderr: &str) -> Option<(usize, &str)> {
    let markers =
        ["runtime error: ", "Assertion ", "Sanitizer: ", " panicked at "];
    let (index, marker) = markers
        .into_iter()
        .filter_map(|marker| Some((stderr.find(marker)?, marker)))
        .min()?;
    let mut lines = stderr[index + marker.len()..].lines();
    let message = match marker {
        "Assertion " => stderr[index..].lines().next()?,
        "Sanitizer: " => lines.next()?.split(' ').next()?,
        " panicked at " => lines.nth(1)?,
        _ => lines.next()?,
    };
    Some((stderr[..index].rfind('\n').unwrap_or(0), message))
}
