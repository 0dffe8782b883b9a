//! Programs that exceed their limits, and signals to `check`.

use std::fs;
use std::time::{Duration, Instant};

use crate::TestDirectory;

/// Judges a shell script on the first case of `coins`, whose answer is "win 3".
fn judge_shell_script(
    directory: &TestDirectory,
    options: &str,
    script: &str,
) -> crate::CommandOutput {
    directory.write_file("1.in", "4 2\n2 3\n").write_file("mine.sh", script);
    directory.run_shell(&format!(
        "recurrences check coins --tests . {options} -- sh mine.sh"
    ))
}

#[test]
fn each_failure_kind_reports_verdict_time_and_memory() {
    for (script, expected) in [
        ("while :; do :; done", "time limit on ./1.in"),
        ("(while :; do :; done) & sleep 100", "over 0.1 s of CPU time"),
        ("exec >&- 2>&-; sleep 100", "idle timeout"),
        ("yes $(seq 99)", "output limit"),
        ("yes $(seq 99) >&2", "output limit"),
        ("echo oops >&2; exit 3", "Your standard error:\n    oops"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("kill 0", "SIGTERM"),
        ("true", "Your output: nothing"),
        ("printf '\\033[2J\\377'", "\u{fffd}[2J\u{fffd}"),
        ("echo win 3 3", "expected the end of the output, found \"3\""),
        ("echo win 03", "line 1, word 2: expected \"3\", found \"03\""),
    ] {
        let output = judge_shell_script(
            &TestDirectory::new(),
            "--time-limit=0.1",
            script,
        );
        output.assert_status_and_text(
            1,
            &[expected, "\nSlowest run: ", ". Peak memory: "],
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn accepted_run_over_judge_time_limit_warns() {
    let past = "past the judge's own limit of 1 s";
    let script = "until [ $((user + system)) -gt 101 ]; do
            read _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$$/stat
        done; echo win 3";
    let output =
        judge_shell_script(&TestDirectory::new(), "--time-limit=60", script);
    output.assert_status_and_text(0, &["accepted on 1 case\n", past]);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_limit_kills_growing_program() {
    // Without polling, it would end by its own cap, at four times the limit.
    let script = "ulimit -v 400000; tail /dev/zero; echo reached";
    let output = judge_shell_script(
        &TestDirectory::new(),
        "--memory-limit=100 --time-limit=60",
        script,
    );
    output.assert_status_and_text(
        1,
        &["memory limit", "over 100 MB", "Your output: nothing"],
    );
}

#[test]
fn program_may_reopen_standard_streams() {
    let script = "cat /dev/stdin >/dev/stderr
        echo win >/dev/stdout; echo 3 >/dev/stdout";
    judge_shell_script(&TestDirectory::new(), "", script)
        .assert_status_and_text(0, &["accepted"]);
}

#[test]
fn exit_status_survives_closed_stdout() {
    for (program, status) in [("sleep .3", "1\n"), ("sh mine.sh", "0\n")] {
        let directory = TestDirectory::new();
        judge_shell_script(&directory, "", "sleep .3; echo win 3");
        let check = format!("recurrences check coins --tests . -- {program}");
        directory.run_shell(&format!("{{ {check}; echo $? >status; }} | true"));
        assert_eq!(directory.read_file("status"), status);
    }
}

#[test]
fn inherited_child_process_is_not_killed() {
    let directory = TestDirectory::new();
    // As with `> >(tee log)`, the reader is a child that `check` inherits.
    let script = "mkfifo pipe; tee log <pipe &
        exec recurrences check coins -- true >pipe";
    directory.run_shell(script).assert_status_and_text(1, &["wrong answer"]);
    assert!(directory.read_file("log").contains("wrong answer"));
}

#[cfg(target_os = "linux")]
#[test]
fn every_exit_path_kills_descendant_processes() {
    let children = "sleep 100 & echo $! >>pids
        setsid sleep 100 & echo $! $$ $PPID >>pids; sleep 0.1";
    let signals = ["INT", "QUIT", "TERM", "HUP", "KILL"];
    let signals =
        signals.map(|name| format!("kill -{name} $(cat check); sleep 100"));
    for last_command in
        signals.iter().map(String::as_str).chain(["true", "sleep 100"])
    {
        let directory = TestDirectory::new();
        directory.write_file("mine.sh", &format!("{children}; {last_command}"));
        let check = "echo $$ >check
            exec recurrences check coins --time-limit=.1 -- sh mine.sh";
        assert_ne!(directory.run_shell(check).status, 0);
        let start = Instant::now();
        for pid in directory.read_file("pids").split_whitespace() {
            let state = || fs::read_to_string(format!("/proc/{pid}/stat"));
            while state().is_ok_and(|state| !state.contains(") Z ")) {
                assert!(
                    start.elapsed() < Duration::from_secs(10),
                    "{last_command}"
                );
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    }
}

#[test]
fn interrupt_while_shrinking_reports_smallest_failure() {
    let directory = TestDirectory::new();
    // It fails on a long input, and interrupts the run after its third failure.
    let script =
        "[ $(wc -l <failures) = 3 ] && kill -INT $(cat check) && sleep 100
        x=$(cat); [ ${#x} -gt 50 ] && echo $x >>failures && exit 1; echo $x";
    directory.write_file("mine.sh", script).write_file("failures", "");
    let output = directory.run_shell(
        "echo $$ >check; exec recurrences check --brute cat \
         --input 'a[6]:0..1e18' -- sh mine.sh",
    );
    let last =
        directory.read_file("failures").lines().last().unwrap().to_string();
    output.assert_status_and_text(
        1,
        &["Found a crash; shrinking", "Interrupted", &last],
    );
}

#[test]
fn long_output_excerpt_shows_first_difference() {
    let (directory, long) = (TestDirectory::new(), "W".repeat(5000));
    for (gap, shown) in [
        ("", ["WWL", "WWX", "from character 5001"]),
        (" ", ["W W L", "W W X", "word 5001"]),
        ("\n", ["W\n    L", "W\n    X", "line 5001"]),
    ] {
        let start = long.replace('W', &format!("W{gap}"));
        directory.write_file("1.in", &format!("{start}X{gap}{long}"));
        directory.write_file("1.out", &format!("{start}L{gap}{long}"));
        directory
            .run_shell("recurrences check --tests . -- cat")
            .assert_status_and_text(1, &shown);
    }
}

#[test]
fn large_input_is_saved_once_and_replays() {
    let directory = TestDirectory::new();
    let program = "sh -c 'head -c 90 | recurrences solve atcoder-dp-l'";
    let cases = "--input 'n:40 / a[n]:1e9'";
    let check = |more| {
        directory.run_shell(&format!("recurrences check atcoder-dp-l {more}"))
    };
    for _ in 0..2 {
        check(format!("{cases} -- {program}"))
            .assert_status_and_text(1, &["saved to atcoder-dp-l-"]);
        assert_eq!(directory.run_shell("ls").stdout.lines().count(), 1);
    }
    check(format!("--tests *.in -- {program}"))
        .assert_status_and_text(1, &["on atcoder-dp-l-"]);
    check("--tests . -- recurrences solve atcoder-dp-l".into())
        .assert_status_and_text(0, &[]);
    directory.run_shell("for file in *.in; do echo notes >$file; done");
    check(format!("{cases} -- {program}"))
        .assert_status_and_text(1, &["not saved"]);
    assert_eq!(directory.run_shell("cat *.in").stdout, "notes\n");
}

#[test]
fn same_seed_generates_same_cases() {
    let log = |seed| {
        let directory = TestDirectory::new();
        let cases = format!(
            "--brute cat --input 'a[3]:0..99' --seed {seed} --cases 20"
        );
        let program = "sh -c 'tee -a log | tr 4 5'";
        directory.run_shell(&format!("recurrences check {cases} -- {program}"));
        directory.read_file("log")
    };
    assert!(log(5) == log(5) && log(5) != log(6));
}

#[test]
fn sleeping_is_not_charged_as_cpu_time() {
    judge_shell_script(
        &TestDirectory::new(),
        "--time-limit=.2",
        "sleep .3; echo win 3",
    )
    .assert_status_and_text(0, &["accepted"]);
}

/// It competes for one CPU at the lowest priority, for longer than the timeout.
#[cfg(target_os = "linux")]
#[test]
fn cpu_starved_program_gets_no_idle_or_timeout_verdict() {
    let directory = TestDirectory::new();
    let spin =
        "cpu=$(awk '/Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
        exec taskset -c $cpu nice -n $1 sh -c 'until [ -e stop ]; do :; done'";
    directory
        .write_file("spin.sh", spin)
        .write_file("1.in", "")
        .write_file("1.out", "");
    directory.write_file("mine.sh", "(sleep 1.9; touch stop) & sh spin.sh 19");
    let script = "sh spin.sh 0 &
        recurrences check --tests . --time-limit=.15 -- sh mine.sh
        touch stop; wait";
    directory.run_shell(script).assert_status_and_text(0, &["accepted"]);
}

#[test]
fn interrupt_reports_how_many_cases_passed() {
    let directory = TestDirectory::new();
    let script =
        "read n; [ $n = 4 ] && kill -INT $(cat check) && sleep 100; echo $n";
    let output = directory.write_file("mine.sh", script).run_shell(
        "echo $$ >check; exec recurrences check --brute cat --gen echo -- sh mine.sh",
    );
    output.assert_status_and_text(2, &["interrupted after 3 cases passed"]);
}
