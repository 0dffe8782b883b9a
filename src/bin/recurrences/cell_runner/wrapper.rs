//! Generates the program around a cell.
//!
//! The cell's code has a file of its own, `cell.rs`, so that compile errors and
//! panics carry the line numbers that the reader sees.

use std::path::{Path, PathBuf};
use std::{fs, io};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::NotebookCell;
use crate::markdown::snippet::SnippetKind;

/// The exit status of a cell that ran to its end, and did not exit early.
pub const EXIT_COMPLETED: i32 = 86;
/// The exit status of a mistake whose last assertion fails.
pub const EXIT_REPAIRED: i32 = 87;
pub const EXIT_PANICKED: i32 = 101;

pub const ROOT_FILE: &str = "main.rs";
pub const CELL_FILE: &str = "cell.rs";
pub const RUNTIME_FILE: &str = "cell_runtime.rs";
/// In the working directory, the latest test case that an exercise has run.
pub const CASE_FILE: &str = "current_case.txt";
/// Ends each generated line that shares a file with the reader's or the book's.
pub const GENERATED_MARKER: &str = "//@";

const RUNTIME_SOURCE: &str = include_str!("runtime.rs");

/// Writes the source files into `directory`, and returns the crate root.
pub fn write_sources(
    directory: &Path,
    cell: &NotebookCell,
) -> io::Result<PathBuf> {
    let files = generate_sources(cell);
    for (name, text) in &files {
        fs::write(directory.join(name), text)?;
    }
    fs::write(directory.join(RUNTIME_FILE), RUNTIME_SOURCE)?;
    Ok(directory.join(files[0].0))
}

/// Returns each file's name and text, with the crate root first.
fn generate_sources(cell: &NotebookCell) -> Vec<(&'static str, String)> {
    let NotebookCell { snippet, code, .. } = *cell;
    let unwrapped = vec![(CELL_FILE, code.to_string())];
    // rustc explains an unclosed bracket best with no wrapper around it.
    let Ok(tokens) = code.parse::<TokenStream>() else { return unwrapped };
    let tokens = Vec::from_iter(tokens);
    let mark = |line: &str| format!("{line} {GENERATED_MARKER}\n");
    let header = mark("#[macro_use] mod cell_runtime;");
    let include_cell = mark(&format!("include!({CELL_FILE:?});"));
    if snippet.kind == SnippetKind::Program {
        // `include!` rejects inner attributes.
        if starts_with_inner_attribute(&tokens) {
            return unwrapped;
        }
        return [vec![(ROOT_FILE, header + &include_cell)], unwrapped].concat();
    }

    let is_exercise =
        matches!(snippet.kind, SnippetKind::Starter | SnippetKind::Solution);
    let mut main = header + &mark("fn main() {");
    main += &mark(&format!(
        "cell_runtime::report_panics(include_str!(\"tests.rs\"), {is_exercise});"
    ));
    let mut tests = mark("{");
    if is_exercise {
        main += &mark(&format!("cell_runtime::mirror_case({CASE_FILE:?});"));
        tests += &mark("macro_rules! assert_eq {");
        tests += &mark("($($token:tt)*) => { assert_case_eq!($($token)*) } }");
    }
    if cell.detect_repair
        && let Some(position) =
            locate_expected_failing_assertion(&snippet.code, code)
    {
        main += &mark(&format!(
            "cell_runtime::exit_on_panic_at({position:?}, {EXIT_REPAIRED});"
        ));
    }
    main +=
        &format!("{{{}}}\n", snippet.build_statements_for_code(&include_cell));
    main += &mark(&format!("std::process::exit({EXIT_COMPLETED}) }}"));
    tests += &format!("{}}}", snippet.build_hidden_tests());
    let call_main =
        if references_main_function(&tokens) { "" } else { "main();" };
    let footer = mark(&format!(";{call_main} include!(\"tests.rs\"); }}"));
    vec![
        (ROOT_FILE, main),
        (CELL_FILE, format!("{{{code}\n{footer}")),
        ("tests.rs", tests),
    ]
}

fn starts_with_inner_attribute(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(hash), TokenTree::Punct(bang), ..]
        if hash.as_char() == '#' && bang.as_char() == '!')
}

/// Whether `tokens` refer to `main` outside its own definition.
fn references_main_function(tokens: &[TokenTree]) -> bool {
    let (mut follows_fn, mut in_definition) = (false, false);
    for token in tokens {
        match token {
            TokenTree::Ident(name) if name == "main" && follows_fn => {
                in_definition = true;
            }
            TokenTree::Ident(name) if name == "main" => return true,
            TokenTree::Group(group) if in_definition => {
                in_definition = group.delimiter() != Delimiter::Brace;
            }
            TokenTree::Group(group)
                if references_main_function(&Vec::from_iter(
                    group.stream(),
                )) =>
            {
                return true;
            }
            _ => {}
        }
        follows_fn = matches!(token, TokenTree::Ident(name) if name == "fn");
    }
    false
}

/// Finds the line and column in `edited` of the last assertion of `original`.
/// A failed `assert_eq!` shows no repair, so that gives `None`.
fn locate_expected_failing_assertion(
    original: &str,
    edited: &str,
) -> Option<(usize, usize)> {
    let assertion = original
        .lines()
        .map(str::trim)
        .rfind(|line| line.starts_with("assert"))
        .filter(|line| !line.starts_with("assert_eq!"))?;
    let lines = (1..).zip(edited.lines());
    let (number, line) =
        lines.filter(|(_, line)| line.trim() == assertion).last()?;
    let indent = line.len() - line.trim_start().len();
    // Line 1 of `cell.rs` starts with the wrapper's brace.
    Some((number, 1 + indent + usize::from(number == 1)))
}
