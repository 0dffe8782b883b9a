//! Running and judging code, and what the page is told about it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    NotebookServer, start_one_cell_server, wait_until, write_one_page_book,
};

/// A clone with an empty library, which is built once for all the tests.
static SHARED_CLONE: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("notebook-clone");
    write_one_page_book(
        &root,
        "a",
        include_str!("../../fixtures/notebook_page.md"),
    );
    fs::write(root.join("src/lib.rs"), "").unwrap();
    root
});

fn start_server_in_shared_clone() -> (TempDir, NotebookServer) {
    let directory = tempfile::tempdir_in(&*SHARED_CLONE).unwrap();
    let server = NotebookServer::start(directory.path());
    (directory, server)
}

/// One call serves both: `run` ignores `language`, and `judge` ignores `input`.
fn build_run_or_judge_request(call: &str, block: &Value, code: &str) -> Value {
    json!({
        "call": call,
        "id": block["id"],
        "code": code,
        "input": "2\n-9 31\n",
        "language": "rs",
    })
}

/// Asserts the verdict, and that what the page shows contains `expected`.
/// Returns all that the page shows.
#[track_caller]
fn assert_verdict_and_output(
    server: &NotebookServer,
    call: Value,
    passes: bool,
    expected: &str,
) -> String {
    let report = server.call_api(call.clone()).unwrap();
    let text = ["stdout", "stderr", "message"]
        .map(|key| report[key].as_str().unwrap())
        .join("\n");
    assert!(
        report["passed"] == passes && text.contains(expected),
        "expected {expected:?} from {call}, got:\n{text}"
    );
    assert!(text.len() < 100_000);
    for generated in
        ["include!", "cell_runtime", "main.rs", "//@", "| {", "*actual"]
    {
        assert!(
            !text.contains(generated),
            "{call} quotes the wrapper:\n{text}"
        );
    }
    text
}

/// Runs each `(code, passes, expected)` on block `index` of this `kind`.
#[track_caller]
fn assert_block_run_results(
    kind: &str,
    index: usize,
    cases: &[(&str, bool, &str)],
) {
    let (_directory, server) = start_server_in_shared_clone();
    let block = &server.list_blocks("a", kind)[index];
    for &(code, passes, expected) in cases {
        let call = build_run_or_judge_request("run", block, code);
        assert_verdict_and_output(&server, call, passes, expected);
    }
}

#[test]
fn installed_command_runs_each_kind_of_block() {
    let directory = tempfile::tempdir().unwrap();
    let server = NotebookServer::start(directory.path());
    let run_code = |block: &Value, code: &str, passes, expected| {
        assert_verdict_and_output(
            &server,
            build_run_or_judge_request("run", block, code),
            passes,
            expected,
        )
    };
    let get_code =
        |block: &Value| block["key"]["original"].as_str().unwrap().to_string();

    let cell = server.find_block("coins/one-or-two", "cell");
    let code = "print!(\"{}\", hanoi::fewest_moves(64, 4).unwrap())";
    run_code(&cell, code, true, "18433");

    let listing = server.find_block("coins/one-or-two", "listing");
    run_code(&listing, &get_code(&listing), true, "It passes its tests.");
    let broken = get_code(&listing).replace("[1, 2]", "[1]");
    run_code(&listing, &broken, false, "This fails: assert_eq!(");

    // This one calls another listing, and `num_bigint`.
    let dependent = server.find_block("hanoi/any-pegs", "listing");
    run_code(&dependent, &get_code(&dependent), true, "It passes its tests.");

    let program = server.find_block("coins/card", "program");
    let text = run_code(&program, &get_code(&program), true, "It ran.");
    assert!(text.starts_with("31\n"), "{text}");
}

#[test]
fn judge_rejects_wrong_program_and_accepts_correct_one() {
    let (_directory, server) = start_server_in_shared_clone();
    let program = server.find_block("a", "program");
    let call = build_run_or_judge_request(
        "judge",
        &program,
        "fn main() { print!(\"8\") }",
    );
    let text = assert_verdict_and_output(&server, call, false, "wrong answer");
    assert!(text.ends_with("Not accepted."));

    let problem = server.find_block("problems/cses-1633", "problem");
    let mut call = build_run_or_judge_request("judge", &problem, "");
    call["language"] = "../rs".into();
    assert!(server.call_api(call).is_err());
    let code = "fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let n: usize = input.trim().parse().unwrap();
        let mut dp = [0, 0, 0, 0, 0, 1u64];
        for i in 0..n {
            dp[i % 6] = dp.iter().sum::<u64>() % 1_000_000_007;
        }
        print!(\"{}\", dp[(n - 1) % 6]);
    }";
    let call = build_run_or_judge_request("judge", &problem, code);
    assert!(
        assert_verdict_and_output(&server, call, true, "")
            .ends_with("Accepted.")
    );
}

#[test]
fn cell_reports_panics_and_exceeded_limits() {
    let overflow = "let mut n = 1u8;\nfor _ in 0..9 { n *= 2 }";
    let allocate = "print!(\"so far\"); let mut v = vec![];
        loop { v.push(vec![1u8; 1 << 20]); }";
    assert_block_run_results(
        "cell",
        0,
        &[
            (overflow, false, "line 2: attempt to multiply with overflow"),
            ("loop { println!(\"y\") }", false, "Stopped: it printed more"),
            (allocate, false, "so far\n\nStopped: it used more than"),
            ("print!(\"and on\")", true, "and on"),
        ],
    );
}

#[test]
fn cell_that_defines_main_runs_it_once() {
    let define = "fn main() { print!(\"<b>\") }";
    let [implicit, explicit, threaded] =
        ["// done", "main();", "std::thread::spawn(main).join();"]
            .map(|rest| format!("print!(\"=\"); {define} {rest}"));
    let cases =
        [&implicit, &explicit, &threaded].map(|c| (&c[..], true, "=<b>\n"));
    assert_block_run_results("cell", 0, &cases);
}

#[test]
fn compile_error_shows_user_line_and_hides_wrapper() {
    assert_block_run_results(
        "cell",
        0,
        &[
            ("\n\nlet n: u8 = \"one\";", false, "--> cell.rs:3:13"),
            ("\nif true {", false, "--> cell.rs:2:"),
            ("const N: u8 = loop {};", false, "cell.rs:1:"),
            ("let n =", false, "expected expression"),
            ("HashMap::new();", false, "use std::collections::HashMap;"),
            ("print!(\"{}\", [1]);", false, "cell.rs:1:"),
        ],
    );
    let wrong_type = "fn square(n: u8) -> u64 { 0 }";
    assert_block_run_results(
        "starter",
        0,
        &[
            (wrong_type, false, "expected `u64`, found `u8`"),
            ("", false, "cannot find function `square`"),
        ],
    );
    assert_block_run_results(
        "program",
        0,
        &[("", false, "`main` function not found")],
    );
}

#[test]
fn compile_error_gives_the_new_name_of_a_renamed_item() {
    let table = include_str!("../../../src/bin/recurrences/renamed.tsv");
    let (old, new) = table.lines().next().unwrap().split_once('\t').unwrap();
    let code = format!("{}();", old.rsplit("::").next().unwrap());
    let expected = format!("`{old}` has been replaced by `{new}`");
    assert_block_run_results("cell", 0, &[(&code, false, &expected)]);
}

#[test]
fn program_may_use_crate_paths_macros_and_inner_attributes() {
    let with_macro = "#[macro_export] macro_rules! one { () => { 1 } }
        mod a { pub fn get() -> u8 { crate::one!() + crate::TWO } }
        const TWO: u8 = 2;
        fn main() { print!(\"{}\", a::get()); std::process::abort() }";
    let with_attribute = "#![allow(unused)]\nfn main() { print!(\"4\") }";
    assert_block_run_results(
        "program",
        0,
        &[(with_macro, false, "3\n"), (with_attribute, true, "4\n")],
    );
}

#[test]
fn mistake_block_is_fixed_only_if_its_assertion_fails() {
    let assertion = "  assert_ne!(guess, squares[3]);";
    let [wrong, repaired, out_of_bounds] =
        [("6", "[0, 1, 4, 9]"), ("9", "[0, 1, 4, 9]"), ("9", "vec![0]")].map(
            |(guess, squares)| {
                format!(
                    "let (guess, squares) = ({guess}, {squares});\n{assertion}"
                )
            },
        );
    assert_block_run_results(
        "cell",
        1,
        &[
            (&wrong, true, "It ran."),
            (&repaired, true, "Repaired"),
            (&out_of_bounds, false, "It panicked."),
        ],
    );
}

#[test]
fn starter_code_reports_smallest_failing_case() {
    let cases = [
        ("n", false, "It fails on n = 2\n   yours: 2\nexpected: 4"),
        ("[0, 1, 4][n as usize]", false, "on n = 3\nA panic on line 1"),
        ("std::process::exit(0)", false, "before the tests"),
        ("n.pow(2)", true, "passes"),
        (
            "if n == 4 { print!(\"so far\"); loop {} } n * n",
            false,
            "so far\nIt fails on n = 4\n\nStopped after 5 seconds of CPU time",
        ),
    ];
    let codes = cases.map(|c| format!("fn square(n: u8) -> u8 {{ {} }}", c.0));
    let cases = codes.iter().zip(cases).map(|(code, c)| (&code[..], c.1, c.2));
    assert_block_run_results("starter", 0, &Vec::from_iter(cases));
}

#[test]
fn missing_rust_serves_book_and_gives_install_advice() {
    let (_directory, server) = start_one_cell_server();
    let call =
        build_run_or_judge_request("run", &server.find_block("a", "cell"), "");
    assert!(server.call_api(call).unwrap_err().contains("rustup.rs"));
}

#[cfg(target_os = "linux")]
#[test]
fn library_build_or_link_failure_reaches_terminal_and_page() {
    use std::os::unix::fs::PermissionsExt;

    let check_library = |server: &NotebookServer| {
        let status = server.call_api(json!({ "call": "check_library" }));
        status.unwrap()["error"].as_str().map(String::from)
    };
    let (directory, server) = start_server_in_shared_clone();
    assert_eq!(check_library(&server), None);

    let (directory, stderr_path) =
        (directory.path(), directory.path().join("e"));
    let linker = directory.join("cc");
    fs::write(&linker, "#!/bin/sh\necho 'the linker is broken' >&2; exit 1")
        .unwrap();
    fs::set_permissions(linker, PermissionsExt::from_mode(0o700)).unwrap();
    let path =
        format!("{}:{}", directory.display(), std::env::var("PATH").unwrap());
    for (variable, value, expected) in [
        ("RUSTFLAGS", "--no-such-flag", "Unrecognized option: 'no-such-flag'"),
        ("PATH", &path, "the linker is broken"),
    ] {
        let mut command = NotebookServer::build_server_command(directory);
        command.stderr(fs::File::create(&stderr_path).unwrap());
        let server = NotebookServer::spawn(
            command.arg("--no-open").env(variable, value),
        );
        let read_stderr = || fs::read_to_string(&stderr_path).unwrap();
        assert!(wait_until(|| read_stderr().contains("cells cannot run")));
        let error = check_library(&server).unwrap();
        assert!(error.contains(expected), "{error}");
        assert!(wait_until(|| read_stderr().contains(expected)));
    }
}

/// Starts code that spawns a detached child and sleeps. Returns the open
/// request, and the `/proc` directories of both processes.
#[cfg(target_os = "linux")]
fn start_sleeping_program(
    server: &NotebookServer,
    call: &str,
    directory: &Path,
) -> (std::net::TcpStream, Vec<PathBuf>) {
    let id_file = directory.join("process-ids");
    let code = format!(
        "use std::process::*;
        fn main() {{
            let child = Command::new(\"setsid\").args([\"sleep\", \"99\"]).spawn();
            let mut child = child.unwrap();
            std::fs::write({id_file:?}, format!(\"{{}} {{}}\", id(), child.id()));
            child.wait();
        }}"
    );
    let call = build_run_or_judge_request(
        call,
        &server.find_block("a", "program"),
        &code,
    );
    let request = server.open_connection(&server.format_post_request(&call));
    assert!(wait_until(|| fs::read(&id_file).is_ok_and(|ids| !ids.is_empty())));
    let ids = fs::read_to_string(id_file).unwrap();
    (request, ids.split(' ').map(|id| Path::new("/proc").join(id)).collect())
}

#[cfg(target_os = "linux")]
#[test]
fn aborted_request_kills_the_program_and_deletes_its_files() {
    for call in ["run", "judge"] {
        let (directory, server) = start_server_in_shared_clone();
        let (request, processes) =
            start_sleeping_program(&server, call, directory.path());
        drop(request);
        let start = std::time::Instant::now();
        assert!(wait_until(|| processes.iter().all(|path| !path.exists())));
        assert!(wait_until(|| {
            let entries = walkdir::WalkDir::new(directory.path()).into_iter();
            entries.flatten().all(|entry| {
                let name = entry.file_name().to_string_lossy();
                !name.starts_with("mine") && name != "cell.rs"
            })
        }));
        // An idle timeout would have ended it too, but later.
        assert!(start.elapsed().as_secs() < 8, "{call}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn signal_to_the_server_leaves_no_process_running() {
    for signal in ["-INT", "-TERM", "-KILL"] {
        let (directory, mut server) = start_server_in_shared_clone();
        let (_request, processes) =
            start_sleeping_program(&server, "run", directory.path());
        let mut kill = std::process::Command::new("kill");
        kill.args([signal, &server.child.id().to_string()]);
        assert!(kill.status().unwrap().success());
        assert_eq!(server.child.wait().unwrap().success(), signal != "-KILL");
        let are_gone = || processes.iter().all(|path| !path.exists());
        assert!(wait_until(are_gone), "{signal}");
    }
}
