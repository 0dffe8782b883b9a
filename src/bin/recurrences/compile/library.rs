//! Builds the library alone, for snippets to link against.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

use super::compiler;
use crate::process::program::TerminationReason;

/// The package's own manifest would bring in all that the command needs.
const MANIFEST: &str = r#"
[workspace]
[package]
name = "recurrences"
edition = "2024"
[features]
figures = []
simd = []
[dependencies]
num-bigint = "0.5"
[profile.dev]
debug = false
opt-level = 1
[lib]
"#;

/// The crates that a snippet or a submission may name.
const EXTERN_CRATES: [&str; 3] = ["recurrences", "num_bigint", "proconio"];

/// Whether code that should stand alone still needs this library's one crate.
pub fn needs_bigint_crate(code: &str) -> bool {
    code.contains("num_bigint")
}

pub struct SnippetLibrary {
    source: PathBuf,
    pub build_directory: PathBuf,
    link_flags: OnceLock<Result<Vec<String>>>,
}

impl SnippetLibrary {
    /// The library in `root/src`, which is built under `root/target`.
    pub fn new(root: &Path) -> Result<Self> {
        let root = std::path::absolute(root)?;
        let [source, build_directory] =
            ["src/lib.rs", "target/cells"].map(|p| root.join(p));
        Ok(Self { source, build_directory, link_flags: OnceLock::new() })
    }

    /// What rustc or rustdoc needs to find it. The first call builds it, and
    /// any other waits for that.
    pub fn get_link_flags(&self) -> Result<Vec<String>> {
        let flags = self.link_flags.get_or_init(|| self.build());
        flags.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }

    fn build(&self) -> Result<Vec<String>> {
        // A JSON string is a TOML string too.
        let path = serde_json::to_string(&self.source)?;
        let manifest = format!("{MANIFEST}path = {path}");
        build_cargo_project("the library", &self.build_directory, &manifest)
    }
}

/// Builds `manifest` in `directory`, and returns rustc's link flags.
/// Cargo knows whether the sources or the compiler have changed.
pub fn build_cargo_project(
    name: &str,
    directory: &Path,
    manifest: &str,
) -> Result<Vec<String>> {
    fs::create_dir_all(directory)?;
    let lock = File::create(directory.join("lock"))?;
    lock.lock()?;
    let manifest_path = directory.join("Cargo.toml");
    fs::write(&manifest_path, manifest)?;
    let path_flags = [
        format!("--manifest-path={}", manifest_path.display()),
        format!("--target-dir={}", directory.display()),
    ];
    let run_cargo = |flags: &str| {
        let arguments = "cargo build --message-format=json-render-diagnostics";
        let arguments = arguments.split(' ').chain(flags.split(' '));
        compiler::run_build_tool(
            arguments.chain(path_flags.iter().map(String::as_str)),
        )
        .context(compiler::RUSTC_MISSING)
    };
    // The network is needed only for a crate that is not in Cargo's cache.
    let mut result = run_cargo("--quiet --offline")?;
    if result.termination != TerminationReason::Success
        && result.stderr.contains("offline")
    {
        result = run_cargo("--quiet")?;
    }
    anyhow::ensure!(
        result.termination == TerminationReason::Success,
        "failed to build {name}\n{}",
        result.stderr
    );
    Ok(parse_link_flags(&result.stdout))
}

/// The fields that we read from Cargo's `compiler-artifact` message.
#[derive(Deserialize)]
struct CargoArtifact {
    target: CargoTarget,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct CargoTarget {
    name: String,
}

/// Converts Cargo's JSON `messages` to `--extern` and `-L` flags. The layout of
/// the target directory is private to Cargo, so no path is derived from it.
fn parse_link_flags(messages: &str) -> Vec<String> {
    let mut flags = Vec::new();
    for line in messages.lines() {
        let Ok(CargoArtifact { target, filenames }) =
            serde_json::from_str(line)
        else {
            continue; // another kind of message
        };
        // An rlib may hold only a stub of its metadata, so pass the rmeta too.
        for file in filenames {
            if EXTERN_CRATES.contains(&&target.name[..]) {
                let path = file.display();
                flags.push(format!("--extern={}={path}", target.name));
            }
            let directory = file.parent().map(Path::display);
            flags.extend(directory.map(|d| format!("-Ldependency={d}")));
        }
    }
    flags.sort();
    flags.dedup();
    flags
}
