//! `check` with the user's own brute force, generator, checker and tests.

use snapbox::{assert_data_eq, str};

use crate::TestDirectory;

const INPUT_SPEC: &str = "n:1..60 k:1..n / a[n]:-1e9..1e9";
/// Prints the maximum of the list.
const MAX_SCRIPT: &str = "awk 'NR == 2 { m = $1; for (i = 1; i <= NF; i++) \
    if ($i > m) m = $i; print m }'";

fn create_list_maximum_fixture() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("right.sh", MAX_SCRIPT);
    directory.write_file("wrong.sh", &MAX_SCRIPT.replace("m = $1;", "m = -5;"));
    directory
}

fn run_stress_test(
    directory: &TestDirectory,
    brute: &str,
    program: &str,
) -> crate::CommandOutput {
    directory.run_shell(&format!(
        "recurrences check --brute '{brute}' --input '{INPUT_SPEC}' {program}"
    ))
}

#[test]
fn wrong_answer_shrinks_to_minimal_input() {
    let output = run_stress_test(
        &create_list_maximum_fixture(),
        "sh right.sh",
        "-- sh wrong.sh",
    );
    assert_eq!(output.status, 1);
    assert_data_eq!(
        output.stdout,
        str![[r#"
check: wrong answer on a generated case (seed 0)

Input:
    1 1
    -6

Expected:
    -6

Your output:
    -5

Why: line 1: expected "-6", found "-5"
Slowest run: [..] s. Peak memory: [..] MB.

"#]]
    );
}

#[test]
fn wrong_answer_does_not_shrink_into_crash() {
    let directory = TestDirectory::new();
    let script = "read a; [ -e failed ] && [ $a -lt 1000 ] && exit 3
        [ $a -ge 5000 ] && touch failed || echo $a";
    directory
        .write_file("mine.sh", script)
        .run_shell(
            "recurrences check --brute cat --input a:0..1e9 -- sh mine.sh",
        )
        .assert_status_and_text(1, &["wrong answer", "Input:\n    5000\n"]);
}

#[test]
fn failing_brute_force_exits_with_status_2() {
    let directory = create_list_maximum_fixture();
    directory.write_file("crash.sh", "echo oops >&2; exit 1");
    let expected =
        ["the brute force failed: it ended with", "Input:\n    1 1\n", "oops"];
    run_stress_test(&directory, "sh crash.sh", "-- cat")
        .assert_status_and_text(2, &expected);
    run_stress_test(&directory, "./gone", "-- cat")
        .assert_status_and_text(2, &["cannot run \"./gone\""]);
    run_stress_test(&directory, "right.sh", "-- cat")
        .assert_status_and_text(2, &["put ./ before"]);
    run_stress_test(&directory, "", "-- cat")
        .assert_status_and_text(2, &["is empty"]);
}

#[test]
fn unsatisfiable_spec_reports_error_position() {
    for (spec, status, expected) in [
        ("n:1..9 / a[m]:1..9", 2, "a[m]:1..9\n               ^"),
        ("n:5..9 / a[n]:1..3 distinct", 2, "no list of this length fits"),
        ("a[1e18]:1..3", 2, "over 20000000 items"),
        ("n:1..2 k:2..n", 0, "Some cases were left out"),
    ] {
        let check =
            format!("recurrences check --brute cat --input '{spec}' -- cat");
        TestDirectory::new()
            .run_shell(&check)
            .assert_status_and_text(status, &[expected]);
    }
}

#[test]
fn generator_gets_seeds_and_shortest_failure_is_reported() {
    let directory = create_list_maximum_fixture();
    directory.write_file(
        "gen.sh",
        "echo 1 1; echo $(( $1 == 90 ? -7 : 500 - 100 * $1 ))",
    );
    let check = |generator: &str, program: &str| {
        directory.run_shell(&format!(
            "recurrences check --brute 'sh right.sh' \
             --gen '{generator}' -- sh {program}"
        ))
    };
    check("sh gen.sh", "wrong.sh")
        .assert_status_and_text(1, &["for seed 90", "    -7\n"]);
    check("expr 1 %", "right.sh")
        .assert_status_and_text(2, &["the generator failed for seed 1"]);
    check("true", "right.sh")
        .assert_status_and_text(2, &["the generator printed nothing"]);
    check("printf \"%.1s\\n1\"", "right.sh")
        .assert_status_and_text(0, &["accepted on 9 cases"]);
}

#[test]
fn checker_follows_testlib_protocol() {
    let directory = TestDirectory::new();
    directory.write_file("1.in", "12\n").write_file("1.ans", "2\n");
    let divides = "[ $(cat $3) = 2 ] || exit 3
        [ $(( $(cat $1) % $(cat $2) )) = 0 ] || { echo no divisor >&2; exit 1; }";
    for (checker, answer, status, expected) in [
        (divides, "3", 0, "accepted"),
        (divides, "5", 1, "The checker said:\n    no divisor"),
        ("cmp $2 $3 || exit 2", "3", 1, "exited with status 2"),
        ("exit 3", "2", 2, "the checker failed"),
        ("exit 1", "2", 2, "rejects even the expected answer"),
    ] {
        directory.write_file("checker.sh", checker);
        let check = "recurrences check --tests . --checker 'sh checker.sh'";
        directory
            .run_shell(&format!("{check} -- echo {answer}"))
            .assert_status_and_text(status, &[expected]);
    }
}

#[test]
fn brute_force_path_may_contain_space() {
    let directory = TestDirectory::new();
    directory
        .write_file("1.in", "7\n")
        .write_file("my slow", "#!/bin/sh\necho 8\n");
    directory
        .run_shell(
            "chmod +x 'my slow'
         recurrences check --tests . --brute './my slow' -- cat",
        )
        .assert_status_and_text(1, &["expected \"8\", found \"7\""]);
}

/// Each of a linker's threads would reserve a larger one, and might not get it.
#[test]
fn compiler_keeps_default_stack_size() {
    let directory = TestDirectory::new();
    directory
        .write_file("rustc", "#!/bin/sh\necho stack $(ulimit -s). >&2; exit 1");
    directory
        .run_shell(
            "chmod +x rustc; touch mine.rs; ulimit -S -s 4096
         PATH=$PWD:$PATH recurrences check coins mine.rs",
        )
        .assert_status_and_text(2, &["stack 4096."]);
}

#[test]
fn usage_errors_include_advice() {
    let directory = TestDirectory::new();
    directory.write_file("mine", "").write_file("mine.py", "");
    for (arguments, advice) in [
        ("coins -- mine", "put ./ before"),
        ("coins -- mine.py", "without the two dashes"),
        ("coins -- 'python3 mine.py'", "without quotes"),
        ("coins ./mine", "`-- ./mine`"),
        ("coins mine.go", "`-- go run mine.go`"),
        ("coins --sanitize -- cat", "needs a .rs, .cpp or .c source"),
        ("coins --eps=-1 -- cat", "a non-negative number"),
        ("--input n:1..9 --eps 1 -- cat", "give --brute too"),
        ("mine.py coins", "id first"),
        ("coins gone.cpp", "there is no file named gone.cpp"),
        ("coins", "give your program"),
        ("coins mine.py -- cat", "not both"),
        ("mine.py", "give a problem's id"),
        ("--brute cat -- cat", "--brute with --input or --gen"),
        ("coins --brute cat -- cat", "leave out the id"),
        (
            "codeforces-321e --input n:1..9 -- cat",
            "invalid input for codeforces",
        ),
        ("--tests gone -- cat", "cannot open gone"),
        ("--tests . --gen cat -- cat", "cannot be used with"),
        ("coins --time-limit=0 -- cat", "a positive number"),
        ("coins --time-limit=nan -- cat", "a positive number"),
    ] {
        directory
            .run_shell(&format!("recurrences check {arguments}"))
            .assert_status_and_text(2, &[advice]);
    }
}

#[test]
fn slow_brute_force_leaves_large_cases_unchecked() {
    let directory = TestDirectory::new();
    let brute = "x=$(cat); n=${x%% *}; echo $n >>sizes
        while [ $n -gt 6 ]; do :; done; echo \"$x\"";
    directory
        .write_file("slow.sh", brute)
        .write_file("loop.sh", "while :; do :; done");
    let output =
        run_stress_test(&directory, "sh slow.sh", "--brute-limit=.3 -- cat");
    assert_data_eq!(
        output.stdout,
        str![[r#"
check: accepted on [..] cases (seed 0)
Answers unchecked, as the brute force got slow: [..] more, run only for crashes, time and memory.
Slowest run: [..] s. Peak memory: [..] MB.

"#]]
    );
    let sizes: Vec<u32> =
        directory.read_file("sizes").lines().flat_map(str::parse).collect();
    assert!(sizes[0] == 1 && sizes.iter().filter(|&&n| n > 6).count() < 6);
    run_stress_test(
        &directory,
        "sh loop.sh",
        "--brute-limit=.05 --cases=9 -- cat",
    )
    .assert_status_and_text(2, &["no case was small enough"]);
    let check = "recurrences check --brute 'sh slow.sh' --brute-limit=.1";
    directory
        .run_shell(&format!("{check} --gen echo -- cat"))
        .assert_status_and_text(
            0,
            &["accepted on 6 cases", "got slow: 194 more"],
        );
    directory.write_file("mine.sh", "read n; [ $n -lt 1000 ] && echo $n");
    directory
        .run_shell(&format!("{check} --input n:1..1e9 -- sh mine.sh"))
        .assert_status_and_text(1, &["crash", "Input:\n    1000\n"]);
}

#[test]
fn brute_force_over_output_or_memory_limit_exits_with_status_2() {
    let directory = TestDirectory::new();
    directory.write_file("brute.sh", "read n; [ $n -lt 3 ] && echo $n || yes");
    directory
        .run_shell(
            "recurrences check --brute 'sh brute.sh' --input n:1..9 -- cat",
        )
        .assert_status_and_text(
            2,
            &["the brute force failed: it wrote over 32 MiB"],
        );
    if cfg!(target_os = "linux") {
        let limits = "--brute-limit=60 --memory-limit=20";
        run_stress_test(
            &directory,
            "tail /dev/zero",
            &format!("{limits} -- cat"),
        )
        .assert_status_and_text(
            2,
            &["the brute force failed: it used over 80 MB"],
        );
    }
}

#[test]
fn brute_force_that_never_prints_exits_with_status_2() {
    let directory = TestDirectory::new();
    let check = |brute: &str, program: &str| {
        directory.run_shell(&format!(
            "recurrences check --brute '{brute}' --input n:1..9 -- {program}"
        ))
    };
    check("true", "true").assert_status_and_text(2, &["never printed"]);
    check("true", "cat").assert_status_and_text(2, &["never printed"]);
    check("sed /1/d", "sed /1/d").assert_status_and_text(0, &["accepted"]);
    check("sed /1/d", "cat")
        .assert_status_and_text(1, &["Input:\n    1\n\nExpected: nothing"]);
}

#[test]
fn input_spec_without_brute_force_runs_largest_cases() {
    let directory = TestDirectory::new();
    directory.write_file("mine.sh", "read n; [ $n -lt 5000 ]");
    let check = |spec: &str| {
        directory.run_shell(&format!(
            "recurrences check --input {spec} -- sh mine.sh"
        ))
    };
    check("n:1..5000")
        .assert_status_and_text(1, &["crash", "Input:\n    5000\n"]);
    let output = check("n:1..3");
    assert_eq!(output.status, 0);
    assert_data_eq!(
        output.stdout,
        str![[r#"
check: no crash and no limit exceeded on 3 cases (seed 0)
The answers went unchecked; give --brute to check them.
Slowest run: [..] s. Peak memory: [..] MB.

"#]]
    );
}

#[test]
fn eps_accepts_absolute_or_relative_error() {
    let directory = TestDirectory::new();
    directory.write_file("1.in", "").write_file("1.out", "YES 0.5 2000000");
    for (actual, status) in [
        ("YES 0.500001 2.000001e6", 0),
        ("YES 0.500002 2000000", 1),
        ("YES 0.5 2000003", 1),
        ("YES nan 2000000", 1),
        ("NO 0.5 2000000", 1),
        ("YES 0.5", 1),
        ("YES 0.5 2000000 0", 1),
    ] {
        let check =
            format!("recurrences check --tests . --eps 1e-6 -- echo {actual}");
        directory.run_shell(&check).assert_status_and_text(status, &[]);
    }
}

#[test]
fn cases_and_duration_options_limit_stress_test() {
    for (options, expected) in [
        ("--input n:1..1e9 --cases 5", "on 5 cases"),
        ("--input n:1..1e9 --cases 150", "on 150 cases"),
        ("--input n:1..3 --cases 150", "on 3 cases"),
        ("--gen echo --cases 7", "on 7 cases"),
        ("--gen echo --duration 0.2", "accepted"),
    ] {
        let check = format!("recurrences check --brute cat {options} -- cat");
        TestDirectory::new()
            .run_shell(&check)
            .assert_status_and_text(0, &[expected]);
    }
}

#[test]
fn checker_follows_kattis_protocol() {
    let directory = TestDirectory::new();
    let validator = "read d; [ $(cat $2) = 2 ] || exit 1
        [ $(( $(cat $1) % d )) = 0 ] && exit 42
        echo no divisor >$3judgemessage.txt; exit 43";
    directory
        .write_file("1.in", "12\n")
        .write_file("1.ans", "2\n")
        .write_file("v.sh", validator);
    let check = "recurrences check --tests . --checker 'sh v.sh' -- echo";
    directory
        .run_shell(&format!("{check} 3"))
        .assert_status_and_text(0, &["accepted"]);
    directory.run_shell(&format!("{check} 5")).assert_status_and_text(
        1,
        &["status 43", "The checker said:\n    no divisor"],
    );
}
