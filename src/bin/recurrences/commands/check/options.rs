//! The command line of `check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(
    override_usage = "\
recurrences check ID FILE
       recurrences check ID -- COMMAND...
       recurrences check [ID] --tests DIR -- COMMAND...
       recurrences check [--brute CMD] --input SPEC -- COMMAND...",
    after_help = "\
A FILE may stand in for `-- COMMAND...`, or for a CMD, in any of these.

Input specifications:
  n:1..60 k:1..n / a[n]:-1e9..1e9       integers, a line break, and a list
  n:1..9 / a[n]:1..99 sorted distinct   also descending, or either alone
  n:2..9 / a[n]:permutation             p[n-1]:1..i is a parent array
  s[1..50]:{a-z} x:0.00..1.00           a string, and a real number
  n:1..9 / n times (l:1..9 r:l..9)      repeated lines
  q:1..9 / q times (1 x:1..9 | \"pop\")   queries of several kinds
  n:1..9 / tree(n)                      also graph(n, m) and dag(n, m)"
)]
pub struct CheckOptions {
    /// An id from `recurrences list`
    #[arg(value_name = "ID")]
    pub first: Option<OsString>,
    /// Your source: a .rs, .cpp, .c, .java or .py file
    #[arg(value_name = "FILE")]
    pub second: Option<OsString>,
    /// A brute force: a slow program that you trust to give the answers
    #[arg(long, value_name = "CMD")]
    pub brute: Option<String>,
    /// An input specification, from which to generate and shrink cases
    #[arg(long, value_name = "SPEC", group = "case_source")]
    pub input: Option<String>,
    /// A program that prints a case, given a seed as its last argument
    #[arg(long = "gen", value_name = "CMD", group = "case_source")]
    pub generator: Option<String>,
    /// A directory or a zip archive of tests, or one input file
    #[arg(long, value_name = "DIR", group = "case_source")]
    pub tests: Option<PathBuf>,
    /// A testlib checker or a Kattis output validator
    #[arg(long, value_name = "CMD")]
    pub checker: Option<String>,
    /// Accept numbers within this absolute or relative error
    #[arg(long, value_parser = parse_tolerance, conflicts_with = "checker")]
    pub eps: Option<f64>,
    /// Stop after this many cases [default: a few hundred]
    #[arg(long, value_name = "COUNT")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    /// Run cases for this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub duration: Option<Duration>,
    /// Run every case with sanitizers, or with Rust's overflow checks
    #[arg(long)]
    pub sanitize: bool,
    /// Report the first failing case as it is
    #[arg(long)]
    pub no_shrink: bool,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// CPU seconds for each case [default: twice the judge's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// CPU seconds for the brute force [default: 3, or 60 with --tests]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(requires = "brute")]
    pub brute_limit: Option<Duration>,
    /// Megabytes allowed; a brute force gets four times this
    /// [default: the judge's, or 512]
    #[arg(long, value_name = "MB")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..1 << 30))]
    pub memory_limit: Option<u64>,
    /// Your program and its arguments, run with no shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

fn parse_tolerance(text: &str) -> Result<f64, &'static str> {
    let epsilon =
        text.parse().ok().filter(|e| (0.0..f64::INFINITY).contains(e));
    epsilon.ok_or("give a non-negative number, such as 1e-6")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("give a positive number of seconds")
}
