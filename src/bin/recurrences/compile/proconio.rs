//! Builds `proconio`, AtCoder's input crate, in the user's cache on first use.

use std::fs;

use anyhow::{Context, Result};

use super::library::build_cargo_project;

const MANIFEST: &str = r#"
[workspace]
[package]
name = "proconio-cache"
edition = "2024"
[lib]
path = "lib.rs"
[dependencies]
proconio = { version = "0.6", features = ["derive"] }
[profile.dev]
debug = false
debug-assertions = false
opt-level = 3
"#;

/// Whether `code` uses the crate, rather than a pasted copy or only its name.
pub fn imports_proconio_crate(code: &str) -> bool {
    let mut lines = code.lines().flat_map(|line| line.split("//").next());
    let patterns = ["proconio::", "use proconio", "crate proconio"];
    !code.contains("mod proconio")
        && lines.any(|line| patterns.iter().any(|&text| line.contains(text)))
}

pub fn get_link_flags() -> Result<Vec<String>> {
    let cache = dirs::cache_dir().context("the user has no cache directory")?;
    let directory = cache.join("recurrences/proconio");
    let empty_library = directory.join("lib.rs");
    if !empty_library.exists() {
        fs::create_dir_all(&directory)
            .and_then(|()| fs::write(empty_library, ""))
            .with_context(|| format!("cannot write in {}", cache.display()))?;
    }
    build_cargo_project("proconio", &directory, MANIFEST)
}
