//! Calls the user's checker, which follows testlib's protocol or Kattis's.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::excerpt::{format_excerpt, format_or_save_input};
use super::executable::UserProgram;
use super::report::describe_termination;
use crate::process::program::{RunResult, TerminationReason};

const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REJECTED: i32 = 43;
/// A wrong answer, a presentation error, extra output, and an early end.
const TESTLIB_REJECTED: [i32; 4] = [1, 2, 4, 8];

#[derive(Clone, Copy, PartialEq)]
enum CheckerProtocol {
    /// `checker INPUT OUTPUT ANSWER`
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK_DIRECTORY < OUTPUT`
    Kattis,
}

pub struct ExternalChecker {
    executable: UserProgram,
    /// Holds the files that are passed to it.
    temp_directory: PathBuf,
    /// Detected on the first case.
    protocol: Option<CheckerProtocol>,
}

impl ExternalChecker {
    pub fn new(executable: UserProgram, temp_directory: PathBuf) -> Self {
        Self { executable, temp_directory, protocol: None }
    }

    /// The reason to reject `actual`, if there is one.
    pub fn check_output(
        &mut self,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Option<String>> {
        let rejection = self.get_verdict(input, expected, actual)?;
        // A script that crashes has the status of a wrong answer.
        if rejection.is_some()
            && let Some(reason) = self.get_verdict(input, expected, expected)?
        {
            bail!("the checker rejects even the expected answer: {reason}");
        }
        Ok(rejection)
    }

    fn get_verdict(
        &mut self,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Option<String>> {
        let protocol = match self.protocol {
            Some(protocol) => protocol,
            None => self.detect_protocol(input, expected)?,
        };
        self.protocol = Some(protocol);
        let result = self.run(protocol, [input, expected, actual])?;
        let message = result.stderr + &result.stdout;
        let message = format_excerpt("The checker said", &message, 0);
        let message = message.trim_end();
        let status = match (protocol, get_exit_code(&result.termination)) {
            (CheckerProtocol::Testlib, Some(0))
            | (CheckerProtocol::Kattis, Some(KATTIS_ACCEPTED)) => {
                return Ok(None);
            }
            (CheckerProtocol::Kattis, Some(KATTIS_REJECTED)) => KATTIS_REJECTED,
            (CheckerProtocol::Testlib, Some(code))
                if TESTLIB_REJECTED.contains(&code) =>
            {
                code
            }
            _ => bail!(
                "the checker failed: {}\n{}{message}",
                describe_termination(
                    &result.termination,
                    self.executable.get_limits()
                ),
                format_or_save_input("check", input)
            ),
        };
        Ok(Some(format!("the checker exited with status {status}\n{message}")))
    }

    /// Only a Kattis validator exits with 42 or 43.
    fn detect_protocol(
        &mut self,
        input: &str,
        expected: &str,
    ) -> Result<CheckerProtocol> {
        let result =
            self.run(CheckerProtocol::Kattis, [input, expected, expected])?;
        Ok(match get_exit_code(&result.termination) {
            Some(KATTIS_ACCEPTED | KATTIS_REJECTED) => CheckerProtocol::Kattis,
            _ => CheckerProtocol::Testlib,
        })
    }

    /// A Kattis validator's `judgemessage.txt` is appended to its stderr.
    fn run(
        &mut self,
        protocol: CheckerProtocol,
        [input, expected, actual]: [&str; 3],
    ) -> Result<RunResult> {
        let [input_path, answer_path, output_path, feedback_directory] =
            ["input", "answer", "output", "feedback/"]
                .map(|name| self.temp_directory.join(name).into_os_string());
        fs::write(&input_path, input)?;
        fs::write(&answer_path, expected)?;
        if protocol == CheckerProtocol::Testlib {
            fs::write(&output_path, actual)?;
            let arguments = [&*input_path, &output_path, &answer_path];
            return self.executable.run(&arguments, "");
        }
        fs::create_dir(&feedback_directory)?;
        let arguments = [&*input_path, &answer_path, &feedback_directory];
        let mut result = self.executable.run(&arguments, actual)?;
        let message = self.temp_directory.join("feedback/judgemessage.txt");
        result.stderr += &fs::read_to_string(message).unwrap_or_default();
        fs::remove_dir_all(feedback_directory)?;
        Ok(result)
    }
}

fn get_exit_code(termination: &TerminationReason) -> Option<i32> {
    match termination {
        TerminationReason::Success => Some(0),
        TerminationReason::Crashed { code, .. } => *code,
        _ => None,
    }
}
