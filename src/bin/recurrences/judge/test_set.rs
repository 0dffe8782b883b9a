//! Finds tests in a directory or a zip archive, as judges hand them out.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::case_runner::{CaseRunner, ExpectedAnswer};
use crate::io::tokenizer::decode_to_utf8;

const MAX_FILE_BYTES: u64 = 1 << 28;
const MAX_ARCHIVE_BYTES: u128 = 1 << 33;
const ANSWER_EXTENSIONS: [&str; 6] = ["out", "ans", "a", "sol", "OUT", "ANS"];
/// Directories of Kattis and Polygon packages that test the package itself.
const PACKAGE_SELF_TESTS: [&str; 5] = [
    "invalid_",
    "valid_output",
    "input_validators",
    "checker-tests",
    "validator-tests",
];

pub struct TestSet {
    /// The shortest input first.
    pub tests: Vec<TestCaseFiles>,
    /// The name of each file that will not be run, and the reason.
    pub skipped_files: Vec<(String, &'static str)>,
}

pub struct TestCaseFiles {
    pub name: String,
    input_path: PathBuf,
    /// The answer file's name and path.
    answer_file: Option<(String, PathBuf)>,
}

impl TestSet {
    /// Reads a directory, a zip archive or one input file. An input without an
    /// answer file is skipped unless `can_compute_answers`.
    pub fn find(
        path: &Path,
        temp_directory: &Path,
        can_compute_answers: bool,
    ) -> Result<Self> {
        let name = path.display();
        fs::metadata(path).with_context(|| format!("cannot open {name}"))?;
        let mut root = path.to_path_buf();
        if has_extension(path, "zip") && path.is_file() {
            root = temp_directory.join("tests");
            extract_archive(path, &root)
                .with_context(|| format!("cannot extract {name}"))?;
        }
        let get_name = |file: &Path| match file.strip_prefix(&root) {
            Ok(relative) if root != path => {
                path.join(relative).display().to_string()
            }
            _ => file.display().to_string(),
        };
        let files = list_files(&root)?;
        let (mut tests, mut skipped_files) = (Vec::new(), Vec::new());
        let mut answer_paths = HashSet::new();
        for file in
            files.iter().filter(|&file| *file == root || is_input_file(file))
        {
            let (name, answer_path) = (get_name(file), find_answer_file(file));
            answer_paths.extend(answer_path.clone());
            if is_package_self_test(file.strip_prefix(&root)?) {
                skipped_files.push((name, "it tests the package itself"));
            } else if answer_path.is_none() && !can_compute_answers {
                skipped_files.push((name, "no answer; give an id or --brute"));
            } else {
                let answer_file =
                    answer_path.map(|path| (get_name(&path), path));
                tests.push(TestCaseFiles {
                    name,
                    input_path: file.clone(),
                    answer_file,
                });
            }
        }
        for file in &files {
            if is_numbered_answer_file(file) && !answer_paths.contains(file) {
                skipped_files
                    .push((get_name(file), "no input has this answer"));
            }
        }
        match skipped_files.first() {
            _ if !tests.is_empty() => Ok(Self { tests, skipped_files }),
            Some((name, reason)) => bail!("{name}: {reason}"),
            None => bail!(
                "{name} holds no tests: expected files such as 1.in and 1.out, \
                 or the directories in and out"
            ),
        }
    }
}

impl TestCaseFiles {
    /// Its input and its answer. A known problem first checks the answer file,
    /// since its output checker trusts the expected answer.
    pub fn load(
        &self,
        runner: &mut CaseRunner,
    ) -> Result<(String, ExpectedAnswer)> {
        let input = read_text(&self.input_path)?;
        let solved =
            runner.problem.map(|p| p.compute_answer(&input)).transpose()?;
        let answer = match (&self.answer_file, solved) {
            (Some((name, path)), solved) => {
                let answer = read_text(path).context(name.clone())?;
                if let Some(solved) = solved
                    && let Some(reason) =
                        runner.check_output(&input, &solved, &answer)?
                {
                    let id = runner.get_report_name();
                    bail!("{name} is a wrong answer to {id}: {reason}");
                }
                ExpectedAnswer::Known(answer)
            }
            (None, Some(solved)) => ExpectedAnswer::Known(solved),
            (None, None) => runner.compute_answer(&input)?,
        };
        Ok((input, answer))
    }
}

fn extract_archive(path: &Path, directory: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(path)?)?;
    ensure!(
        archive.decompressed_size() <= Some(MAX_ARCHIVE_BYTES),
        "it expands to over {MAX_ARCHIVE_BYTES} bytes"
    );
    fs::create_dir(directory)?;
    Ok(archive.extract(directory)?)
}

/// The files under `root` that are not hidden, the shortest first.
fn list_files(root: &Path) -> Result<Vec<PathBuf>> {
    let is_visible = |e: &DirEntry| e.depth() == 0 || !is_hidden(e.path());
    // An editor's lock file, for example.
    let is_irrelevant_link = |path: &Path| {
        path.is_symlink()
            && !path.exists()
            && (is_hidden(path) || !is_input_file(path))
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    for entry in entries.filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                files.push((entry.metadata()?.len(), entry.into_path()));
            }
            Ok(_) => {}
            Err(error) if error.path().is_some_and(is_irrelevant_link) => {}
            // Its text already includes its cause.
            Err(error) => bail!("{error}"),
        }
    }
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|e| e.eq_ignore_ascii_case(extension))
}

fn is_hidden(path: &Path) -> bool {
    get_file_name(path).starts_with('.')
}

fn is_package_self_test(relative_path: &Path) -> bool {
    relative_path.parent().into_iter().flatten().any(|directory| {
        let name = directory.to_string_lossy();
        PACKAGE_SELF_TESTS.iter().any(|prefix| name.starts_with(prefix))
    })
}

fn is_numbered_answer_file(path: &Path) -> bool {
    get_file_name(path).contains(|c: char| c.is_ascii_digit())
        && ["out", "ans", "a"].iter().any(|e| has_extension(path, e))
}

fn is_input_file(path: &Path) -> bool {
    let name = get_file_name(path);
    let stem = name.trim_end_matches(".txt");
    let is_numbered = |prefix: &&str| {
        stem.strip_prefix(prefix).is_some_and(|n| n.parse::<u16>().is_ok())
    };
    let is_polygon_test = name.len() <= 3 && is_numbered(&"");
    // Other files have these names too, so they count only beside an answer.
    let may_be_input = name.contains(".in.")
        || has_extension(path, "dat")
        || (has_extension(path, "txt") && stem != "input");
    has_extension(path, "in")
        || get_sibling_output_directory(path).is_some()
        || is_polygon_test
        || ["I.", "input", "input_", "input."].iter().any(is_numbered)
        || (may_be_input && find_answer_file(path).is_some())
        || path.with_added_extension("a").is_file()
}

/// `out` or `output`, if the file is in a directory named `in` or `input`.
fn get_sibling_output_directory(input_path: &Path) -> Option<PathBuf> {
    let directory = input_path.parent()?;
    let name = get_file_name(directory);
    let is_input = ["in", "input", "inputs"].contains(&&name[..]);
    is_input.then(|| directory.with_file_name(name.replacen("in", "out", 1)))
}

fn find_answer_file(input_path: &Path) -> Option<PathBuf> {
    let name = get_file_name(input_path);
    let mut names = vec![PathBuf::from(format!("{name}.a"))];
    names.extend(ANSWER_EXTENSIONS.map(|e| Path::new(&name).with_extension(e)));
    for (from, to) in [("I.", "O."), ("input", "output"), (".in.", ".out.")] {
        names.extend(
            name.contains(from).then(|| name.replacen(from, to, 1).into()),
        );
    }
    let mut candidates = Vec::new();
    if let Some(directory) = get_sibling_output_directory(input_path) {
        candidates.push(directory.join(&name));
        candidates.push(directory.join(name.replacen("in", "out", 1)));
        candidates.extend(names.iter().map(|name| directory.join(name)));
    }
    candidates.extend(names.iter().map(|name| input_path.with_file_name(name)));
    candidates.into_iter().find(|path| path != input_path && path.is_file())
}

/// A file's text as a judge would hold it, whatever its encoding.
fn read_text(path: &Path) -> Result<String> {
    let mut text = String::new();
    let mut reader = decode_to_utf8(File::open(path)?).take(MAX_FILE_BYTES + 1);
    reader.read_to_string(&mut text)?;
    ensure!(
        text.len() as u64 <= MAX_FILE_BYTES,
        "the file has over {MAX_FILE_BYTES} bytes"
    );
    Ok(text.replace("\r\n", "\n"))
}
