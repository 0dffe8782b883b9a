//! The definition of a problem, and the defaults of each judge.

use std::io::Write;

use anyhow::{Result, bail};

use crate::io::input_reader::InputReader;
use crate::io::output_reader::compare_tokens;

pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub judge: &'static str,
    /// `{}` stands for the last part of the id. Our own problems have none.
    pub url_template: &'static str,
    /// The page that teaches it, without its extension.
    pub page: &'static str,
    pub seconds: f64,
    pub megabytes: u64,
    /// The task in our words, with the input's names and no hint. Markdown.
    pub statement: &'static str,
    /// What to print. Markdown.
    pub output_format: &'static str,
    /// Which limits are ours, and what else to know about the judge.
    pub note: &'static str,
    /// The judge's format and limits, in the language of `check --input`.
    pub input_spec: &'static str,
    /// Narrower specifications, for bugs that random cases seldom trigger.
    pub extra_input_specs: &'static [&'static str],
    /// Makes a generated input satisfy a constraint that `input_spec` cannot.
    pub normalize_input: fn(&str) -> String,
    /// What the judge guarantees of an answer. Other cases are skipped.
    pub is_valid_answer: fn(&str) -> bool,
    /// An input and its answer.
    pub sample: (&'static str, &'static str),
    pub edge_cases: &'static [EdgeCase],
    /// The usual solution in C++. The problem's page prints it, a test judges
    /// it, and the benchmark times it.
    pub cpp_solution: &'static str,
    /// Reads and validates all of its input before it writes.
    pub solve: fn(&mut InputReader, &mut dyn Write) -> Result<()>,
    /// Given the input, the expected and the actual output, rejects a wrong one.
    pub check_output: fn(&mut InputReader, &str, &str) -> Result<()>,
}

/// A fixed test: its input, the bug that it catches, and the page on that bug.
pub struct EdgeCase(pub &'static str, pub &'static str, pub &'static str);

impl Problem {
    /// The last part of the id.
    pub fn get_id_suffix(&self) -> &'static str {
        self.id.rsplit('-').next().unwrap_or(self.id)
    }

    pub fn compute_answer(&self, input: &str) -> Result<String> {
        let mut answer = Vec::new();
        (self.solve)(&mut InputReader::new(input.as_bytes()), &mut answer)?;
        Ok(String::from_utf8(answer)?)
    }
}

pub const DEFAULT_PROBLEM: Problem = Problem {
    id: "",
    title: "",
    judge: "this book",
    url_template: "",
    page: "",
    seconds: 1.0,
    megabytes: 512,
    statement: "",
    output_format: "",
    note: "",
    input_spec: "",
    extra_input_specs: &[],
    normalize_input: str::to_string,
    is_valid_answer: |_| true,
    sample: ("", ""),
    edge_cases: &[],
    cpp_solution: "",
    solve: |_, _| bail!("this problem has no solution"),
    check_output: |_, expected, actual| compare_tokens(expected, actual),
};

pub const CSES: Problem = Problem {
    judge: "CSES",
    url_template: "https://cses.fi/problemset/task/{}",
    ..DEFAULT_PROBLEM
};

pub const ATCODER: Problem = Problem {
    judge: "AtCoder",
    url_template: "https://atcoder.jp/contests/dp/tasks/dp_{}",
    seconds: 2.0,
    megabytes: 1024,
    ..DEFAULT_PROBLEM
};

pub const UVA: Problem = Problem {
    judge: "UVa",
    seconds: 3.0,
    note: "UVa offers no Rust. The time, the memory and the number of cases \
        are our own limits.",
    ..DEFAULT_PROBLEM
};
