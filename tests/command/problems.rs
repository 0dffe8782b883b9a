//! What holds for every problem. `PROBLEMS="cses-1097 uva"` chooses some.

use std::fs;
use std::sync::Mutex;

use crate::cpp::{CppCompiler, select_problem_ids};
use crate::run;

/// A problem's sample input and its answer, as `show` prints them.
pub fn read_sample(id: &str) -> [String; 2] {
    let shown = run(&["show", id], b"").stdout;
    ["Sample input:\n", "Sample output:\n"].map(|heading| {
        let lines = shown.split_once(heading).unwrap().1.lines();
        let lines = lines.map_while(|line| line.strip_prefix("    "));
        lines.map(|line| format!("{line}\n")).collect()
    })
}

/// Then `solve`, the cases and the output check all agree with an independent
/// solution.
fn assert_cpp_solutions_are_accepted(ids: Vec<String>) {
    let compiler = CppCompiler::new();
    let (pending, rejections) = (Mutex::new(ids), Mutex::new(Vec::new()));
    let pop_id = || pending.lock().unwrap().pop();
    let judge_pending = || {
        while let Some(id) = pop_id() {
            let solution = compiler.compile_solution(&id);
            let solution = solution.to_str().unwrap();
            let args = ["check", &id, "--time-limit=60", "--", solution];
            let output = run(&args, b"");
            if output.status != 0 || output.stdout.contains("left out") {
                rejections.lock().unwrap().push(output.stdout + &output.stderr);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(judge_pending);
        }
    });
    let rejections = rejections.into_inner().unwrap();
    assert!(rejections.is_empty(), "{}", rejections.join("\n"));
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn sampled_problems_accept_their_cpp_solutions() {
    let ids = ["lintcode-394", "cses-2165", "ioi-2000-post", "cses-1722"];
    assert_cpp_solutions_are_accepted(ids.map(String::from).into());
}

#[test]
#[ignore = "slow, and needs g++"]
fn every_problem_accepts_its_cpp_solution() {
    assert_cpp_solutions_are_accepted(select_problem_ids());
}

#[cfg(unix)]
#[test]
fn every_problem_compares_token_by_token() {
    for id in select_problem_ids() {
        let (directory, [input, answer]) =
            (tempfile::tempdir().unwrap(), read_sample(&id));
        fs::write(directory.path().join("1.in"), input).unwrap();
        let tests = directory.path().to_str().unwrap();
        let words: Vec<_> = answer.split_whitespace().collect();
        let (whole, rest) = (words.join(" "), words[1..].join(" "));
        let letters: Vec<_> = whole.chars().map(String::from).collect();
        for output in [
            words.concat(),
            letters.join(" "),
            rest,
            whole.clone() + " 1",
            words.join(" \r\n\t"),
        ] {
            let result = run(
                &["check", &id, "--tests", tests, "--", "echo", &output],
                b"",
            );
            let is_correct =
                output.split_whitespace().eq(words.iter().copied());
            assert_eq!(
                result.status,
                i32::from(!is_correct),
                "{output:?}: {result:?}"
            );
        }
    }
}

#[test]
fn show_prints_statement_without_naming_the_method() {
    let shown = run(&["show", "CSES-2087"], b"").stdout;
    for part in [
        "cses-2087: Houses and Schools (CSES)\n",
        "https://cses.fi/problemset/task/2087\n1 s and 512 MB.\n",
        "Input:\n    n k\n    c[1] … c[n]\n",
        "Limits:\n    1 ≤ n ≤ 3000\n    1 ≤ k ≤ n\n    1 ≤ c[i] ≤ 10⁹\n",
        "Sample output:\n    11\n",
    ] {
        assert!(shown.contains(part), "{part} in {shown}");
    }
    assert!(!shown.contains("halving"));
    assert!(shown.lines().all(|line| line.chars().count() < 80));
    for id in select_problem_ids().iter().filter(|id| id.starts_with("uva")) {
        assert!(run(&["show", id], b"").stdout.contains("UVa offers no Rust"));
    }
}

#[test]
fn unknown_id_is_rejected_with_advice() {
    for (id, advice) in [
        ("cses-9999", "--brute"),
        ("cses-1079", "--brute"),
        ("atcoder-dp-a", "--brute"),
        ("cses1097", "do you mean cses-1097?"),
        ("6246", "do you mean luogu-p6246?"),
        ("elevater", "do you mean elevator?"),
    ] {
        for args in [&["show", id][..], &["solve", id], &["check", id, "x.rs"]]
        {
            let result = run(args, b"");
            assert!(
                result.status == 2 && result.stderr.contains(advice),
                "{result:?}"
            );
        }
    }
}

#[test]
fn help_matches_snapshot() {
    let subcommands =
        ["", "book", "notebook", "show", "solve", "check", "guess"];
    let get_help = |name: &str| {
        let args = [name, "--help"];
        run(&args[usize::from(name.is_empty())..], b"").stdout
    };
    let expected = snapbox::file!["snapshots/help.txt"];
    snapbox::assert_data_eq!(subcommands.map(get_help).join("\n"), expected);
}
