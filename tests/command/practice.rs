//! The practice page, followed as printed.

use std::fs;

use regex::Regex;
use snapbox::assert_data_eq;

use crate::TestDirectory;

#[test]
#[cfg_attr(not(has_python), ignore = "needs python3")]
fn practice_transcripts_match_shell_output() {
    let markdown = fs::read_to_string("book/src/practice.md").unwrap();
    let fences =
        Regex::new(r"(?:as `(\S+)`\.\n\n)?```(.*)\n((?s:.*?))```").unwrap();
    let timings = Regex::new(r"Slowest run: .* MB\.").unwrap();
    let (directory, mut statuses) = (TestDirectory::new(), Vec::new());
    for fence in fences.captures_iter(&markdown) {
        if let Some(name) = fence.get(1) {
            directory.write_file(name.as_str(), &fence[3]);
        }
        let transcript = format!("\n{}", fence[3].trim_end());
        for step in transcript.split("\n$ ").skip(1) {
            let lines: Vec<_> = step.lines().collect();
            let command_line_count =
                1 + lines.iter().take_while(|l| l.ends_with('\\')).count();
            let output = directory.run_shell(&format!(
                "exec 2>&1\n{}",
                lines[..command_line_count].join("\n")
            ));
            let expected = lines[command_line_count..].join("\n");
            let expected =
                timings.replace_all(&expected, "Slowest run: [..] MB.");
            assert_data_eq!(output.stdout.trim_end(), &*expected);
            statuses.push(output.status);
        }
    }
    assert_eq!(statuses, [0, 1, 0, 0, 0, 0, 1, 0]);
}
