//! `recurrences solve`: prints the answer to a problem's input.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::io::input_reader::InputReader;
use crate::problems;

#[derive(clap::Args)]
pub struct SolveOptions {
    /// An id from `recurrences list`
    problem: String,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(options: SolveOptions, out: &mut dyn Write) -> Result<()> {
    let problem = problems::find_problem(&options.problem)?;
    let mut input = match options.file.filter(|path| path.as_os_str() != "-") {
        None => InputReader::new(io::stdin()),
        Some(path) => {
            let cannot = || format!("cannot open {}", path.display());
            InputReader::new(File::open(&path).with_context(cannot)?)
        }
    };
    (problem.solve)(&mut input, out)
}
