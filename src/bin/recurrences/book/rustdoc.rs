//! Links blocks against the library, so that `mdbook test` needs no flags.
//!
//! mdbook passes each chapter's path to rustdoc, and a path that starts with
//! `@` names a file of arguments. `mdbook test -L` would need a directory
//! inside Cargo's private layout.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::compile::compiler;
use crate::compile::library::SnippetLibrary;
use crate::markdown::test_program::{BLOCK_CHECK_SOURCE, CodeBlockTest};

pub struct DoctestWriter {
    directory: PathBuf,
    /// One rustdoc argument on each line.
    link_flags: String,
}

impl DoctestWriter {
    /// Builds the library under `root`, and the crate `block_check`.
    pub fn new(root: &Path) -> Result<Self> {
        let library = SnippetLibrary::new(root)?;
        let mut link_flags = library.get_link_flags()?;
        let directory = library.build_directory.join("mdbook-test");
        fs::create_dir_all(&directory)?;
        let source = directory.join("block_check.rs");
        let rlib = directory.join("libblock_check.rlib");
        fs::write(&source, BLOCK_CHECK_SOURCE)?;
        let rustc = ["rustc", "--edition=2021", "--crate-type=rlib", "-o"];
        let rustc = rustc.map(Path::new).into_iter().chain([&*rlib, &source]);
        compiler::run_compiler(rustc)?.map_err(|errors| anyhow!(errors))?;
        link_flags.push(format!("--extern=block_check={}", rlib.display()));
        Ok(Self { directory, link_flags: link_flags.join("\n") })
    }

    /// Writes the `tests` of `page`, and returns the path to give to rustdoc.
    /// A page with no test gets no path, so mdbook skips it.
    ///
    /// `book.toml` selects edition 2024, in which rustdoc compiles a page's
    /// tests together. Each block is still compiled as edition 2021.
    pub fn write_page_doctests(
        &self,
        page: &str,
        tests: &[CodeBlockTest],
    ) -> Result<Option<PathBuf>> {
        if tests.is_empty() {
            return Ok(None);
        }
        let format_test =
            |CodeBlockTest { line, expression }: &CodeBlockTest| {
                format!(
                    "# block at line {line}\n\n`````rust,edition2021\n\
                 fn main() {{ block_check::assert_passes({expression}) }}\n\
                 `````\n\n"
                )
            };
        let path = self.directory.join(page);
        fs::create_dir_all(path.parent().context("page path is empty")?)?;
        fs::write(&path, String::from_iter(tests.iter().map(format_test)))?;
        let argument_file = path.with_extension("args");
        let arguments = format!("{}\n{}", path.display(), self.link_flags);
        fs::write(&argument_file, arguments)?;
        Ok(Some(format!("@{}", argument_file.display()).into()))
    }
}
