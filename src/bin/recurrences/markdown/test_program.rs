//! Generates the test code that skeptic and `mdbook test` compile for a block.

use std::path::Path;

use super::page;
use super::snippet::{Snippet, SnippetKind};

/// The source of the module `block_check`, which the generated code calls.
pub const BLOCK_CHECK_SOURCE: &str = include_str!("block_check.rs");

pub struct CodeBlockTest {
    pub line: usize,
    /// A Rust expression of type `block_check::Block`.
    pub expression: String,
}

/// Returns a test for each Rust block of the page at `path`. An invalid fence
/// becomes a test that does not compile, so that a bad page never stops the
/// command itself from building.
pub fn generate_code_block_tests(
    root: &Path,
    path: &str,
    markdown: &str,
) -> Vec<CodeBlockTest> {
    let fences = page::parse_fences(markdown);
    let generate_test = |index: usize| {
        let line = fences[index].line;
        let location = format!("{path}:{line}");
        let expression = match Snippet::read(root, markdown, &fences, index) {
            Ok(snippet) => {
                generate_snippet_test_expression(&location, &snippet?)
            }
            Err(error) => {
                format!("compile_error!({:?})", format!("{location}: {error}"))
            }
        };
        Some(CodeBlockTest { line, expression })
    };
    (0..fences.len()).filter_map(generate_test).collect()
}

fn generate_snippet_test_expression(
    location: &str,
    snippet: &Snippet,
) -> String {
    let (statements, input) = (snippet.build_statements(), &snippet.input);
    let output = snippet.output.as_deref().unwrap_or("");
    let must_fail = snippet.kind == SnippetKind::Starter;
    format!(
        "block_check::Block {{ location: {location:?}, input: {input:?}, \
         expected_output: {output:?}, must_fail: {must_fail}, \
         run: {{ fn run_block() {{\n{statements}\n}} run_block }} }}"
    )
}
