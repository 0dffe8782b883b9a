//! Runs a block in a child process, and checks its exit status and output.
//!
//! This file is compiled beside the blocks, not into the command: as a module
//! of each page's program for skeptic, and as a crate for `mdbook test`.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs, process};

/// Holds the location of the block that a child process must run.
const SELECTED_BLOCK: &str = "RECURRENCES_SELECTED_BLOCK";

pub struct Block {
    /// The page and line, as in `book/src/method.md:12`.
    pub location: &'static str,
    pub input: &'static str,
    pub expected_output: &'static str,
    /// Set for a starter, which must fail its hidden tests.
    pub must_fail: bool,
    pub run: fn(),
}

/// Panics unless `block` passes.
pub fn assert_passes(block: Block) {
    run_selected_block(std::slice::from_ref(&block));
    if let Err(failure) = check_block(&block) {
        panic!("{failure}");
    }
}

/// Writes one file for each of `blocks` into `directory`, named by its index.
/// The file is empty if the block passes, and otherwise describes the failure.
pub fn write_results(blocks: &[Block], directory: &str) {
    run_selected_block(blocks);
    for (index, block) in blocks.iter().enumerate() {
        let failure = check_block(block).err().unwrap_or_default();
        fs::write(format!("{directory}/{index}"), failure).unwrap();
    }
}

/// In a child process, runs the selected block and exits.
fn run_selected_block(blocks: &[Block]) {
    if let Ok(location) = env::var(SELECTED_BLOCK) {
        (blocks.iter().find(|b| b.location == location).unwrap().run)();
        process::exit(0);
    }
}

fn check_block(block: &Block) -> Result<(), String> {
    let Block { location, expected_output: expected, .. } = block;
    let mut child = Command::new(env::current_exe().unwrap())
        .env(SELECTED_BLOCK, location)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A block may exit without reading its input.
    let _ = child.stdin.take().unwrap().write_all(block.input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let actual = String::from_utf8_lossy(&output.stdout);
    let actual_lines = actual.lines().map(str::trim_end);
    let failure = match (block.must_fail, output.status.success()) {
        (true, true) => "the starter passes".into(),
        (true, false) => return Ok(()),
        (false, false) => {
            let stderr = String::from_utf8_lossy(&output.stderr);
            format!("the block panicked\n{stderr}")
        }
        _ if actual_lines.eq(expected.lines().map(str::trim_end)) => {
            return Ok(());
        }
        _ => {
            format!("the page shows\n{expected}but the block prints\n{actual}")
        }
    };
    Err(format!("{location}: {failure}"))
}
