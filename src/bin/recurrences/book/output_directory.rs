//! Synchronizes the output directory with a new build, and modifies only files
//! that a build wrote.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

/// The manifest: its own name, and then each file and directory that a build
/// wrote, one to a line, in any order.
const MANIFEST: &str = ".recurrences-files";
/// The manifest is written here and then renamed, so that updates are atomic.
const PENDING_MANIFEST: &str = ".recurrences-files.next";
/// Only its existence matters, so one that the user created is kept.
const NO_JEKYLL: &str = ".nojekyll";

/// Substrings that identify a file of any release when the manifest is lost: a
/// page, the contents, or a generated script.
const BUILD_SIGNATURES: [&str; 4] = [
    "content=\"A notebook on deriving recurrences for programming contests\"",
    "<a href=\"coins/one-or-two.html\" target=\"_parent\">",
    "const figuresModule = ",
    "var searchSections = ",
];

/// Paths from the top of a book. A directory sorts before what it holds.
type PathSet = BTreeSet<PathBuf>;

/// Copies `staging` into `output`, and deletes what only an earlier build needed.
/// It changes nothing if it would have to overwrite a file of the user's.
pub fn sync_from_staging(output: &Path, staging: &Path) -> Result<()> {
    let mut new = PathSet::new();
    for entry in WalkDir::new(staging).min_depth(1) {
        new.insert(entry?.path().strip_prefix(staging)?.into());
    }
    fs::create_dir_all(output)?;
    let old = read_manifest(output)?;
    let listed = old.clone().unwrap_or_default();
    let is_user_file = |name: &str| {
        output.join(name).symlink_metadata().is_ok()
            && !listed.contains(Path::new(name))
    };
    if is_user_file(NO_JEKYLL) {
        new.remove(Path::new(NO_JEKYLL));
    }
    let mut built_before = old.is_some();
    for name in &new {
        built_before |=
            check_overwrite_allowed(output, staging, name, &listed)?;
    }
    if !built_before {
        ensure_output_directory_unused(output)?;
    }

    // Wherever this is interrupted, the manifest names all that we have written.
    write_manifest(output, &(&listed | &new))?;
    for name in &new {
        copy_entry(&staging.join(name), &output.join(name))
            .with_context(|| format!("cannot write {}", name.display()))?;
    }
    for name in (&listed - &new).iter().rev() {
        delete_entry(output, name)
            .with_context(|| format!("cannot delete {}", name.display()))?;
    }
    write_manifest(output, &new)
}

/// Fails unless `name` may be overwritten. Returns whether a build wrote it.
fn check_overwrite_allowed(
    output: &Path,
    staging: &Path,
    name: &Path,
    listed: &PathSet,
) -> Result<bool> {
    let (path, staging) = (output.join(name), staging.join(name));
    let found = match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        found => found?,
    };
    if found.is_dir() && staging.is_dir() {
        return Ok(false);
    }
    if found.is_file() && staging.is_file() {
        if listed.contains(name) {
            return Ok(true);
        }
        let (found, staging) = (fs::read(path)?, fs::read(staging)?);
        let text = String::from_utf8_lossy(&found);
        if found == staging
            || BUILD_SIGNATURES.iter().any(|signature| text.contains(signature))
        {
            return Ok(true);
        }
        // A build that kept no manifest may have been stopped in mid-file.
        if listed.is_empty() && staging.starts_with(&found) {
            return Ok(false);
        }
    }
    bail!(
        "its {} is not part of the book, and is in the way; move it, or \
         choose another directory with --out",
        name.display()
    )
}

/// A first build goes only into a directory that has no other use.
fn ensure_output_directory_unused(output: &Path) -> Result<()> {
    for entry in fs::read_dir(output)? {
        let name = entry?.file_name().display().to_string();
        if !is_site_hosting_file(&name) {
            bail!(
                "it holds {name} and no earlier build; choose a new or empty \
                 directory with --out"
            );
        }
    }
    Ok(())
}

/// What a repository for a site holds before it has any pages.
fn is_site_hosting_file(name: &str) -> bool {
    let starts = [".", "CNAME", "README", "LICENSE"];
    starts.iter().any(|start| name.starts_with(start))
}

/// The lines of the manifest that can be trusted, if there is a manifest.
fn read_manifest(output: &Path) -> Result<Option<PathSet>> {
    let path = output.join(MANIFEST);
    let Ok(found) = path.symlink_metadata() else { return Ok(None) };
    ensure!(found.is_file(), "its {MANIFEST} is not a regular file");
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    // A last line with no end was cut short, and may name something else.
    let complete_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let mut lines = complete_lines.trim_start_matches('\u{feff}').lines();
    let has_header = lines.next() == Some(MANIFEST);
    let is_deletable = |line: &&str| {
        let is_normal = |part| matches!(part, Component::Normal(_));
        let inside =
            !line.is_empty() && Path::new(line).components().all(is_normal);
        has_header
            && inside
            && (*line == NO_JEKYLL || !is_site_hosting_file(line))
    };
    Ok(Some(lines.filter(is_deletable).map(PathBuf::from).collect()))
}

fn write_manifest(output: &Path, names: &PathSet) -> Result<()> {
    let line = |name: &PathBuf| format!("{}\n", name.display());
    let lines: String = names.iter().map(line).collect();
    replace_file(
        &output.join(PENDING_MANIFEST),
        format!("{MANIFEST}\n{lines}").as_bytes(),
    )?;
    Ok(fs::rename(output.join(PENDING_MANIFEST), output.join(MANIFEST))?)
}

fn copy_entry(from: &Path, to: &Path) -> Result<()> {
    match from.is_dir() {
        true => Ok(fs::create_dir_all(to)?),
        false => replace_file(to, &fs::read(from)?),
    }
}

/// Makes a new file, since writing into the old would change its hard links.
fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        fs::remove_file(path)?;
    }
    Ok(fs::write(path, bytes)?)
}

/// Deletes a file or an empty directory, unless a link has replaced it or one
/// of its ancestors. A build makes no links, so those are the user's.
fn delete_entry(output: &Path, name: &Path) -> Result<()> {
    let mut ancestors =
        name.ancestors().filter(|ancestor| ancestor != &Path::new(""));
    let path = output.join(name);
    if ancestors.any(|ancestor| output.join(ancestor).is_symlink()) {
        return Ok(());
    }
    if path.is_file() {
        fs::remove_file(path)?;
    } else if path.is_dir() && fs::read_dir(&path)?.next().is_none() {
        fs::remove_dir(path)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
