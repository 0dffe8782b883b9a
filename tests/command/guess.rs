//! `recurrences guess`, with terms as they are typed and pasted.

use snapbox::{IntoData, assert_data_eq, str};

use crate::{CommandOutput, TestDirectory, run};

fn run_guess(line: &str, input: &[u8]) -> CommandOutput {
    let arguments = line.split(' ').filter(|argument| !argument.is_empty());
    run(&Vec::from_iter(["guess"].into_iter().chain(arguments)), input)
}

fn get_last_guess_output_line(line: &str) -> String {
    let output = run_guess(line, b"");
    assert_eq!(output.status, 0, "{line}: {output:?}");
    output.stdout.lines().last().unwrap().into()
}

#[test]
fn documented_guess_examples_match_output() {
    let page = include_str!("../../book/src/counting/guess.md");
    let blocks = page.split("```console\n").skip(1);
    let blocks = blocks.map(|rest| rest.split("```").next().unwrap());
    let transcripts: Vec<&str> =
        blocks.flat_map(|b| b.split("$ ").skip(1)).collect();
    assert!(transcripts.len() >= 6);
    for transcript in transcripts {
        let (command, expected) = transcript.split_once('\n').unwrap();
        let arguments = shlex::split(command).unwrap();
        let arguments: Vec<&str> =
            arguments.iter().map(String::as_str).collect();
        let output = match arguments[..] {
            ["echo", input, "|", "recurrences", ..] => {
                run(&arguments[4..], input.as_bytes())
            }
            ["recurrences", ..] => run(&arguments[1..], b""),
            _ => panic!("cannot replay {command}"),
        };
        assert_data_eq!(output.stdout + &output.stderr, expected.raw());
    }
}

#[test]
fn pasted_terms_parse_like_plain_terms() {
    let expected = run_guess("-1 2 -4 8 -16 --term 9", b"");
    assert!(
        expected.stdout.starts_with("Guess: a(n) = -2 a(n-1) for n >= 1\n")
    );
    assert!(expected.stdout.ends_with("\n512\n"));
    for line in [
        "--term 9 -1 2 -4 8 -16",
        "-1 2 --term=9 -4 8 -16",
        "-1, 2, -4, 8, -16, ... --term 9",
        "-1,2,-4,8,-16... --term 3^2",
        "[-1, +2, -4, 8, -16] --term 9",
        "{−1; 2; −4; 8; −16; …} --term 9",
        "-1 2 -4 8 -16 --term 3**2",
        "-1\u{a0}2,\u{a0}-4 8 -16 --term 0_9",
        "-1 2\n-4 8\n-16 --term 9",
        "--term 9 -- -1 2 -4 8 -16.",
    ] {
        assert_eq!(run_guess(line, b"").stdout, expected.stdout, "{line}");
    }
    let text = "\u{feff}-1\r\n2\r\n\r\n-4，8\u{a0}-16";
    let utf16: Vec<u8> =
        text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(run_guess("--term 9", input).stdout, expected.stdout);
        assert_eq!(run_guess("- --term 9", input).stdout, expected.stdout);
    }
}

#[test]
fn term_option_prints_term_on_last_line() {
    let far = "--term 1000000000000000000";
    assert_eq!(
        get_last_guess_output_line("0 1 1 2 3 5 --term 100"),
        "354224848179261915075"
    );
    assert_eq!(
        get_last_guess_output_line(&format!("0 1 1 2 3 5 {far} --mod 1e9+7")),
        "209783453"
    );
    assert_eq!(
        get_last_guess_output_line(&format!("0 1 4 9 16 25 36 49 {far}")),
        format!("1{:036}", 0)
    );
    assert_eq!(get_last_guess_output_line(&format!("0 0 0 {far}")), "0");
    assert_eq!(get_last_guess_output_line("9 1 2 4 8 16 --term 0"), "9");
    assert!(
        run_guess("9 1 2 3 4 5 6 7", b"")
            .stdout
            .contains("degree 1, from term 1")
    );
    assert_eq!(get_last_guess_output_line("8 4 2 1 --term 6"), "1/8");
    assert_eq!(get_last_guess_output_line("1 -2 4 -8 --term 3 --mod 7"), "6");
    assert_eq!(get_last_guess_output_line("1 3 2 6 --term 5 --mod 7"), "5");
    let huge = [0, 50, 100, 150].map(|zeros| format!("1{}", "0".repeat(zeros)));
    assert_eq!(
        get_last_guess_output_line(&(huge.join(" ") + " --term 5")).len(),
        251
    );
}

#[test]
fn unconfirmed_recurrence_exits_with_status_one() {
    for line in [
        "7",
        "1 1 2 3 5",
        "1 2 4 8 16 31 --term 6",
        "2 3 5 7 11 13 17 19 23 29",
        "1 1 2 5 14 42 132 429 --mod 1000000007",
        "1 0 0 0 1 0 0 1 1 0 1 0 --mod 2",
        "1 2 4 8 16 32 64 1000000135",
    ] {
        let output = run_guess(line, b"");
        assert_eq!(output.status, 1, "{line}");
        assert!(
            output.stdout.starts_with("Found no")
                && !output.stdout.contains("a(n)")
        );
    }
}

#[test]
fn invalid_input_error_names_cause() {
    let (many, long) = ("1 ".repeat(10_001), "7".repeat(100_001));
    for (line, input, cause) in [
        ("", "[ ]", "no terms"),
        ("1 2 x 4", "", "term 2 is \"x\""),
        ("1 2.5 4", "", "an integer"),
        ("1 - 2", "", "an integer"),
        ("1 2 ... 64", "", "skipped"),
        ("1, 36, 1,296, 46,656", "", "thousands"),
        ("1 36 1\u{a0}296 46\u{a0}656", "", "thousands"),
        ("", "2 3\n4 11\n6 41\n8 153\n", "4 follows 2"),
        ("2 3 / 4 11 / 6 41 / 8 153", "", "an integer"),
        ("0 1 1 2 2 4 3 8 4 16 5 32", "", "seems to be an index"),
        ("# A000079 0 1 1 2 2 4 3 8", "", "an integer"),
        ("-1 1 0 2 1 4 2 8", "", "seems to be an index"),
        ("", "-1 1\n0 2\n1 4\n2 8", "first index, -1"),
        ("--start 2", "1 1\n2 2\n3 4\n4 8", "--start differs"),
        ("1 2 4 8 --start 3 --term 2", "", "before the first index"),
        ("1 2 4 8 --start 2^32", "", "2^32 - 1"),
        ("1 2 4 8 --term 5 --emit cpp", "", "cannot be used with"),
        ("0 0 0 10000000000000000000 0 0 0 0 0 0 0 --emit cpp", "", "63 bits"),
        ("1 1 2 6 24 120 720 5040 40320 --term 1e18", "", "operations"),
        ("1 100 10 000", "", "starts with 0"),
        ("1 100 10\u{202f}500", "", "an integer"),
        ("1 2 4 8 --trem 5", "", "--term"),
        ("1 2 4 8 --term -5", "", "from 0 to"),
        ("1 2 4 8 --term 1e20", "", "from 0 to"),
        ("1 2 4 8 --term 1e18", "", "without --mod"),
        ("1 2 4 8 --mod 1000000000", "", "prime"),
        ("1 2 4 8 --mod 0", "", "at least 2"),
        ("1 2 4 8 --mod 2305843009213693951", "", "4294967295"),
        ("", &many, "10000 terms"),
        ("", &long, "100000 digits"),
    ] {
        let output = run_guess(line, input.as_bytes());
        assert_eq!((output.status, &output.stdout[..]), (2, ""), "{line}");
        assert!(output.stderr.contains(cause), "{line}: {}", output.stderr);
    }
}

#[test]
fn oeis_b_file_sets_start_index_and_skips_comments() {
    let text = "# A000079\r\n\r\n1 1\r\n2 2\r\n3\t4\r\n4 8\r\n# end\r\n";
    let directory = TestDirectory::new();
    directory.write_file("b.txt", text);
    let expected = run_guess("1 2 4 8 --start 1 --term 11", b"").stdout;
    assert_data_eq!(
        &expected,
        str![[r#"
Guess: a(n) = 2 a(n-1) for n >= 2
Order 1; 2 spare terms confirm it, which is not a proof.
Generating function: x / (1 - 2x)
Closed form: a(n) = 1/2 * 2^n for n >= 1
Growth rate: 2
If the guess holds, term 11 is
1024

"#]]
    );
    for output in [
        run_guess("--term 11", text.as_bytes()),
        run_guess("[(1, 1), (2, 2), (3, 4), (4, 8)] --term 11", b""),
        run_guess("１，２，４，８ --start １ --term 11", b""),
        run(&["guess", text, "--term=11"], b""),
        crate::run_recurrences_in_directory(
            directory.path(),
            &["guess", "b.txt", "--term=11"],
            b"",
        ),
    ] {
        assert_eq!(output.stdout, expected, "{}", output.stderr);
    }
}

#[test]
fn oeis_b_file_over_term_limit_is_truncated() {
    let text: String =
        (0..=10_000).map(|n| format!("{n} {}\n", 3 * n)).collect();
    let output = run_guess("--term 20000", text.as_bytes());
    output.assert_status_and_text(0, &["first 10000 terms", "\n60000\n"]);
}

#[test]
fn terms_resembling_table_are_accepted_with_commas() {
    assert_eq!(
        get_last_guess_output_line("1,1,2,2,3,3,4,4,5,5 --term 20"),
        "11"
    );
}

#[test]
fn modulus_with_subtraction_is_parsed() {
    assert_eq!(
        get_last_guess_output_line("1 2 4 8 --mod 2^31-1 --term 32"),
        "2"
    );
}

#[test]
fn failure_report_lists_what_was_tried() {
    let primes = "2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61";
    assert_data_eq!(
        run_guess(primes, b"").stdout,
        str![[r#"
Found no recurrence. Terms given: 18.
Constant coefficients: tried up to order 8; order d needs 2d + 2 terms.
Polynomial coefficients: tried (order, degree) up to (1, 5), (2, 3), (4, 1).

"#]]
    );
    let output = run_guess("0 1 0 1 0 1 --emit rust", b"");
    assert_eq!((output.status, &output.stdout[..]), (1, ""));
    assert!(output.stderr.contains("order 2 fits, but"), "{output:?}");
}

/// Arguments, and an index beyond the given terms.
#[cfg(unix)]
fn list_code_generation_cases() -> Vec<(String, u64)> {
    // The coefficient of a(4) is 0, so the code must list that term.
    let with_root = "-3 -2 -2 0 24 240 2160 20160 201600 2177280 25401600 \
                     319334400 4311014400";
    let cases = [
        ("0 0 0", 5),
        ("0 0 0 --mod 7", 5),
        ("7 5 1 -2 4 -8 16 -32 --start 3", 40),
        ("2 8 34 148 650 2864 --start 1 --mod 4294967291", u64::MAX),
        ("1 1 2 5 14 42 132 429 1430", 35),
        (with_root, 18),
        (&format!("{with_root} --mod 1e9+7"), 500),
        (
            "1 3 13 63 321 1683 8989 48639 265729 1462563 8097453 45046719 \
          --start 5 --mod 4294967291",
            1000,
        ),
    ];
    cases.map(|(arguments, n)| (arguments.into(), n)).into()
}

/// Asserts that the emitted code agrees with `--term`, on a given term and on a
/// later one. `wrap` turns an id, the code and an index into a definition and a call.
#[cfg(unix)]
fn assert_emitted_code_matches_term(
    language: &str,
    wrap: fn(usize, &str, u64) -> [String; 2],
    build_program: fn(String, String) -> String,
    script: &str,
) {
    let (mut definitions, mut calls, mut expected) =
        <(String, String, String)>::default();
    for (i, (arguments, far)) in
        list_code_generation_cases().into_iter().enumerate()
    {
        let code = run_guess(&format!("{arguments} --emit {language}"), b"");
        assert_eq!(code.status, 0, "{arguments}: {code:?}");
        for (j, n) in [5, far].into_iter().enumerate() {
            let [definition, call] = wrap(2 * i + j, &code.stdout, n);
            definitions += &definition;
            calls += &call;
            expected += &(get_last_guess_output_line(&format!(
                "{arguments} --term {n}"
            )) + "\n");
        }
    }
    let directory = TestDirectory::new();
    directory.write_file("source", &build_program(definitions, calls));
    let output = directory.run_shell(script);
    assert_eq!(output.stdout, expected, "{}", output.stderr);
}

#[test]
#[cfg(unix)]
fn emitted_rust_matches_term_option() {
    assert_emitted_code_matches_term(
        "rust",
        |_, code, n| {
            [
                String::new(),
                format!("{{ {code} println!(\"{{}}\", term({n})); }}"),
            ]
        },
        |_, calls| format!("fn main() {{ {calls} }}"),
        "rustc --edition 2021 -D warnings source -o program && ./program",
    );
}

#[test]
#[cfg(unix)]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn emitted_cpp_matches_term_option() {
    assert_emitted_code_matches_term(
        "cpp",
        |id, code, n| {
            let definition =
                code.replace("long term(", &format!("long term{id}("));
            [definition, format!("printf(\"%lld\\n\", term{id}({n}ull));")]
        },
        |definitions, calls| {
            format!("#include <cstdio>\n{definitions} int main() {{ {calls} }}")
        },
        "g++ -std=c++11 -Wall -Werror -x c++ source -o program && ./program",
    );
}

#[test]
#[cfg(unix)]
#[cfg_attr(not(has_python), ignore = "needs python3")]
fn emitted_python_matches_term_option() {
    assert_emitted_code_matches_term(
        "python",
        |_, code, n| [String::new(), format!("{code}print(term({n}))\n")],
        |_, calls| calls,
        "python3 source",
    );
}
