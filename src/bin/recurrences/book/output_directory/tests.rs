use std::collections::BTreeMap;

use tempfile::{TempDir, tempdir};

use super::*;

/// Each file's name and text. A directory's name ends in a slash.
type Files = BTreeMap<String, String>;

const BOOK: [(&str, &str); 4] = [
    (".nojekyll", "made by mdbook"),
    ("coins/", ""),
    ("coins/card.html", "the new card"),
    ("index.html", "the new index"),
];
const HOSTING: [(&str, &str); 4] = [
    (".git/", ""),
    (".git/HEAD", "ref: refs/heads/pages"),
    ("CNAME", "example.org"),
    ("README.md", "mine"),
];

fn build_file_map(groups: &[&[(&str, &str)]]) -> Files {
    let own = |&(name, text): &(&str, &str)| (name.into(), text.into());
    groups.concat().iter().map(own).collect()
}

fn create_directory(groups: &[&[(&str, &str)]]) -> TempDir {
    let directory = tempdir().unwrap();
    for (name, text) in build_file_map(groups) {
        match name.ends_with('/') {
            true => fs::create_dir_all(directory.path().join(name)).unwrap(),
            false => fs::write(directory.path().join(name), text).unwrap(),
        }
    }
    directory
}

/// All that a directory holds, but for its manifest.
fn read_files_except_manifest(directory: &TempDir) -> Files {
    let read = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(directory).unwrap().display().to_string();
        let slash = if path.is_dir() { "/" } else { "" };
        let text = fs::read_to_string(&path).unwrap_or_default();
        (name.replace('\\', "/") + slash, text)
    };
    let all = WalkDir::new(directory).min_depth(1).into_iter().map(read);
    all.filter(|(name, _)| name != MANIFEST).collect()
}

fn sync_rebuilt_site(output: &TempDir) -> Result<()> {
    sync_from_staging(output.path(), create_directory(&[&BOOK]).path())
}

fn assert_rebuild_fails_with(output: &TempDir, cause: &str) {
    let manifest = || fs::read(output.path().join(MANIFEST)).ok();
    let before = (read_files_except_manifest(output), manifest());
    let message = sync_rebuilt_site(output).expect_err(cause).to_string();
    assert!(message.contains(cause), "{message}");
    assert_eq!((read_files_except_manifest(output), manifest()), before);
}

#[test]
fn rebuild_deletes_stale_files_and_keeps_user_files() {
    let old = [("coins/", ""), ("coins/old.html", ""), ("gone/", "")];
    let older = [("gone/a/", ""), ("gone/a/b.html", ""), ("kept/", "")];
    let user_files =
        [("coins/notes", "mine"), ("kept/", ""), ("kept/a", "mine")];
    let output = create_directory(&[&HOSTING]);
    sync_from_staging(output.path(), create_directory(&[&old, &older]).path())
        .unwrap();
    for name in ["coins/notes", "kept/a"] {
        fs::write(output.path().join(name), "mine").unwrap();
    }
    for _ in 0..2 {
        sync_rebuilt_site(&output).unwrap();
        assert_eq!(
            read_files_except_manifest(&output),
            build_file_map(&[&BOOK, &HOSTING, &user_files])
        );
    }
}

#[test]
fn conflicting_user_file_aborts_before_any_write() {
    let manifest = (MANIFEST, ".recurrences-files\ncoins\n");
    assert_rebuild_fails_with(
        &create_directory(&[&[manifest, ("index.html", "mine")]]),
        "index.html",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[manifest, ("index.html", "")]]),
        "index.html",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[manifest, ("index.html/", "")]]),
        "index.html",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[manifest, ("coins", "mine")]]),
        "coins",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[("index.html", "mine")]]),
        "index.html",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[("index.html", "")]]),
        "no earlier build",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&HOSTING, &[("taxes", "")]]),
        "taxes",
    );
    assert_rebuild_fails_with(
        &create_directory(&[&[(".recurrences-files/", "")]]),
        MANIFEST,
    );
}

#[test]
fn rebuild_keeps_user_nojekyll_file() {
    let user_files = [(".nojekyll", "")];
    let output = create_directory(&[&user_files]);
    for _ in 0..2 {
        sync_rebuilt_site(&output).unwrap();
        assert_eq!(
            read_files_except_manifest(&output),
            build_file_map(&[&BOOK, &user_files])
        );
    }
}

#[test]
fn rebuild_completes_interrupted_build() {
    // This one had listed its files, and written part of one.
    let manifest =
        (MANIFEST, ".recurrences-files\nindex.html\nold.js\nunwritten\n");
    let half = [
        manifest,
        (PENDING_MANIFEST, ".rec"),
        ("index.html", "an o"),
        ("old.js", ""),
    ];
    // These kept no manifest until the end, as version 0.1.0 did not.
    let whole = [("coins/", ""), BOOK[2], ("index.html", "the n")];
    let other_release = [("index.html", BUILD_SIGNATURES[0])];
    for left in [&half[..], &whole, &other_release] {
        let output = create_directory(&[left, &HOSTING]);
        sync_rebuilt_site(&output).unwrap();
        assert_eq!(
            read_files_except_manifest(&output),
            build_file_map(&[&BOOK, &HOSTING])
        );
    }
}

#[cfg(unix)]
#[test]
fn failed_build_leaves_old_and_new_files_in_manifest() {
    let (output, staging) = (
        create_directory(&[]),
        create_directory(&[&BOOK[..1], &[("new.js", "")]]),
    );
    sync_rebuilt_site(&output).unwrap();
    std::os::unix::fs::symlink("nowhere", staging.path().join("z")).unwrap();
    assert!(sync_from_staging(output.path(), staging.path()).is_err());
    assert!(output.path().join("new.js").exists());
    sync_from_staging(output.path(), create_directory(&[]).path()).unwrap();
    assert_eq!(read_files_except_manifest(&output), build_file_map(&[]));
}

#[test]
fn rebuild_with_corrupt_manifest_deletes_nothing() {
    let outside = create_directory(&[&[("a", "mine")]]);
    let name = outside.path().file_name().unwrap().display();
    let absolute = outside.path().display();
    let user_files = [("notes", "mine")];
    for manifest in [
        "",
        "notes\n",
        "\0\0\0\nnotes\n",
        ".recurrences-files\nnotes", // of notes.html
        ".recurrences-files\n\n.\n.git\n.git/HEAD\nCNAME\n",
        &format!(".recurrences-files\n../{name}/a\n{absolute}/a\n"),
    ] {
        let output = create_directory(&[
            &BOOK,
            &HOSTING,
            &user_files,
            &[(MANIFEST, manifest)],
        ]);
        sync_rebuilt_site(&output).unwrap();
        assert_eq!(
            read_files_except_manifest(&output),
            build_file_map(&[&BOOK, &HOSTING, &user_files]),
            "{manifest}"
        );
        assert_eq!(
            read_files_except_manifest(&outside),
            build_file_map(&[&[("a", "mine")]])
        );
    }
}

#[test]
fn manifest_with_bom_and_crlf_is_read() {
    let manifest = "\u{feff}.recurrences-files\r\nindex.html\r\nold.js\r\n";
    let output = create_directory(&[&[
        (MANIFEST, manifest),
        ("index.html", "old"),
        ("old.js", ""),
    ]]);
    sync_rebuilt_site(&output).unwrap();
    assert_eq!(read_files_except_manifest(&output), build_file_map(&[&BOOK]));
}

#[cfg(unix)]
#[test]
fn rebuild_never_follows_symlinks() {
    use std::os::unix::fs::symlink;
    let user_files = [("card.html", "mine")];
    let outside = create_directory(&[&user_files]);
    let file = outside.path().join("card.html");
    let manifest = ".recurrences-files\ncoins\ncoins/card.html\nindex.html\n\
                old\nold/card.html\nold.js\n";
    let linked = |name: &str, target: &Path| {
        let output = create_directory(&[&[(MANIFEST, manifest)]]);
        symlink(target, output.path().join(name)).unwrap();
        output
    };
    assert_rebuild_fails_with(&linked("coins", outside.path()), "coins");
    assert_rebuild_fails_with(&linked("index.html", &file), "index.html");
    assert_rebuild_fails_with(
        &linked("index.html", Path::new("nowhere")),
        "index.html",
    );
    for (name, target) in [("old", outside.path()), ("old.js", &file)] {
        let output = linked(name, target);
        fs::hard_link(&file, output.path().join("index.html")).unwrap();
        sync_rebuilt_site(&output).unwrap();
        assert!(output.path().join(name).is_symlink());
    }
    assert_eq!(
        read_files_except_manifest(&outside),
        build_file_map(&[&user_files])
    );
}
