//! Verdicts on programs that were written to be wrong, or to be just right.

use std::process::Command;
use std::sync::LazyLock;

use crate::{CommandOutput, run};

/// The example `faulty`, which `cargo test --test command` would not build.
static FAULTY: LazyLock<String> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--profile=test", "--example=faulty"]);
    cargo.arg("--message-format=json");
    let build = CommandOutput::from(cargo.output().unwrap());
    assert_eq!(build.status, 0, "{build:?}");
    let executable = build.stdout.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let path = message["executable"].as_str()?.to_string();
        (message["target"]["name"] == "faulty").then_some(path)
    });
    executable.unwrap()
});

fn judge_faulty_program(
    id: &str,
    name: &str,
    options: &[&str],
) -> CommandOutput {
    let command = ["--", &FAULTY, id, name];
    run(&[&["check", id], options, &command].concat(), b"")
}

#[test]
fn any_optimal_answer_is_accepted() {
    for (id, variant) in [
        ("sgu-202", "other-spares"),
        ("elevator", "mirrored"),
        ("ioi-2000-post", "mirrored"),
        ("uva-662", "mirrored"),
        ("luogu-p6246", "assumes-sorted"),
    ] {
        judge_faulty_program(id, variant, &["--cases=150"])
            .assert_status_and_text(0, &["accepted"]);
    }
}

#[test]
fn rare_bug_is_caught_with_any_seed() {
    for (id, bug, expected) in [
        ("cses-2087", "small-infinity", "found \"1000000000000000\""),
        ("luogu-p6246", "small-penalty", "    2 1\n    0 1000001\n"),
        ("atcoder-dp-k", "short-array", "crash"),
        ("atcoder-dp-k", "small-takes", "wrong answer"),
        ("uva-10404", "takes-fit", "crash"),
        ("coins", "short-period", "wrong answer"),
        ("cses-1729", "slow-on-odd", "time limit"),
    ] {
        for seed in ["--seed=0", "--seed=18446744073709551615"] {
            // Only this one's expected text depends on shrinking.
            let skip = (bug != "small-penalty").then_some("--no-shrink");
            let options = Vec::from_iter(
                [seed, "--time-limit=1"].into_iter().chain(skip),
            );
            judge_faulty_program(id, bug, &options)
                .assert_status_and_text(1, &[expected]);
        }
    }
}

#[cfg(unix)]
#[test]
fn program_gets_judge_memory_limit_and_stack() {
    let output =
        judge_faulty_program("cses-1097", "hungry", &["--time-limit=60"]);
    output.assert_status_and_text(1, &["memory limit", "it used over 512 MB"]);

    let directory = crate::TestDirectory::new();
    directory.write_file("1.in", "0").write_file("1.out", "1000000");
    let program = format!("'{}' any deep", *FAULTY);
    assert_ne!(
        directory.run_shell(&format!("ulimit -s 8192; {program}")).status,
        0
    );
    let check = "recurrences check --tests . --time-limit=60";
    let output = directory
        .run_shell(&format!("ulimit -S -s 8192; {check} -- {program}"));
    output.assert_status_and_text(0, &["accepted"]);
    let peak =
        output.stdout.split_once("memory: ").unwrap().1.split(' ').next();
    assert!((95..512).contains(&peak.unwrap().parse::<u32>().unwrap()));
}

#[test]
fn common_bugs_are_caught_and_explained() {
    let bugs = [
        ("lintcode-394", "zero-wins", "with no coins"),
        ("atcoder-dp-k", "complement", "no take fits"),
        ("cses-1729", "assume-sorted", "need not be sorted"),
        ("uva-10404", "by-lines", "an empty line"),
        ("coins", "nearest-loss", "a legal take"),
        ("coins", "early-period", "does not prove a period"),
        ("coins", "no-preperiod", "need not start at 0"),
        ("cses-1098", "add-values", "by xor"),
        ("atcoder-dp-l", "greedy", "the larger end"),
        ("cses-1097", "greedy", "wrong answer"),
        ("cses-1097", "parity", "wrong answer"),
        ("cses-1097", "zero-memo", "time limit on a known edge case"),
        ("cses-1097", "minus-memo", "time limit on a known edge case"),
        ("uva-10404", "no-space", "found \"Olliewins\""),
        ("cses-1729", "spaced", "expected \"WLWWWWLWLW\", found \"W\""),
        ("cses-2165", "wrong-goal", "do not all end on peg 3"),
        (
            "cses-2165",
            "illegal",
            "move 2: a disc may not land on a smaller one",
        ),
        ("uva-10254", "all-but-two", "wrong answer"),
        ("uva-10254", "wrap-64", "passes 64 bits"),
        ("uva-10254", "wrap-128", "passes 128 bits"),
        ("uva-10254", "lost-carry", "every carry"),
        ("uva-10444", "zero-ends", "not the end of the input"),
        ("uva-10444", "overflow", "overflow under a small answer"),
        ("hanoi", "wrap-128", "passes 128 bits"),
        ("sgu-202", "no-atop", "\"atop\" must name"),
        ("elevator", "greedy", "but the best is 11"),
        ("elevator", "descending", "distinct and ascend"),
        ("elevator", "lowest", "those stops give a total of 43, not 11"),
        ("cses-2087", "32-bit", "exceed 32 bits"),
        ("ioi-2000-post", "indices", "8 is not a position in the input"),
        ("uva-662", "plural", "one restaurant is written"),
        ("uva-662", "first-of-group", "those depots give a total of 3, not 2"),
        ("luogu-p6246", "first-alone", "starts at the first village"),
        ("luogu-p6246", "count-found", "no penalty gives exactly"),
        (
            "luogu-p6246",
            "too-few-places",
            "fewer distinct positions than stops",
        ),
    ];
    let mut missed = String::new();
    for (id, bug, expected) in bugs {
        let output = judge_faulty_program(id, bug, &["--time-limit=1"]);
        if output.status != 1 || !output.stdout.contains(expected) {
            missed += &format!("{bug}, for {expected:?}: {}\n", output.stdout);
        }
    }
    assert!(missed.is_empty(), "{missed}");
}
