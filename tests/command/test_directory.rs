//! A temporary directory, and a shell that has the command on its path.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use tempfile::TempDir;

pub const EXE: &str = env!("CARGO_BIN_EXE_recurrences");

#[derive(Debug)]
pub struct CommandOutput {
    /// -1 after a signal.
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for CommandOutput {
    fn from(done: Output) -> Self {
        let [out, err] =
            [done.stdout, done.stderr].map(|b| String::from_utf8(b).unwrap());
        Self {
            status: done.status.code().unwrap_or(-1),
            stdout: out,
            stderr: err,
        }
    }
}

impl CommandOutput {
    /// Asserts its status, and that it said each of these.
    #[track_caller]
    pub fn assert_status_and_text(&self, status: i32, words: &[&str]) {
        let said = self.stdout.clone() + &self.stderr;
        assert!(
            self.status == status && words.iter().all(|w| said.contains(w)),
            "expected {status} and {words:?}, got {}:\n{said}",
            self.status
        );
    }
}

pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write_file(&self, name: &str, text: &str) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn run_shell(&self, script: &str) -> CommandOutput {
        let bin = Path::new(EXE).parent().unwrap().display();
        let path = format!("{bin}:{}", env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("PATH", path).stdin(Stdio::null());
        shell.current_dir(&self.0).output().unwrap().into()
    }
}
