//! `solve` on input as people save it, and on bad and oversized input.

use std::io::Write;
use std::process::{Command, Stdio};

use snapbox::{assert_data_eq, file};

use crate::cpp::select_problem_ids;
use crate::problems::read_sample;
use crate::{EXE, run, run_recurrences_in_directory};

fn replace_slashes_with_newlines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

#[test]
fn every_problem_solves_its_sample_in_any_encoding() {
    for id in &select_problem_ids() {
        let [clean, output] = read_sample(id);
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for bytes in [
            clean.trim().into(),
            format!("\n\n{}", clean.replace('\n', " \t\n\n")).into(),
            clean.replace(' ', "\u{a0} ").replace('-', "−").into(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into_bytes(),
        ] {
            let result = run(&["solve", id], &bytes);
            assert_eq!(
                (result.status, result.stdout.trim()),
                (0, output.trim()),
                "{id}"
            );
        }
    }
}

#[test]
fn long_input_parses_with_any_separator() {
    for space in [" ", "\r\n", "\u{a0}", "\u{3000}"] {
        let input =
            format!("300001{}", format!("{space}12345").repeat(300_001));
        assert_eq!(
            run(&["solve", "atcoder-dp-l"], input.as_bytes()).stdout,
            "12345\n"
        );
    }
}

#[test]
fn wide_digit_matrix_is_validated_per_entry() {
    let entry = |i: usize, j: usize| (i + j) * i.abs_diff(j) % 10;
    let row = |i| (0..200).map(move |j| format!("{} ", entry(i, j)));
    let table: String =
        (0..200).flat_map(|i| row(i).chain(["\n".into()])).collect();
    let solve = |table: &str| {
        run(&["solve", "codeforces-321e"], format!("200 1\n{table}").as_bytes())
    };
    let pairs = (0..200).flat_map(|i| (0..i).map(move |j| entry(i, j)));
    let total = format!("{}\n", pairs.sum::<usize>());
    for space in [" ", "  ", "\t", " 0"] {
        let spaced = table.replace(" 6", &format!("{space}6"));
        assert_eq!(solve(&spaced).stdout, total);
    }
    for at in (2..140).step_by(2) {
        let (before, after) = (&table[..at], &table[at + 1..]);
        let other = (entry(0, at / 2) + 1) % 10;
        for (wrong, cause) in [(other, "symmetric"), (10, "line 2: expected")] {
            let result = solve(&format!("{before}{wrong}{after}"));
            assert!(result.stderr.contains(cause), "{at}: {}", result.stderr);
        }
    }
}

#[test]
fn every_problem_rejects_trailing_token_without_output() {
    for id in &select_problem_ids() {
        let [input, _] = read_sample(id);
        let line = input.lines().count() + 1;
        let result = run(&["solve", id], format!("{input}oops").as_bytes());
        assert_eq!((result.status, &result.stdout[..]), (2, ""), "{id}");
        assert!(
            result
                .stderr
                .starts_with(&format!("error: line {line}: expected ")),
            "{result:?}"
        );
        assert!(result.stderr.ends_with("found \"oops\"\n"), "{result:?}");
    }
}

#[test]
fn invalid_input_prints_one_line_error_with_cause() {
    let (digits, mut transcript) = ("9".repeat(10_001), String::new());
    for (id, input) in [
        ("elevator", ""),
        ("elevator", "3 1/1 2"),
        ("elevator", "2 1/1 2/3"),
        ("elevator", "2 1/1 -2"),
        ("elevator", "2 1/1,000 2"),
        ("elevator", "2 0/1 2"),
        ("elevator", "10000001 1"),
        ("elevator", "3 1/9223372036854775807 0 0"),
        ("luogu-p6246", "99999999999999999999999 1"),
        ("uva-662", "2 1/5 5/0 0"),
        ("uva-662", "1 1/5"),
        ("coins", "5 2/1 0"),
        ("coins", "5 1/10000001"),
        ("coins", &digits),
        ("coins", &digits.repeat(500)),
        ("cses-1729", "100000001 1/1"),
        ("cses-1097", "10000001"),
        ("cses-1097", "1/\u{1b}[31m"),
        ("cses-1098", "1 1000000000000000000"),
        ("hanoi", "1 3/5 2"),
        ("hanoi", "1 3/3321929 3"),
        ("hanoi", "1000000000000000001 9"),
        ("uva-10254", "1000000000000000"),
        ("uva-10444", "5 0/0 0"),
        ("cses-2165", "27"),
        ("sgu-202", "1000 4"),
        ("sgu-202", "10000000 10000001"),
        ("lintcode-394", "10\u{202f}000"),
        ("cses-1097", "2/-1\u{a0}500"),
        ("cses-2086", "2 3/1 1"),
        ("cses-2086", "2 1/3000000000 1"),
        ("codeforces-321e", "2 1/0 1/2 0"),
        ("codeforces-321e", "10001 1"),
        ("atcoder-dp-z", "2 1/0 1000000001"),
    ] {
        let result = run(
            &["solve", id],
            replace_slashes_with_newlines(input).as_bytes(),
        );
        assert_eq!((result.status, &result.stdout[..]), (2, ""), "{input:.40}");
        let input = format!("{input:.40}");
        transcript += &format!("{id} {input:?}\n{}\n", result.stderr);
    }
    assert_data_eq!(transcript, file!["snapshots/solve_errors.txt"].raw());
}

#[test]
fn input_can_come_from_a_file() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("in.txt"), "28").unwrap();
    let solve = |file| {
        run_recurrences_in_directory(
            directory.path(),
            &["solve", "UVa-10254", file],
            b"",
        )
    };
    assert_eq!(solve("in.txt").stdout, "769\n");
    assert!(solve("gone.txt").stderr.contains("cannot open gone.txt"));
    assert_eq!(solve(".").status, 2);
}

#[test]
fn closed_stdout_exits_quietly() {
    let mut solve = Command::new(EXE);
    solve.args(["solve", "cses-2165"]);
    solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"26").unwrap();
    let result = child.wait_with_output().unwrap();
    assert!(result.status.success() && result.stderr.is_empty());
}

#[test]
fn large_numbers_are_answered_exactly() {
    for (id, input, answer) in [
        ("lintcode-394", "300000000000000000000001", "true"),
        ("cses-1098", "1/2/100000000000000000000003 7", "second"),
        ("cses-1730", "1/2/18446744073709551615 18446744073709551614", "first"),
        ("cses-1097", "1/−9223372036854775808", "-9223372036854775808"),
        ("cses-1097", "3/-123456789 -7 -123456789", "-246913578"),
        ("cses-2086", "1 1/3000000000", "9000000000000000000"),
        ("uva-10444", "200 4/0 0", "Case 1: 14680065"),
        ("lintcode-394", "1000\u{a0}100\u{a0}10", "true/true/true"),
    ] {
        assert_eq!(
            run(
                &["solve", id],
                replace_slashes_with_newlines(input).as_bytes()
            )
            .stdout,
            replace_slashes_with_newlines(answer)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_or_closed_stderr_keeps_exit_status() {
    for stream in ["2>/dev/full", "2>&-"] {
        for (command, status) in [
            ("solve coins", 2),
            ("solve --bad", 2),
            ("check --brute cat --input n:1..9 -- true", 1),
        ] {
            let result = crate::TestDirectory::new()
                .run_shell(&format!("recurrences {command} {stream}"));
            result.assert_status_and_text(status, &[]);
        }
    }
}

#[cfg(unix)]
#[test]
fn oversized_input_is_rejected() {
    let script =
        format!("yes '9999999{:99}' | recurrences solve cses-1097", "");
    crate::TestDirectory::new()
        .run_shell(&script)
        .assert_status_and_text(2, &["268435456 bytes of input"]);
}

#[cfg(target_os = "linux")]
#[test]
fn large_odd_move_set_is_solved_or_rejected_in_time() {
    let takes = "seq 1 1000 9999001";
    let script = format!(
        "ulimit -t 15; (echo 1000000000000000000 10000; {takes}) | \
         recurrences solve coins"
    );
    let result = crate::TestDirectory::new().run_shell(&script);
    assert!(
        result.stdout == "lose\n" || result.stderr.contains("limit"),
        "{result:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn every_problem_rejects_endless_input_in_bounded_memory() {
    let mut inputs: Vec<_> =
        select_problem_ids().into_iter().map(|id| (id, "yes 5")).collect();
    inputs.extend(
        select_problem_ids().into_iter().map(|id| (id, "yes 999999999999")),
    );
    inputs.extend(
        ["yes ''", "cat /dev/zero"].map(|input| ("coins".into(), input)),
    );
    for (id, input) in inputs {
        let script =
            format!("ulimit -v 400000; {input} | recurrences solve {id}");
        let result = crate::TestDirectory::new().run_shell(&script);
        assert!(
            result.status == 2 && result.stdout.is_empty(),
            "{script}: {result:?}"
        );
    }
}
