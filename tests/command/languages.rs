//! `check` on sources as contestants write them, in each language.

use snapbox::{assert_data_eq, str};

use crate::{CommandOutput, TestDirectory};

/// Judges `code`, saved as `file_name`, on the input 2 with the answer 4.
fn judge_source_code(
    file_name: &str,
    code: &str,
    options: &str,
) -> CommandOutput {
    let directory = TestDirectory::new();
    directory
        .write_file("1.in", "2\n")
        .write_file("1.out", "4\n")
        .write_file(file_name, code);
    directory.run_shell(&format!(
        "recurrences check --tests . {options} '{file_name}'"
    ))
}

/// `code` must print "win 3".
fn assert_compiles_and_judges(file_name: &str, code: &str) {
    let directory = TestDirectory::new();
    directory.write_file("1.in", "4 2\n2 3\n").write_file(file_name, code);
    let check = format!("recurrences check coins --tests . '{file_name}'");
    directory.run_shell(&check).assert_status_and_text(0, &["accepted"]);
    directory
        .run_shell(&format!("recurrences check coins '{file_name}'"))
        .assert_status_and_text(1, &["wrong answer"]);
    directory.write_file(file_name, &code.replace(')', "]"));
    let message = format!("{file_name} does not compile");
    directory.run_shell(&check).assert_status_and_text(2, &[&message, "win 3"]);
    assert_eq!(directory.run_shell("ls").stdout.lines().count(), 2);
}

#[test]
fn rust_source_is_compiled_and_judged() {
    assert_compiles_and_judges(
        "my file.rs",
        "fn main() { println!(\"win 3\"); }",
    );
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn cpp_source_is_compiled_and_judged() {
    assert_compiles_and_judges(
        "mine.cpp",
        "#include <cstdio>\nint main() { puts(\"win 3\"); }",
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs python3")]
fn python_source_is_compiled_and_judged() {
    assert_compiles_and_judges("mine.py", "print(\"win 3\")");
}

#[test]
fn missing_compiler_gets_installation_advice() {
    for file_name in ["a.rs", "a.cpp", "a.c", "a.java", "a.py"] {
        let script = format!(
            "r=$(command -v recurrences); PATH=/none \"$r\" check coins {file_name}"
        );
        TestDirectory::new()
            .write_file(file_name, "")
            .run_shell(&script)
            .assert_status_and_text(2, &["cannot run", "install it"]);
    }
}

#[test]
fn rust_2024_and_2021_both_compile() {
    for code in [
        "fn main() { if let Some(n) = Some(4) && n > 0 { print!(\"{n}\") } }",
        "fn main() { let gen = 4; print!(\"{gen}\") }",
    ] {
        judge_source_code("a.rs", code, "")
            .assert_status_and_text(0, &["accepted"]);
    }
}

#[test]
#[ignore = "downloads and builds proconio"]
fn rust_source_can_import_proconio() {
    let code = "use proconio::{fastout, input};
        #[fastout] fn main() { input! { n: u64 } println!(\"{}\", n * n); }";
    judge_source_code("a.rs", code, "")
        .assert_status_and_text(0, &["accepted"]);
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn cpp_23_cpp_20_and_c_all_compile() {
    let main = "int main() { __builtin_puts(\"4\"); }";
    for (file_name, code) in [
        ("a.cpp", "struct Grid { int operator[](int row, int column); };"),
        ("a.cpp", "int& get(int&& x) { return x; }"),
        (
            "a.c",
            "#include <math.h>\ndouble f(double new) { return cbrt(new); }",
        ),
    ] {
        judge_source_code(file_name, &format!("{code}\n{main}"), "")
            .assert_status_and_text(0, &["accepted"]);
    }
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn missing_atcoder_library_gets_advice() {
    judge_source_code("a.cpp", "#include <atcoder/absent>", "")
        .assert_status_and_text(2, &["ac-library", "CPLUS_INCLUDE_PATH"]);
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn online_judge_macro_disables_freopen() {
    let code = r#"#include <cstdio>
        int main() {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);
        #endif
            int n;
            if (scanf("%d", &n)) printf("%d", n * n);
        }"#;
    let directory = TestDirectory::new();
    directory
        .write_file("1.in", "3")
        .write_file("1.out", "9")
        .write_file("output.txt", "notes");
    directory
        .write_file("right.cpp", code)
        .write_file("wrong.cpp", &code.replace("n * n", "n"));
    directory
        .run_shell("recurrences check --tests . right.cpp")
        .assert_status_and_text(0, &["accepted on 1 case"]);
    directory
        .run_shell(
            "recurrences check --brute right.cpp --input n:1..9 wrong.cpp",
        )
        .assert_status_and_text(1, &["wrong answer", "Input:\n    2\n"]);
    assert_eq!(directory.read_file("output.txt"), "notes");
}

#[test]
#[cfg_attr(not(has_java), ignore = "needs javac")]
fn java_source_runs_under_any_name_with_deep_recursion() {
    let code = "package contest;
        public class Solution {
            static int descend(int n) { return n == 0 ? 4 : descend(n - 1); }
            public static void main(String[] args) { System.out.print(descend(1000000)); }
        }";
    judge_source_code("a.java", code, "--time-limit=20")
        .assert_status_and_text(0, &["accepted"]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs python3")]
fn python_ignores_local_file_named_as_standard_module() {
    let directory = TestDirectory::new();
    directory.write_file("1.in", "2").write_file("1.out", "4");
    directory
        .write_file("token.py", "raise SystemExit(3)")
        .write_file("helper.py", "four = 4");
    let check = "recurrences check --tests . mine.py";
    let code = "import helper, tokenize\nif __name__ == '__main__': print(helper.four)";
    directory
        .write_file("mine.py", code)
        .run_shell(check)
        .assert_status_and_text(0, &["accepted"]);
    directory
        .write_file("mine.py", "print(4, file=sys.stdout)")
        .run_shell(check)
        .assert_status_and_text(1, &["NameError"]);
}

#[test]
fn rust_overflow_is_reported_with_its_line() {
    let code = "fn main() {\n    let a = std::hint::black_box([200u8, 100]);\n    \
        print!(\"{}\", a.iter().sum::<u8>());\n}";
    assert_data_eq!(
        judge_source_code("a.rs", code, "").stdout,
        str![[r#"
check: wrong answer on ./1.in
...
Slowest run: [..]

Run-time checks found:
    a.rs:3: attempt to add with overflow
    print!("{}", a.iter().sum::<u8>());

"#]]
    );
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn cpp_overflow_and_overrun_are_reported_with_their_lines() {
    let overflow = "volatile int n = 1 << 30;\nint main() { __builtin_printf(\"%d\", n * 5); }";
    judge_source_code("a.cpp", overflow, "").assert_status_and_text(
        1,
        &["wrong answer", "a.cpp:2: signed integer overflow"],
    );

    // Its output is right, so only --sanitize finds these.
    for (declaration, message) in [
        ("volatile char* a = new char[2];", "a.cpp:4: heap-buffer-overflow"),
        ("std::vector<char> a(2);", "a.cpp:4: Assertion"),
    ] {
        let code = format!(
            "#include <vector>\n{declaration}\nvolatile int n = 2;\n\
             int main() {{ a[n] = 1; __builtin_puts(\"4\"); }}"
        );
        judge_source_code("a.cpp", &code, "--sanitize")
            .assert_status_and_text(1, &["crash", message]);
    }
}

#[test]
fn sighup_leaves_no_temporary_directory() {
    let directory = TestDirectory::new();
    let hang_up = "#!/bin/sh\nmktemp; kill -HUP $(cat pid); sleep 100";
    directory.write_file("rustc", hang_up).write_file("a.rs", "");
    for program in ["a.rs", "-- ./rustc"] {
        let output = directory.run_shell(&format!(
            "mkdir -p temp; chmod +x rustc; echo $$ >pid
             export PATH=$PWD:$PATH TMPDIR=$PWD/temp
             exec recurrences check coins {program}"
        ));
        output.assert_status_and_text(2, &["interrupted"]);
        assert_eq!(directory.run_shell("ls -A temp").stdout, "");
        // From here on it stands for the submission, whose files are its own.
        directory.write_file("rustc", &hang_up.replace("mktemp; ", ""));
    }
}
