use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rbook::Epub;
use regex::Regex;
use tempfile::tempdir;
use walkdir::WalkDir;

use crate::notebook::write_one_page_book;
use crate::{CommandOutput, TestDirectory, run, run_recurrences_in_directory};

const MANIFEST: &str = ".recurrences-files";

fn build_book(directory: &Path, out: &str) -> CommandOutput {
    run_recurrences_in_directory(
        directory,
        &["book", "--no-open", "--out", out],
        b"",
    )
}

fn read_file(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// The paths of all that is under `directory`, each directory before its contents.
fn list_paths_recursively(directory: impl AsRef<Path>) -> BTreeSet<String> {
    let name = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&directory).unwrap().display().to_string();
        name.replace('\\', "/")
    };
    WalkDir::new(&directory).min_depth(1).into_iter().map(name).collect()
}

/// What the first group of `pattern` catches, each time that it matches.
fn find_regex_captures(pattern: &str, text: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found[1].to_string()).collect()
}

#[test]
fn rebuild_over_version_0_1_0_deletes_stale_files() {
    let directory = tempdir().unwrap();
    let site = directory.path();
    let manifest = include_str!("files-of-0.1.0.txt");
    let is_file = |name: &&str| name.contains('.');
    for name in manifest.lines().filter(is_file).chain([".git/HEAD", "CNAME"]) {
        fs::create_dir_all(site.join(name).parent().unwrap()).unwrap();
        fs::write(site.join(name), "as it was").unwrap();
    }
    fs::write(site.join(MANIFEST), manifest).unwrap();

    let output = build_book(site, ".");
    assert!(output.stdout.ends_with("index.html\n"), "{output:?}");
    let page = read_file(site.join("coins/one-or-two.html"));
    for part in ["<math", "<figure", "src/coins/game_tree.rs"] {
        assert!(page.contains(part), "{part}");
    }
    let built = list_paths_recursively(site);
    let untouched = |name: &&String| {
        fs::read(site.join(name)).is_ok_and(|bytes| bytes == b"as it was")
    };
    let untouched: Vec<_> = built.iter().filter(untouched).collect();
    assert_eq!(untouched, [".git/HEAD", "CNAME"]);
    assert!(!built.contains("searchindex-25c073a9.js"));

    // That release wrote its manifest last, so an interrupted build has none.
    fs::remove_file(site.join(MANIFEST)).unwrap();
    let earlier =
        read_file(site.join("index.html")).replace("Introduction", "Old");
    fs::write(site.join("index.html"), earlier).unwrap();
    assert_eq!(build_book(site, ".").status, 0);
    assert_eq!(list_paths_recursively(site), built);
    assert!(read_file(site.join("index.html")).contains("Introduction"));
}

#[test]
fn directory_with_unrelated_files_is_refused() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("notes.txt"), "mine").unwrap();
    let clone = tempdir().unwrap();
    write_one_page_book(clone.path(), "a", "");
    for out in [".", "notes.txt"] {
        let out = directory.path().join(out);
        let output = build_book(clone.path(), out.to_str().unwrap());
        assert_eq!(output.status, 2);
        assert!(output.stderr.contains("cannot build into"), "{output:?}");
    }
    assert_eq!(list_paths_recursively(&directory), ["notes.txt".into()].into());
    assert_eq!(read_file(directory.path().join("notes.txt")), "mine");
}

#[test]
fn book_build_in_repository_uses_local_pages() {
    let directory = tempdir().unwrap();
    let clone = directory.path().canonicalize().unwrap();
    for top in ["book/src", "book/theme", "src"] {
        fs::create_dir_all(clone.join(top)).unwrap();
        for name in list_paths_recursively(top) {
            let name = Path::new(top).join(name);
            match name.is_dir() {
                true => fs::create_dir(clone.join(name)).unwrap(),
                false => drop(fs::copy(&name, clone.join(&name)).unwrap()),
            }
        }
    }
    fs::copy("book/book.toml", clone.join("book/book.toml")).unwrap();
    let more =
        "\n## A wombat {#mine}\n\n[Up](#mine), [mail](mailto:a@b.org).\n";
    let page = read_file("book/src/introduction.md") + more;
    fs::write(clone.join("book/src/introduction.md"), page).unwrap();
    let sources = list_paths_recursively(clone.join("book"));

    let output = build_book(&clone.join("book"), "../site");
    assert_eq!(output.status, 0, "{output:?}");
    assert!(output.stderr.contains(&format!("pages of {}\n", clone.display())));
    for name in ["index.html", "print.html", "sections.js"] {
        assert!(read_file(clone.join("site").join(name)).contains("A wombat"));
    }
    assert!(
        build_book(&clone, "book/src").stderr.contains("sources are there")
    );
    assert_eq!(list_paths_recursively(clone.join("book")), sources);
}

#[test]
fn epub_has_every_page_and_spoiler_and_no_dead_link() {
    let directory = tempdir().unwrap();
    let site = directory.path();
    assert_eq!(build_book(site, ".").status, 0);
    assert!(
        read_file(site.join("index.html")).contains("\"recurrences.epub\"")
    );
    let pages = find_regex_captures(
        r#"href="([^"]+\.html)""#,
        &read_file(site.join("toc.html")),
    );
    let web: String =
        pages.iter().map(|name| read_file(site.join(name))).collect();

    let epub = Epub::open(site.join("recurrences.epub")).unwrap();
    let (mut text, mut anchors) = (String::new(), BTreeSet::new());
    for document in epub.reader().map(Result::unwrap) {
        let file = document.manifest_entry().href().name().decode();
        let ids = find_regex_captures(r#" id="([^"]+)""#, document.content());
        anchors.extend(ids.iter().map(|id| format!("{file}#{id}")));
        text += document.content();
    }
    let kinds = find_regex_captures(r#"<section [^>]*class="(\w+)""#, &text);
    assert_eq!(kinds[..3], ["title", "contents", "chapter"]);
    let chapters = kinds.iter().filter(|kind| kind.ends_with("chapter"));
    assert_eq!(chapters.count(), pages.len());
    let spoilers = find_regex_captures("<summary>(Hint|Solution|Answer)", &web);
    let notes = find_regex_captures(r#"class="note"><h2[^>]*>(\w+)"#, &text);
    assert!(notes.len() > 40 && notes.len() == spoilers.len());
    for part in ["(<math)", "(<img)", "(<pre)"] {
        assert_eq!(
            find_regex_captures(part, &text).len(),
            find_regex_captures(part, &web).len(),
            "{part}"
        );
    }
    assert_eq!(
        find_regex_captures("(\"typed\")", &text).len(),
        find_regex_captures("(<math)", &web).len()
    );
    for name in find_regex_captures(r#"src="(figures/[^"]+)""#, &text) {
        let svg = epub.read_resource_str(&name[..]).unwrap();
        assert!(!svg.contains("<style"), "{name}");
    }
    for link in find_regex_captures(r#"<a [^>]*href="([^":]+)""#, &text) {
        assert!(anchors.contains(&link), "{link}");
    }
}

#[cfg(unix)]
#[test]
fn outputs_command_updates_only_passing_blocks() {
    let block = |code: &str, output: &str| {
        format!("```rust\n{code}\n```\n\n```output\n{output}```\n\n")
    };
    let quiet = "```rust\nassert!(true);\n```\n";
    let page = |new| {
        block("print!(\"new \")", new) + &block("panic!()", "kept\n") + quiet
    };
    let directory = TestDirectory::new();
    write_one_page_book(directory.path(), "a", &page("old\n"));
    let output =
        directory.write_file("src/lib.rs", "").run_shell("recurrences outputs");
    output.assert_status_and_text(
        2,
        &["rewrote book/src/a.md", "a.md:11: It panicked."],
    );
    assert!(directory.read_file("book/src/a.md").ends_with(&page("new\n")));
    assert_eq!(output.stderr.matches("a.md").count(), 1);
}

#[test]
fn incompatible_mdbook_error_names_required_version() {
    let input = r#"[{"mdbook_version": "0.4.52"}, {"sections": []}]"#;
    let output = run(&["preprocess"], input.as_bytes());
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("needs mdbook 0.5, and yours is 0.4.52"));
    assert!(run(&["preprocess"], b"").stderr.contains("mdbook build book"));
}

#[test]
fn every_page_is_in_the_summary() {
    let summary = read_file("book/src/SUMMARY.md");
    let unlisted = |name: &String| {
        name.ends_with(".md") && !summary.contains(&format!("({name})"))
    };
    let unlisted =
        list_paths_recursively("book/src").into_iter().filter(unlisted);
    assert_eq!(unlisted.collect::<Vec<_>>(), ["404.md", "SUMMARY.md"]);
}
