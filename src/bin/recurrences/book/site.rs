//! Builds the site into an output directory, without the `mdbook` command.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use super::preprocessor::BookPreprocessor;
use super::{export, output_directory};
use crate::embedded::BookSources;

/// Builds the book into `output`, and returns the path of its first page.
pub fn build_site(sources: &BookSources, output: &Path) -> Result<PathBuf> {
    let output =
        std::path::absolute(output).context("--out needs a directory")?;
    // mdbook empties its destination, so that must never be the user's.
    let staging = tempfile::tempdir()?;
    let mut site = MDBook::load(sources.get_project_root().join("book"))?;
    let error_prefix = format!("cannot build into {}", output.display());
    ensure!(
        !output.starts_with(site.source_dir()),
        "{error_prefix}: the book's sources are there"
    );
    if let BookSources::Clone(root) = sources {
        eprintln!("Building the pages of {}", root.display());
    }
    let (root, config) = (site.root.clone(), site.config.clone());
    let context = PreprocessorContext::new(root, config, "html".into());
    site.book = BookPreprocessor.run(&context, site.book)?;
    site.config.build.build_dir = staging.path().into();

    let book = site.book.clone();
    let exporter =
        thread::spawn(move || export::build_export_files(&context, &book));
    site.with_preprocessor(IdentityPreprocessor).build()?;
    for (name, bytes) in exporter.join().expect("the export does not panic")? {
        fs::write(staging.path().join(name), bytes)?;
    }
    output_directory::sync_from_staging(&output, staging.path())
        .context(error_prefix)?;
    Ok(output.join("index.html"))
}

/// Replaces the preprocessor that `book.toml` names, which has already run.
struct IdentityPreprocessor;

impl Preprocessor for IdentityPreprocessor {
    fn name(&self) -> &str {
        BookPreprocessor.name()
    }

    fn run(&self, _: &PreprocessorContext, book: Book) -> Result<Book> {
        Ok(book)
    }
}
