//! The book's code, as a reader copies it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{CommandOutput, run_recurrences_in_directory};
use markdown::page;
use markdown::snippet::{Snippet, SnippetKind};

#[allow(dead_code)]
#[path = "../../src/bin/recurrences/markdown/mod.rs"]
mod markdown;

/// Every block of one kind but the mistakes, with its page and line.
fn list_snippets_of_kind(kind: SnippetKind) -> Vec<(String, Snippet)> {
    let (root, mut blocks) = (Path::new("."), Vec::new());
    for name in page::list_pages(root).unwrap() {
        let markdown = fs::read_to_string(&name).unwrap();
        let fences = page::parse_fences(&markdown);
        for index in
            (0..fences.len()).filter(|&i| !fences[i].has_tag("mistake"))
        {
            let read = Snippet::read(root, &markdown, &fences, index).unwrap();
            let location = format!("{name}:{}", fences[index].line);
            blocks
                .extend(read.filter(|s| s.kind == kind).map(|s| (location, s)));
        }
    }
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn check_accepts_every_program_on_its_first_cases() {
    assert_programs_are_accepted(&["--cases=60"]);
}

#[test]
#[ignore = "slow"]
fn check_accepts_every_program_on_all_cases() {
    assert_programs_are_accepted(&[]);
}

fn assert_programs_are_accepted(options: &[&str]) {
    let directory = tempfile::tempdir().unwrap();
    for (location, program) in list_snippets_of_kind(SnippetKind::Program) {
        fs::write(directory.path().join("mine.rs"), program.code).unwrap();
        let id = program.problem.unwrap();
        let args = ["check", &id, "mine.rs", "--time-limit=60"];
        let output = run_recurrences_in_directory(
            directory.path(),
            &[&args, options].concat(),
            b"",
        );
        assert_eq!(output.status, 0, "{location}: {output:?}");
    }
}

#[test]
fn every_starter_block_has_a_solution() {
    let locations = |kind| {
        list_snippets_of_kind(kind).into_iter().map(|(location, _)| location)
    };
    let pages = |kind| -> Vec<String> {
        locations(kind).map(|p| p.split(':').next().unwrap().into()).collect()
    };
    assert_eq!(pages(SnippetKind::Starter), pages(SnippetKind::Solution));
}

/// Compiles every listing and program as the copy button gives it, with only
/// `num-bigint` to link, and passes `cargo` the `subcommand`. Each is a module
/// of its own, so it sees nothing of the others.
fn compile_copy_button_code(mut cargo: Command, subcommand: &str) {
    let (mut modules, mut calls) = (String::new(), String::new());
    for (location, block) in [SnippetKind::Listing, SnippetKind::Program]
        .into_iter()
        .flat_map(list_snippets_of_kind)
    {
        let name = location.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let copy = block.build_preamble() + &block.code;
        let tests =
            format!("{}{}", block.hidden_prefix, block.build_hidden_tests());
        modules +=
            &format!("mod {name} {{\n{copy}pub fn hidden() {{{tests}}}}}\n");
        calls += &format!("{name}::hidden();\n");
    }
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("copied-code-{subcommand}"));
    fs::create_dir_all(directory.join("src")).unwrap();
    let manifest = "[workspace]\n[package]\nname = 'copied'\n\
        version = '0.0.0'\nedition = '2021'\n\
        [dependencies]\nnum-bigint = '0.5'\n";
    let main = format!("#![allow(unused)]\n{modules}fn main() {{\n{calls}}}");
    fs::write(directory.join("Cargo.toml"), manifest).unwrap();
    fs::write(directory.join("src/main.rs"), main).unwrap();
    cargo.args([subcommand, "--quiet", "--target-dir=target"]);
    let output = cargo.current_dir(directory).output().unwrap();
    CommandOutput::from(output).assert_status_and_text(0, &[]);
}

#[test]
fn listings_and_programs_compile_as_pasted() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("--offline");
    compile_copy_button_code(cargo, "check");
}

#[test]
#[ignore = "needs OLD_RUST, the directory of cargo and rustc 1.75"]
fn listings_and_programs_pass_on_rust_1_75() {
    let bin = std::path::absolute(env::var("OLD_RUST").unwrap()).unwrap();
    let version = Command::new(bin.join("rustc")).arg("-V").output().unwrap();
    assert!(version.stdout.starts_with(b"rustc 1.75."));
    let mut cargo = Command::new(bin.join("cargo"));
    cargo.env("RUSTC", bin.join("rustc"));
    compile_copy_button_code(cargo, "run");
}
