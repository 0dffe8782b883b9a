//! Rewrites rustc's messages for the reader: hides the generated wrapper, and
//! gives the new name of a renamed item.

use std::collections::HashSet;

use super::wrapper::{CELL_FILE, GENERATED_MARKER, ROOT_FILE, RUNTIME_FILE};

/// Each line is `old<TAB>new`. A name may be a path.
pub const RENAMED_ITEMS: &str = include_str!("../renamed.tsv");

/// The errors for a name that does not resolve, or for a missing member.
const UNRESOLVED_NAME_CODES: [&str; 10] = [
    "E0026", "E0412", "E0422", "E0425", "E0432", "E0433", "E0560", "E0599",
    "E0603", "E0609",
];

/// Rewrites `stderr`, which rustc printed for the reader's `code`.
pub fn strip_wrapper_from_diagnostics(stderr: &str, code: &str) -> String {
    let lines = Vec::from_iter(stderr.lines());
    let (mut error_file, mut kept) = ("", String::new());
    // Each section is an error, or one of the notes and suggestions after it.
    let is_heading = |line: &str| line.starts_with(char::is_alphabetic);
    for section in lines.chunk_by(|_, next| !is_heading(next)) {
        let own_file = section.iter().find_map(|line| parse_file_name(line));
        if section[0].starts_with("error") {
            error_file = own_file.unwrap_or("");
        }
        let file = own_file.unwrap_or(error_file);
        let quotes_wrapper = file == RUNTIME_FILE
            || section.iter().any(|line| line.ends_with(GENERATED_MARKER));
        if !(section[0].starts_with("help") && quotes_wrapper) {
            kept += &hide_generated_lines(section, file, code);
        } else if section.ends_with(&[""]) {
            kept.push('\n');
        }
    }
    kept
}

/// Rewrites one `section`, which quotes `file` until it names another.
fn hide_generated_lines<'a>(
    section: &[&'a str],
    mut file: &'a str,
    code: &str,
) -> String {
    let (mut is_hidden, mut kept) = (false, String::new());
    for &line in section {
        let mut replacement = None;
        if let Some(name) = parse_file_name(line) {
            file = name;
            is_hidden = [ROOT_FILE, RUNTIME_FILE].contains(&file);
        } else if let Some((gutter, text)) = split_gutter(line) {
            let number = gutter.trim_matches(|c: char| !c.is_ascii_digit());
            let is_generated = line.ends_with(GENERATED_MARKER);
            if !number.is_empty() {
                is_hidden =
                    file == RUNTIME_FILE || is_generated && file != CELL_FILE;
            }
            let label = text.trim_matches([' ', '|', '^', '-', '_', '/']);
            if is_hidden && number.is_empty() {
                // The source line is hidden, but its label may name the types.
                if !label.is_empty() && !label.contains("macro") {
                    let label = label.replace(ROOT_FILE, CELL_FILE);
                    replacement = Some(format!("{gutter}{label}"));
                }
            } else if file == CELL_FILE && is_generated {
                // An empty line, so that a caret points past the cell's end.
                replacement = Some(gutter.into());
            } else if (file, number) == (CELL_FILE, "1")
                && label.starts_with('{')
                && label[1..].starts_with('{') == code.starts_with('{')
            {
                replacement = Some(line.replacen('{', " ", 1));
            }
        } else if line.contains("= note: this error originates in") {
            continue;
        } else if !line.starts_with("...") {
            is_hidden = false;
        }
        if !is_hidden || replacement.is_some() {
            kept += &format!("{}\n", replacement.as_deref().unwrap_or(line));
        }
    }
    kept
}

/// Returns the file of a location line, as ` --> cell.rs:1:5`.
fn parse_file_name(line: &str) -> Option<&str> {
    match line.trim_start().split_once(' ')? {
        ("-->" | ":::", location) => location.split(':').next(),
        _ => None,
    }
}

/// Splits a quoted source line or its annotation after the gutter, as `12 | `.
fn split_gutter(line: &str) -> Option<(&str, &str)> {
    let rest =
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    let text = rest.strip_prefix(['|', '+', '-', '~'])?;
    let text = text.strip_prefix(' ').unwrap_or(text);
    Some(line.split_at(line.len() - text.len()))
}

/// Returns a line for each row of `table` whose old name is in `code`, if an
/// error cannot resolve that name, its module, or its new name. Hidden tests
/// call the new name where `code` defines the old one.
pub fn suggest_renamed_identifiers(
    table: &str,
    stderr: &str,
    code: &str,
) -> String {
    let unresolved: HashSet<&str> =
        stderr.lines().flat_map(list_unresolved_names).collect();
    let identifiers: HashSet<&str> =
        code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    table
        .lines()
        .filter_map(|row| row.split_once('\t'))
        .filter(|(old, new)| {
            let mut names = old.split("::").chain([get_last_path_segment(new)]);
            identifiers.contains(get_last_path_segment(old))
                && names.any(|name| unresolved.contains(name))
        })
        .map(|(old, new)| format!("\n`{old}` has been replaced by `{new}`."))
        .collect()
}

/// Lists the quoted names of an error's first line, up to the scope searched.
fn list_unresolved_names(line: &str) -> impl Iterator<Item = &str> {
    let message = line
        .strip_prefix("error[")
        .and_then(|rest| rest.split_once(']'))
        .filter(|(code, _)| UNRESOLVED_NAME_CODES.contains(code))
        .and_then(|(_, message)| message.split(" in ").next());
    message
        .unwrap_or("")
        .split('`')
        .skip(1)
        .step_by(2)
        .map(get_last_path_segment)
}

fn get_last_path_segment(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

#[test]
fn new_name_is_suggested_only_for_an_unresolved_old_name() {
    let table = "a::old::run\ta::new::fill\npower\tpow_mod\n";
    let [moved, renamed] = [
        "\n`a::old::run` has been replaced by `a::new::fill`.",
        "\n`power` has been replaced by `pow_mod`.",
    ];
    for (error, code, expected) in [
        ("[E0433]: cannot find `old` in `a`", "a::old::run()", moved),
        ("[E0432]: unresolved import `a::old`", "use a::old::run;", moved),
        ("[E0425]: cannot find function `power` in", "power()", renamed),
        ("[E0425]: cannot find function `pow_mod` in", "fn power", renamed),
        ("[E0425]: cannot find function `pow_mod` in", "powers", ""),
        ("[E0425]: cannot find function `b` in module `a`", "run()", ""),
        ("[E0384]: cannot assign twice to `power`", "power = 1", ""),
    ] {
        let actual =
            suggest_renamed_identifiers(table, &format!("error{error}"), code);
        assert_eq!(actual, expected, "{error}");
    }
}

#[test]
fn rename_table_rows_have_old_and_new_name() {
    for row in RENAMED_ITEMS.lines() {
        let names = Vec::from_iter(row.split('\t'));
        assert!(names.len() == 2 && !names.contains(&""), "{row:?}");
    }
}
