//! `recurrences preprocess`: the preprocessor protocol of the `mdbook` command.

use std::fs::File;
use std::io::{self, Write};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use mdbook_preprocessor::{MDBOOK_VERSION, Preprocessor};
use serde_json::Value;

use crate::book::export;
use crate::book::preprocessor::BookPreprocessor;

/// mdbook sends the book on standard input.
pub fn run(out: &mut dyn Write) -> Result<()> {
    let usage = "mdbook runs this command; try `mdbook build book`";
    let input: Value =
        serde_json::from_reader(io::stdin().lock()).context(usage)?;
    let actual = input[0]["mdbook_version"].as_str().context(usage)?;
    let get_series = |version: &str| {
        version.split('.').take(2).collect::<Vec<_>>().join(".")
    };
    let required = get_series(MDBOOK_VERSION);
    ensure!(
        get_series(actual) == required,
        "this book needs mdbook {required}, and yours is {actual}: run \
         `cargo install mdbook --version ^{required}`, or `cargo book`, \
         which needs no mdbook"
    );
    let (context, book) = serde_json::from_value(input).context(usage)?;
    let book = BookPreprocessor.run(&context, book)?;

    // mdbook empties its destination after this, and then copies in whatever
    // lies beside the pages. That is a preprocessor's only way to add a file.
    if context.renderer == "html" {
        for (name, bytes) in export::build_export_files(&context, &book)? {
            let path = context.root.join("src").join(name);
            let write = |mut file: File| {
                file.write_all(&bytes)?;
                // Or cargo and `mdbook serve` would take it for an edit.
                file.set_modified(UNIX_EPOCH)
            };
            (File::create(&path).and_then(write))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(serde_json::to_writer(out, &book)?)
}
