//! The one way to run a program under limits, and leave nothing running.
//!
//! The program's parent is a supervisor: a fresh, small copy of this command.
//! So the measured memory is the program's alone, the orphans killed are its
//! own, and they are killed even if we are: the supervisor then reads the end
//! of its stdin.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::protocol::{POLL_INTERVAL, SupervisorReply, SupervisorRequest};
pub use super::protocol::{ResourceLimits, TerminationReason};

/// A program and its arguments, which no shell will read.
pub struct Program {
    pub command: Vec<OsString>,
    /// Defaults to the current directory.
    pub working_directory: Option<PathBuf>,
    pub limits: ResourceLimits,
}

pub struct RunResult {
    pub termination: TerminationReason,
    pub stdout: String,
    pub stderr: String,
    /// CPU time, user plus system, including descendants.
    pub time: Duration,
    /// The peak of its largest process in bytes, if the system reports it. For
    /// a [`SupervisedProgramRunner`], this is the maximum over its runs so far.
    pub memory: Option<u64>,
}

impl Program {
    /// Runs it once, or until `stop` is set. Fails only if it cannot start.
    pub fn run(&self, input: &[u8], stop: &AtomicBool) -> Result<RunResult> {
        self.spawn_supervisor(&[])?.run(self, &[], input, stop)
    }

    fn spawn_supervisor(
        &self,
        environment: &[(&str, OsString)],
    ) -> Result<SupervisorConnection> {
        let mut command = Command::new(get_current_executable()?);
        command.arg("supervise").stdin(Stdio::piped()).stdout(Stdio::piped());
        command.envs(environment.iter().cloned());
        if let Some(directory) = &self.working_directory {
            command.current_dir(directory);
        }
        // It must outlive a signal to our whole process group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process =
            command.spawn().context("failed to start a supervisor process")?;
        let stdout = process.stdout.take().expect("stdout is piped");
        let (sender, results) = mpsc::channel();
        thread::spawn(move || {
            let mut replies = BufReader::new(stdout);
            while let Ok(result) = read_run_result(&mut replies)
                && sender.send(result).is_ok()
            {}
        });
        Ok(SupervisorConnection { process, results })
    }
}

/// Runs one program many times under one supervisor, which costs more to start
/// than a small test case does to run.
pub struct SupervisedProgramRunner {
    pub program: Program,
    /// Variables to add to the program's environment.
    pub environment: Vec<(&'static str, OsString)>,
    supervisor: Option<SupervisorConnection>,
}

impl SupervisedProgramRunner {
    pub fn new(program: Program) -> Self {
        Self { program, environment: Vec::new(), supervisor: None }
    }

    /// Like [`Program::run`], with `arguments` appended to the command.
    pub fn run(
        &mut self,
        arguments: &[&OsStr],
        input: &[u8],
        stop: &AtomicBool,
    ) -> Result<RunResult> {
        let mut supervisor = match self.supervisor.take() {
            Some(supervisor) => supervisor,
            None => self.program.spawn_supervisor(&self.environment)?,
        };
        let result = supervisor.run(&self.program, arguments, input, stop)?;
        // The system keeps one peak for all of a supervisor's children, so a
        // peak over the limit would be charged to every later run.
        if result.memory <= Some(self.program.limits.memory)
            && result.termination != TerminationReason::Cancelled
        {
            self.supervisor = Some(supervisor);
        }
        Ok(result)
    }
}

struct SupervisorConnection {
    process: Child,
    results: Receiver<Result<RunResult>>,
}

impl SupervisorConnection {
    fn run(
        &mut self,
        program: &Program,
        arguments: &[&OsStr],
        input: &[u8],
        stop: &AtomicBool,
    ) -> Result<RunResult> {
        let mut command = program.command.clone();
        command.extend(arguments.iter().map(OsString::from));
        let (limits, input_length) = (program.limits, input.len() as u64);
        let request = SupervisorRequest { command, limits, input_length };
        let header = serde_json::to_string(&request)? + "\n";
        if let Some(stdin) = &mut self.process.stdin {
            // If the supervisor has exited, the missing reply reports it.
            let _ =
                stdin.write_all(header.as_bytes()).and(stdin.write_all(input));
        }
        loop {
            if stop.load(Ordering::Relaxed) {
                self.process.stdin = None;
            }
            match self.results.recv_timeout(POLL_INTERVAL) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("the supervisor of {:?} was killed", request.command)
                }
            }
        }
    }
}

impl Drop for SupervisorConnection {
    fn drop(&mut self) {
        // `wait` first closes its stdin, which makes it exit.
        let _ = self.process.wait();
    }
}

/// On Linux this path still works after the command has been rebuilt.
pub fn get_current_executable() -> Result<PathBuf> {
    Ok(match cfg!(target_os = "linux") {
        true => "/proc/self/exe".into(),
        false => env::current_exe()?,
    })
}

/// Reads the replies to one request. The outer error ends the connection.
fn read_run_result(
    replies: &mut impl BufRead,
) -> io::Result<Result<RunResult>> {
    let mut streams = [Vec::new(), Vec::new()];
    loop {
        let mut header = String::new();
        replies.read_line(&mut header)?;
        match serde_json::from_str(&header)? {
            SupervisorReply::Output { stream, length } => {
                let mut chunk = replies.by_ref().take(length as u64);
                chunk.read_to_end(&mut streams[stream])?;
            }
            SupervisorReply::Error(message) => {
                return Ok(Err(anyhow!(message)));
            }
            SupervisorReply::Finished { termination, time, memory } => {
                let [stdout, stderr] = streams.map(|bytes| {
                    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
                });
                let result =
                    RunResult { termination, stdout, stderr, time, memory };
                return Ok(Ok(result));
            }
        }
    }
}
