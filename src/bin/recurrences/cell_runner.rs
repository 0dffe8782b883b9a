//! Compiles and runs one block, as it is printed or as a reader has edited it.

mod diagnostics;
mod wrapper;

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Serialize;

use crate::compile::compiler;
use crate::compile::library::{SnippetLibrary, needs_bigint_crate};
use crate::markdown::snippet::Snippet;
use crate::process::program::{Program, ResourceLimits, TerminationReason};
use diagnostics::{
    RENAMED_ITEMS, strip_wrapper_from_diagnostics, suggest_renamed_identifiers,
};
use wrapper::{CASE_FILE, EXIT_COMPLETED, EXIT_PANICKED, EXIT_REPAIRED};

const MAX_MEMORY_MIB: u64 = 1024;
const MAX_OUTPUT_KIB: usize = 64;
const EXECUTABLE: &str = "cell.exe";

const RUSTC_FLAGS: [&str; 7] = [
    // Level 0 runs loops 20 times slower.
    "-Copt-level=1",
    "-Coverflow-checks=on",
    // Generate code on two threads, and skip optimizing across the two units.
    "-Ccodegen-units=2",
    "-Clto=off",
    // The linker then has far less to copy.
    "-Cstrip=debuginfo",
    "-Awarnings",
    // `include!` makes a program's own macros count as macro-expanded.
    "-Amacro_expanded_macro_exports_accessed_by_absolute_paths",
];

/// A block of the book, with the code and the input to run in its place.
pub struct NotebookCell<'a> {
    pub snippet: &'a Snippet,
    pub code: &'a str,
    pub input: &'a str,
    /// Set for a mistake, whose last assertion says that its result is wrong.
    /// A failure of that assertion is then reported as a repair.
    pub detect_repair: bool,
}

pub struct CellRunner<'a> {
    pub library: &'a SnippetLibrary,
    /// The parent of each run's own directory.
    pub temp_directory: &'a Path,
    /// CPU time.
    pub time_limit: Duration,
    /// Setting it kills the running cell.
    pub stop: &'a AtomicBool,
}

#[derive(Default, Serialize)]
pub struct CellRunReport {
    pub compiled: bool,
    pub passed: bool,
    pub stdout: String,
    /// The program's standard error, or the compiler's.
    pub stderr: String,
    /// The verdict, as a sentence.
    pub message: String,
}

impl CellRunner<'_> {
    /// Builds the library, and checks that a program links against it. The
    /// error holds the compiler's message.
    pub fn check_library_links(&self) -> Result<()> {
        let directory = tempfile::tempdir_in(self.temp_directory)?;
        let source = directory.path().join("main.rs");
        let code = "extern crate num_bigint;\n\
                    extern crate recurrences;\n\
                    fn main() {}\n";
        fs::write(&source, code)?;
        self.compile_source(directory.path(), &source, true)?
            .map_err(|stderr| anyhow!("the library does not link\n{stderr}"))
    }

    /// Fails only if the library or a tool is unusable, not if `cell` is wrong.
    pub fn run_cell(&self, cell: &NotebookCell) -> Result<CellRunReport> {
        let NotebookCell { snippet, code, input, .. } = cell;
        let directory = tempfile::tempdir_in(self.temp_directory)?;
        let directory = directory.path();
        let source = wrapper::write_sources(directory, cell)?;
        let needs_library = !snippet.is_standalone()
            || needs_bigint_crate(&(snippet.build_preamble() + code));
        let compiled =
            self.compile_source(directory, &source, needs_library)?;
        if let Err(stderr) = compiled {
            return Ok(CellRunReport {
                stderr: strip_wrapper_from_diagnostics(&stderr, code),
                message: "It does not compile.".to_string()
                    + &suggest_renamed_identifiers(
                        RENAMED_ITEMS,
                        &stderr,
                        code,
                    ),
                ..CellRunReport::default()
            });
        }

        let program = Program {
            command: vec![directory.join(EXECUTABLE).into()],
            working_directory: Some(directory.into()),
            limits: self.get_limits(),
        };
        let result = program.run(input.as_bytes(), self.stop)?;
        let (stdout, mut stderr) = (result.stdout, result.stderr);
        // A killed program could not report the test case that it was running.
        if matches!(
            result.termination,
            TerminationReason::TimeLimit
                | TerminationReason::IdleTimeout
                | TerminationReason::MemoryLimit
        ) {
            stderr.extend(fs::read_to_string(directory.join(CASE_FILE)));
        }
        let has_tests = !snippet.hidden_suffix.is_empty();
        let verdict = self.decide_verdict(result.termination, has_tests);
        let passed = verdict.is_ok();
        let message = verdict.map_or_else(|failure| failure, String::from);
        Ok(CellRunReport { compiled: true, passed, stdout, stderr, message })
    }

    /// Builds [`EXECUTABLE`] in `directory`. The inner error is rustc's message.
    fn compile_source(
        &self,
        directory: &Path,
        source: &Path,
        needs_library: bool,
    ) -> Result<Result<(), String>> {
        let mut flags = RUSTC_FLAGS.map(String::from).to_vec();
        let prefix = format!("{}{MAIN_SEPARATOR}", directory.display());
        flags.push(format!("--remap-path-prefix={prefix}="));
        if needs_library {
            flags.extend(self.library.get_link_flags()?);
        }
        compiler::compile_rust(source, &directory.join(EXECUTABLE), &flags)
    }

    fn get_limits(&self) -> ResourceLimits {
        ResourceLimits {
            time: self.time_limit,
            memory: MAX_MEMORY_MIB << 20,
            stack: Some(MAX_MEMORY_MIB << 20),
            output: MAX_OUTPUT_KIB << 10,
        }
    }

    /// Returns the message of a pass, or as an error that of a failure.
    fn decide_verdict(
        &self,
        termination: TerminationReason,
        has_tests: bool,
    ) -> Result<&'static str, String> {
        match termination {
            TerminationReason::Success if has_tests => {
                Err("It exited before the tests had run.".into())
            }
            TerminationReason::Success => Ok("It ran."),
            TerminationReason::Crashed { code, description } => match code {
                Some(EXIT_COMPLETED) if has_tests => Ok("It passes its tests."),
                Some(EXIT_COMPLETED) => Ok("It ran."),
                Some(EXIT_REPAIRED) => Ok(
                    "Repaired, on this input: the assertion that the result is \
                     wrong no longer holds.",
                ),
                Some(EXIT_PANICKED) if has_tests => Err("It fails.".into()),
                Some(EXIT_PANICKED) => Err("It panicked.".into()),
                _ => Err(format!("It ended with {description}.")),
            },
            TerminationReason::TimeLimit => Err(format!(
                "Stopped after {} seconds of CPU time. It is too slow, or it \
                 never ends.",
                self.time_limit.as_secs()
            )),
            TerminationReason::IdleTimeout => Err(format!(
                "Stopped after {} seconds, mostly idle. It is sleeping or \
                 deadlocked, or this computer is overloaded.",
                self.get_limits().get_wall_timeout().as_secs()
            )),
            TerminationReason::MemoryLimit => Err(format!(
                "Stopped: it used more than {MAX_MEMORY_MIB} MiB of memory."
            )),
            TerminationReason::OutputLimit => Err(format!(
                "Stopped: it printed more than {MAX_OUTPUT_KIB} KiB."
            )),
            TerminationReason::Cancelled => Err("Stopped.".into()),
        }
    }
}

#[test]
fn timeout_message_distinguishes_wall_and_cpu_time() {
    let runner = CellRunner {
        library: &SnippetLibrary::new(Path::new(".")).unwrap(),
        temp_directory: Path::new("."),
        time_limit: Duration::from_secs(5),
        stop: &AtomicBool::new(false),
    };
    let wall_seconds = runner.get_limits().get_wall_timeout().as_secs();
    for (termination, expected) in [
        (TerminationReason::TimeLimit, "5 seconds of CPU time".into()),
        (
            TerminationReason::IdleTimeout,
            format!("{wall_seconds} seconds, mostly idle"),
        ),
    ] {
        let message = runner.decide_verdict(termination, true).unwrap_err();
        assert!(message.contains(&expected), "{message}");
    }
}
