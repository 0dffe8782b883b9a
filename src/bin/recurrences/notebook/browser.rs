//! Opens the notebook in the user's browser.

use std::{env, fs};

use anyhow::Result;
use tempfile::TempDir;

use super::create_private_directory;

/// Opens a file that redirects to `url`, which keeps the token out of the
/// process list. Dropping the result deletes the file.
pub fn open_url(url: &str) -> Result<TempDir> {
    // A snap browser can read the home directory, but no hidden directory in
    // it, and not the system's temporary directory.
    let parent = env::home_dir().unwrap_or_else(env::temp_dir);
    let directory = create_private_directory(&parent)
        .or_else(|_| create_private_directory(&env::temp_dir()))?;
    let path = directory.path().join("open.html");
    let html = format!(
        "<!doctype html><meta http-equiv=refresh content='0;url={url}'>\
         <a href='{url}'>Open the notebook</a>"
    );
    fs::write(&path, html)?;
    opener::open_browser(path)?;
    Ok(directory)
}
