//! Compiles the problems' C++ solutions, for the tests and the benchmarks.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

fn capture_stdout(args: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recurrences"));
    let output = command.args(args).output().expect("the command starts");
    assert!(output.status.success(), "{args:?}: {output:?}");
    String::from_utf8(output.stdout).expect("UTF-8 output")
}

/// The ids that contain a word of `PROBLEMS`, or all of them if it is unset.
///
/// # Panics
/// If a word matches no id.
pub fn select_problem_ids() -> Vec<String> {
    let list = capture_stdout(&["list"]);
    let ids = list.lines().skip(1).flat_map(|line| line.split(' ').next());
    let mut ids: Vec<String> = ids.map(String::from).collect();
    let filter = env::var("PROBLEMS").unwrap_or_default();
    let words: Vec<&str> = filter.split_whitespace().collect();
    for word in &words {
        let matches = ids.iter().any(|id| id.contains(word));
        assert!(matches, "PROBLEMS: no problem id contains {word:?}");
    }
    ids.retain(|id| words.is_empty() || words.iter().any(|w| id.contains(w)));
    ids
}

/// g++, with `<bits/stdc++.h>` precompiled.
pub struct CppCompiler(TempDir);

impl CppCompiler {
    /// # Panics
    /// If g++ is not installed.
    pub fn new() -> Self {
        let directory = tempfile::tempdir().expect("a temporary directory");
        let header = directory.path().join("all.h");
        fs::write(&header, "#include <bits/stdc++.h>\n").expect("disk space");
        let status = Self::build_command().arg(header).status();
        assert!(status.expect("g++ is installed").success());
        Self(directory)
    }

    fn build_command() -> Command {
        let mut command = Command::new("g++");
        command.args(["-O2", "-std=gnu++20"]);
        command
    }

    /// Compiles the solution of problem `id`, and returns the executable.
    pub fn compile_solution(&self, id: &str) -> PathBuf {
        let executable = self.0.path().join(id);
        let source = executable.with_extension("cpp");
        let code = capture_stdout(&["show", id, "--solution"]);
        fs::write(&source, code).expect("disk space");
        let mut command = Self::build_command();
        command.arg("-include").arg(self.0.path().join("all.h"));
        let status = command.arg(source).arg("-o").arg(&executable).status();
        assert!(status.is_ok_and(|s| s.success()), "{id} does not compile");
        executable
    }
}
