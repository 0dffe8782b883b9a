//! Compiles a Java source under any file name, and finds its main class.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use regex::Regex;
use walkdir::WalkDir;

use super::compiler::run_compiler_in_directory;
use super::submission::{BuildOptions, BuildResult, split_command_line};

const JAVA_MISSING: &str = "cannot run the Java compiler; install it as javac, \
    from https://adoptium.net";
/// The JVM refuses a larger thread stack.
const MAX_STACK_BYTES: u64 = 1 << 30;

pub fn build_java(
    source: &Path,
    code: &str,
    options: &BuildOptions,
) -> Result<BuildResult> {
    // javac requires the file to have the name of its public class.
    let declaration = r"(?m)^\s*public\s+(?:final\s+)?class\s+([\w$]+)";
    let file_stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let public_classes: Vec<&str> = Regex::new(declaration)?
        .captures_iter(code)
        .filter_map(|captures| Some(captures.get(1)?.as_str()))
        .collect();
    let class_name = match public_classes.first() {
        Some(first) if !public_classes.contains(&&*file_stem) => *first,
        _ => &*file_stem,
    };
    let directory = &options.output_directory;
    let copy = directory.join(format!("{class_name}.java"));
    fs::write(&copy, code.trim_start_matches('\u{feff}'))?;

    let mut javac = split_command_line(
        "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d",
    );
    javac.extend([directory.into(), "-cp".into(), directory.into()]);
    javac.push((&copy).into());
    if let Err(errors) =
        run_compiler_in_directory(directory, javac).context(JAVA_MISSING)?
    {
        let [copy, source] = [&copy, source].map(Path::to_string_lossy);
        return Ok(Err(errors.replace(&*copy, &source)));
    }
    let Some(main_class) = find_main_class(directory, class_name) else {
        return Ok(Err("No class has a `main` method.".into()));
    };
    let mut command = split_command_line(&format!(
        "java -Xmx{} -Xss{} -XX:+UseSerialGC -XX:-UsePerfData \
         -DONLINE_JUDGE=true -cp",
        options.memory_limit,
        options.memory_limit.min(MAX_STACK_BYTES),
    ));
    command.extend([directory.into(), main_class.into()]);
    Ok(Ok(command))
}

/// The qualified name of a class that names `main`, preferably `class_name`.
fn find_main_class(directory: &Path, class_name: &str) -> Option<String> {
    // A string in a class's constant pool: a tag, a length, and the text.
    const MAIN: &[u8; 7] = b"\x01\x00\x04main";
    let mentions_main = |path: &Path| {
        path.extension() == Some("class".as_ref())
            && fs::read(path)
                .is_ok_and(|b| b.array_windows().any(|w| w == MAIN))
    };
    let entries = WalkDir::new(directory).sort_by_file_name().into_iter();
    let paths = entries.flatten().map(|entry| entry.into_path());
    let path = paths.filter(|path| mentions_main(path)).min_by_key(|path| {
        [class_name, "Main"].map(|name| path.file_stem() != Some(name.as_ref()))
    })?;
    let relative = path.strip_prefix(directory).ok()?.with_extension("");
    let parts: Vec<_> = relative.iter().map(OsStr::to_string_lossy).collect();
    Some(parts.join("."))
}
