//! `check --tests` on tests as each judge hands them out.

use std::fs::File;
use std::io::Write;

use snapbox::{assert_data_eq, str};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::TestDirectory;

#[test]
fn tests_option_reads_each_judge_layout() {
    for [input, answer] in [
        ["t/1.in", "t/1.out"],
        ["t/a b.in", "t/a b.ans"],
        ["t/in/01.txt", "t/out/01.txt"],
        ["t/in/1.in", "t/out/1.out"],
        ["t/data/secret/1.in", "t/data/secret/1.ans"],
        ["t/data/secret/group1/deep/1.in", "t/data/secret/group1/deep/1.ans"],
        ["t/tests/01", "t/tests/01.a"],
        ["t/I.1", "t/O.1"],
        ["t/input/input00.txt", "t/output/output00.txt"],
        ["t/input1.txt", "t/output1.txt"],
        ["t/task.in.1a", "t/task.out.1a"],
    ] {
        let directory = TestDirectory::new();
        directory
            .write_file(input, "\u{feff}1 1\r\n-9\r\n")
            .write_file(answer, "\u{feff}-9\r\n");
        directory.write_file("t/._1.in", "junk").write_file("t/README", "junk");
        let check = |program| {
            directory
                .run_shell(&format!("recurrences check --tests t -- {program}"))
        };
        check("grep -x -e -9")
            .assert_status_and_text(0, &["accepted on 1 case\nSlowest"]);
        check("echo 9")
            .assert_status_and_text(1, &[&format!("wrong answer on {input}")]);
    }
}

#[test]
fn tests_option_reads_zip_archive() {
    let directory = TestDirectory::new();
    let mut archive =
        ZipWriter::new(File::create(directory.path().join("t.zip")).unwrap());
    for (name, text) in [
        ("1.in", "1"),
        ("1.out", "1"),
        ("a/b/c/2.in", "22"),
        ("a/b/c/2.ans", "23"),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    let check = "recurrences check --tests t.zip -- cat";
    directory
        .run_shell(check)
        .assert_status_and_text(1, &["wrong answer on t.zip/a/b/c/2.in"]);
    directory
        .write_file("t.zip", "junk")
        .run_shell(check)
        .assert_status_and_text(2, &["cannot extract t.zip"]);
}

#[test]
fn tests_option_lists_skipped_inputs() {
    let directory = TestDirectory::new();
    for name in [
        "1.in",
        "1.ans",
        "2.in",
        "3.ans",
        "4.in",
        "4.ans",
        "invalid_input/5.in",
    ] {
        directory.write_file(&format!("t/{name}"), "7");
    }
    let output =
        directory.run_shell("recurrences check --tests t --cases 1 -- cat");
    assert_data_eq!(
        output.stdout,
        str![[r#"
check: accepted on 1 case
Not run: t/2.in (no answer; give an id or --brute)
Not run: t/invalid_input/5.in (it tests the package itself)
Not run: t/3.ans (no input has this answer)
Not run: t/4.in (past --cases or --duration)
Slowest run: [..] s. Peak memory: [..] MB.

"#]]
    );
}

#[test]
fn tests_option_with_id_uses_problem_checker() {
    let directory = TestDirectory::new();
    let check = |id: &str, answer: &str| {
        directory.run_shell(&format!(
            "recurrences check {id} --tests . -- echo {answer}"
        ))
    };
    check("elevator", "1 1").assert_status_and_text(2, &["holds no tests"]);
    directory.write_file("1.in", "2 1\n1 1\n");
    check("", "1 1").assert_status_and_text(2, &["1.in: no answer"]);
    check("elevator", "1 1").assert_status_and_text(0, &[]);
    directory.write_file("1.out", "1\n1\n");
    check("", "1 2").assert_status_and_text(1, &["wrong answer"]);
    check("elevator", "1 2").assert_status_and_text(0, &[]);
    check("elevator", "1 3")
        .assert_status_and_text(1, &["3 is not a position in the input"]);
    for padded in ["01", "+1"] {
        check("elevator", &format!("1 {padded}"))
            .assert_status_and_text(1, &["expected a stop"]);
    }
    check("cses-2087", "1")
        .assert_status_and_text(2, &["1.out is a wrong answer to cses-2087"]);
    check("cses-2165", "1")
        .assert_status_and_text(2, &["1.in: line 1: expected the end"]);
}

#[test]
fn broken_symlink_is_error_only_for_test_input() {
    let directory = TestDirectory::new();
    directory.write_file("1.in", "7\n").write_file("1.out", "7\n");
    let check = |link: &str| {
        directory.run_shell(&format!(
            "ln -s gone '{link}'; recurrences check --tests . -- cat"
        ))
    };
    check("notes").assert_status_and_text(0, &["accepted on 1 case"]);
    check(".#1.in").assert_status_and_text(0, &["accepted on 1 case"]);
    check("2.in").assert_status_and_text(2, &["2.in"]);
}

#[test]
fn answer_file_is_judged_after_brute_force_times_out() {
    let directory = TestDirectory::new();
    directory
        .write_file("1.in", "1")
        .write_file("2.in", "22")
        .write_file("2.out", "23");
    directory.write_file("loop.sh", "while :; do :; done");
    let brute = "--brute 'sh loop.sh' --brute-limit=.05";
    directory
        .run_shell(&format!("recurrences check --tests . {brute} -- cat"))
        .assert_status_and_text(1, &["wrong answer on ./2.in"]);
}
