//! `recurrences book`: builds the site and opens it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::book::site;
use crate::embedded::BookSources;

#[derive(clap::Args)]
pub struct BookOptions {
    /// A new directory, or an earlier build; your own files there are kept
    #[arg(long, value_name = "DIR", default_value = "recurrences-book")]
    out: PathBuf,
    /// Print the book's path without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: BookOptions, out: &mut dyn Write) -> Result<()> {
    let index = site::build_site(&BookSources::locate()?, &options.out)?;
    writeln!(out, "The book is at {}", index.display())?;
    out.flush()?;
    if !options.no_open && opener::open_browser(&index).is_err() {
        writeln!(out, "No browser could be started; open that file.")?;
    }
    Ok(())
}
