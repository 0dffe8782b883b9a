//! `recurrences notebook`: serves the book with runnable cells.

use std::io::{Write, stderr};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::notebook::{self, browser};
use crate::process::supervisor::register_interrupt_flag;

/// How long the browser has to read the file that redirects it.
const REDIRECT_FILE_LIFETIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct NotebookOptions {
    /// The directory that stores your edits, answers and progress [default:
    /// `recurrences` in your user data directory]
    #[arg(long, value_name = "DIR")]
    work: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: the first free port from 8714]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the URL without opening a browser
    #[arg(long)]
    no_open: bool,
}

/// Serves until interrupted. Each running program's supervisor then kills it.
pub fn run(options: NotebookOptions, out: &mut dyn Write) -> Result<()> {
    let interrupted = register_interrupt_flag()?;
    let work_directory = options
        .work
        .or_else(|| Some(dirs::data_dir()?.join("recurrences")))
        .context("there is no user data directory; pass --work DIR")?;
    let work_directory = std::path::absolute(work_directory)
        .context("--work must name a directory")?;
    let notebook = notebook::start(&work_directory, options.port, |error| {
        let _ = writeln!(stderr(), "error: {error}");
    })?;

    writeln!(out, "Your work is saved in {}", work_directory.display())?;
    writeln!(out, "The notebook is at {}\nCtrl-C stops it.", notebook.url)?;
    out.flush()?;
    let mut redirect_directory = None;
    if !options.no_open {
        match browser::open_url(&notebook.url) {
            Ok(directory) => redirect_directory = Some(directory),
            Err(_) => writeln!(out, "No browser started; open that URL.")?,
        }
        out.flush()?;
    }
    let start = Instant::now();
    while !interrupted.load(Ordering::Relaxed) {
        thread::sleep(Duration::from_millis(50));
        redirect_directory
            .take_if(|_| start.elapsed() > REDIRECT_FILE_LIFETIME);
    }
    Ok(())
}
