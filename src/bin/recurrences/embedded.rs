//! The pages and the library: those of the clone that we are in, or else the
//! ones embedded in this command.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tempfile::TempDir;

pub static SOURCE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static DIRECTORIES: [(&str, &Dir); 3] = [
    ("book/src", &include_dir!("$CARGO_MANIFEST_DIR/book/src")),
    ("book/theme", &include_dir!("$CARGO_MANIFEST_DIR/book/theme")),
    ("src", &SOURCE_FILES),
];
const BOOK_CONFIG: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/book/book.toml"));

pub enum BookSources {
    Clone(PathBuf),
    Embedded(TempDir),
}

impl BookSources {
    pub fn locate() -> Result<Self> {
        let is_clone = |directory: &&Path| {
            ["book/book.toml", "src/bin/recurrences/main.rs"]
                .iter()
                .all(|file| directory.join(file).is_file())
        };
        if let Some(root) = env::current_dir()?.ancestors().find(is_clone) {
            return Ok(Self::Clone(root.into()));
        }
        let root = tempfile::tempdir()?;
        for (directory, files) in DIRECTORIES {
            fs::create_dir_all(root.path().join(directory))?;
            files.extract(root.path().join(directory))?;
        }
        fs::write(root.path().join("book/book.toml"), BOOK_CONFIG)?;
        Ok(Self::Embedded(root))
    }

    /// The directory that holds `book` and `src`.
    pub fn get_project_root(&self) -> &Path {
        match self {
            Self::Clone(root) => root,
            Self::Embedded(root) => root.path(),
        }
    }
}
