//! The `recurrences` command: builds the book, and solves and judges problems.

mod book;
mod cell_runner;
mod commands;
mod compile;
mod embedded;
mod generator;
mod input_spec;
mod io;
mod judge;
mod markdown;
mod notebook;
mod problems;
mod process;

use std::io::{BufWriter, ErrorKind, Write, stderr, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// A tested notebook on deriving recurrences, and a judge to practise with.
///
/// Exit status: 0 success, 1 `check` rejected the program or `guess` found no
/// recurrence, 2 invalid input or usage.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Build the book and open it
    Book(commands::book::BookOptions),
    /// Open the book with cells that run, and exercises that are marked
    Notebook(commands::notebook::NotebookOptions),
    /// List the problems
    List,
    /// Print a problem's statement, input format, limits and a sample
    Show(commands::show::ShowOptions),
    /// Print the answer to a problem's input
    Solve(commands::solve::SolveOptions),
    /// Judge your program, and show a small input on which it fails
    Check(Box<commands::check::CheckOptions>),
    /// Find the recurrence that a sequence satisfies, and solve it
    Guess(commands::guess::GuessOptions),
    /// Write a problem's sample and largest cases into a new directory
    #[command(hide = true)]
    Cases(commands::cases::CasesOptions),
    /// Run one program under limits, as the supervisor for another process
    #[command(hide = true)]
    Supervise,
    /// Rewrite the output under each cell, in a checkout
    #[command(hide = true)]
    Outputs {
        /// Only pages whose path contains this text
        #[arg(default_value = "")]
        filter: String,
    },
    /// Act as mdbook's preprocessor
    #[command(hide = true)]
    Preprocess,
}

fn run_subcommand(command: Command, out: &mut dyn Write) -> Result<ExitCode> {
    match command {
        Command::Book(options) => commands::book::run(options, out)?,
        Command::Notebook(options) => commands::notebook::run(options, out)?,
        Command::List => commands::list::run(out)?,
        Command::Show(options) => commands::show::run(options, out)?,
        Command::Solve(options) => commands::solve::run(options, out)?,
        Command::Check(options) => return commands::check::run(*options, out),
        Command::Guess(options) => return commands::guess::run(&options, out),
        Command::Cases(options) => commands::cases::run(options)?,
        Command::Supervise => {
            process::supervisor::serve_supervisor_requests(out)?
        }
        Command::Outputs { filter } => commands::outputs::run(&filter, out)?,
        Command::Preprocess => commands::preprocess::run(out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let result = run_subcommand(Command::parse(), &mut out);
    let status = *result.as_ref().unwrap_or(&ExitCode::SUCCESS);
    // A closed stdout does not change the exit status.
    let is_broken_pipe =
        |error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe;
    match result.and_then(|_| Ok(out.flush()?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_broken_pipe) => {
            let _ = writeln!(stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
        _ => status,
    }
}
