//! Extracts the embedded library into the user's cache, once for each version
//! of its source.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result};
use include_dir::Dir;

use super::library::SnippetLibrary;
use crate::embedded::{BookSources, SOURCE_FILES};

/// The directories of `src` that the library for snippets does not compile.
const EXCLUDED_DIRECTORIES: [&str; 2] = ["bin", "figures"];

impl BookSources {
    /// The library that snippets from these sources link against.
    pub fn get_library(&self) -> Result<SnippetLibrary> {
        let Self::Embedded(_) = self else {
            return SnippetLibrary::new(self.get_project_root());
        };
        let cache =
            dirs::cache_dir().context("the user has no cache directory")?;
        let cache = cache.join("recurrences");
        let root =
            cache.join(format!("{:016x}", hash_library_sources(&SOURCE_FILES)));
        if !root.exists() {
            let context = || format!("cannot write in {}", cache.display());
            fs::create_dir_all(&cache).with_context(context)?;
            let staging = tempfile::tempdir_in(&cache).with_context(context)?;
            fs::create_dir(staging.path().join("src"))?;
            SOURCE_FILES.extract(staging.path().join("src"))?;
            // This fails if another process has extracted it first.
            let _ = fs::rename(staging.path(), &root);
        }
        SnippetLibrary::new(&root)
    }
}

fn hash_library_sources(directory: &Dir) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in directory.files() {
        (file.path(), file.contents()).hash(&mut hasher);
    }
    for child in directory.dirs() {
        if !EXCLUDED_DIRECTORIES.iter().any(|name| child.path() == *name) {
            hash_library_sources(child).hash(&mut hasher);
        }
    }
    hasher.finish()
}

#[test]
fn hash_covers_library_sources_but_not_cli_sources() {
    use include_dir::{DirEntry, File};
    let hash = |directory, text: &[u8]| {
        let file = [DirEntry::File(File::new("a.rs", text))];
        let child = [DirEntry::Dir(Dir::new(directory, &file))];
        hash_library_sources(&Dir::new("", &child))
    };
    assert_ne!(hash("coins", b"1"), hash("coins", b"2"));
    assert_eq!(hash("bin", b"1"), hash("bin", b"2"));
}
