//! The command, run as its users run it.

#[cfg(unix)]
mod any_problem;
mod book;
mod check;
#[path = "../support/cpp.rs"]
mod cpp;
mod guess;
#[cfg(unix)]
mod languages;
mod notebook;
mod pages;
#[cfg(unix)]
mod practice;
mod problems;
#[cfg(unix)]
mod process_limits;
mod shapes_verdicts;
mod solve;
#[cfg(unix)]
mod test_archives;
mod test_directory;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use test_directory::{CommandOutput, EXE, TestDirectory};

fn run_recurrences_in_directory(
    directory: &Path,
    args: &[&str],
    input: &[u8],
) -> CommandOutput {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(EXE);
    command.args(args).current_dir(directory).stdin(stdin);
    command.output().unwrap().into()
}

fn run(args: &[&str], input: &[u8]) -> CommandOutput {
    run_recurrences_in_directory(
        tempfile::tempdir().unwrap().path(),
        args,
        input,
    )
}
