//! One test for each Rust block of the book and the README, named after its
//! page and line. `build.rs` declares them.
//!
//! Skeptic compiles the blocks of a page as one program. If that fails, each
//! test compiles its own block, so a compile error fails only that block.

#[allow(dead_code)] // compiled here so that it is formatted and linted
#[path = "../src/bin/recurrences/markdown/block_check.rs"]
mod block_check;
#[allow(dead_code)]
#[path = "../src/bin/recurrences/markdown/mod.rs"]
mod markdown;

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, OnceLock};

use markdown::page::list_pages;
use markdown::test_program::{
    BLOCK_CHECK_SOURCE, CodeBlockTest, generate_code_block_tests,
};

include!(concat!(env!("OUT_DIR"), "/snippets.rs"));

struct PageTestResults {
    tests: Vec<CodeBlockTest>,
    /// The result of `run_blocks` on all of `tests`.
    failures: Option<Vec<String>>,
}

impl PageTestResults {
    fn new(path: &str, markdown: &str) -> Self {
        let tests = generate_code_block_tests(Path::new("."), path, markdown);
        Self { failures: run_block_tests(&tests), tests }
    }

    /// Returns the failure of the block at `line`, or "" if it passes.
    fn get_block_failure_message(&self, line: usize) -> String {
        let index = self.tests.iter().position(|t| t.line == line).unwrap();
        match &self.failures {
            Some(failures) => failures[index].clone(),
            None => run_block_tests(&self.tests[index..=index]).map_or(
                format!("the block at line {line} does not compile"),
                |failures| failures.concat(),
            ),
        }
    }
}

/// Returns the failure of each of `tests`, or `None` after a compile error.
fn run_block_tests(tests: &[CodeBlockTest]) -> Option<Vec<String>> {
    if tests.is_empty() {
        return Some(Vec::new());
    }
    let directory = tempfile::tempdir().unwrap();
    let blocks = Vec::from_iter(tests.iter().map(|t| &t.expression[..]));
    let program = format!(
        "#![allow(unused)]\nmod block_check {{\n{BLOCK_CHECK_SOURCE}}}\n\
         fn main() {{ block_check::write_results(&[{}], {:?}) }}",
        blocks.join(",\n"),
        directory.path(),
    );
    let (root, out) = (env!("CARGO_MANIFEST_DIR"), env!("OUT_DIR"));
    let target = env!("SNIPPET_TARGET");
    catch_unwind(|| skeptic::rt::run_test(root, out, target, &program)).ok()?;
    let read_result = |index: usize| {
        fs::read_to_string(directory.path().join(index.to_string())).unwrap()
    };
    Some((0..tests.len()).map(read_result).collect())
}

struct PageTestSuite {
    path: String,
    is_claimed: AtomicBool,
    run: OnceLock<PageTestResults>,
}

impl PageTestSuite {
    /// Returns whether this is the first call.
    fn try_mark_started(&self) -> bool {
        !self.is_claimed.swap(true, Ordering::Relaxed)
    }

    fn get_or_run_page_tests(&self) -> &PageTestResults {
        self.run.get_or_init(|| {
            PageTestResults::new(
                &self.path,
                &fs::read_to_string(&self.path).unwrap(),
            )
        })
    }
}

fn assert_block_passes(path: &str, line: usize) {
    static PAGES: LazyLock<Vec<PageTestSuite>> = LazyLock::new(|| {
        let paths = list_pages(Path::new(".")).unwrap().into_iter();
        let create_page = |path| PageTestSuite {
            path,
            is_claimed: false.into(),
            run: OnceLock::new(),
        };
        paths.map(create_page).collect()
    });
    let index = PAGES.iter().position(|page| page.path == path).unwrap();
    let page = &PAGES[index];
    // Tests start in order, so every thread would wait for the same page.
    // Instead, a thread that finds it claimed runs a following one.
    if !page.try_mark_started()
        && page.run.get().is_none()
        && let Some(next) =
            PAGES[index..].iter().find(|page| page.try_mark_started())
    {
        next.get_or_run_page_tests();
    }
    let failure = page.get_or_run_page_tests().get_block_failure_message(line);
    assert!(failure.is_empty(), "{path}: {failure}");
}

#[test]
fn invalid_block_fails_and_valid_block_beside_it_passes() {
    let valid = "```rust\nassert!(true);\n```";
    let passes = |block: &str| {
        let page = PageTestResults::new(
            "page.md",
            &format!("{valid}\n\n{block}\n```"),
        );
        assert_eq!(page.get_block_failure_message(1), "", "{block}");
        page.get_block_failure_message(5).is_empty()
    };
    let listing = "```rust\n{{#include tests/support/listing.rs:double}}\n";
    assert!(passes("```rust\nprintln!(\"4\");\n```\n\n```output\n4"));
    assert!(passes(&format!("{listing}# assert!(double(1) == 2);")));
    for block in [
        "```rust\nprintln!(\"4\");\n```\n\n```output\n5",
        "```rust\nprintln!(\"4\");\nassert!(true);",
        "```rust\nassert!(coins::no_such_function());",
        "```rust,ignore\nassert!(true);",
        "```rust,starter\nlet x = 1;\n# assert!(x == 1);",
        &format!("{listing}# assert!(double(1) == 3);"),
        &format!("{listing}use recurrences::coins;\n# assert!(true);"),
        &format!("{}# assert!(true);", listing.replace(":double", ":gone")),
    ] {
        assert!(!passes(block), "{block}");
    }
}
