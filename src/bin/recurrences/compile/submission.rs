//! Turns a source file in any supported language into a command that runs it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::compiler::{RUSTC_MISSING, run_compiler_in_directory};
use super::library::needs_bigint_crate;
use super::{java, proconio};
use crate::embedded::BookSources;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const GCC_MISSING: &str = "cannot run the compiler; install it as g++ or gcc, \
    or compile the program yourself and give it after two dashes: `-- ./mine`";
const PYTHON_MISSING: &str = "cannot run Python; install it from \
    https://python.org, or name your own after two dashes: `-- pypy3 mine.py`";
const ATCODER_LIBRARY_ADVICE: &str = "The AtCoder Library is not installed. \
    Clone https://github.com/atcoder/ac-library, and set CPLUS_INCLUDE_PATH to \
    that directory.";

/// Checks the syntax, and prints the interpreter's path: a version manager's
/// shim can take ten times as long to start.
const PYTHON_SYNTAX_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

/// Runs a script with its directory last on the import path, so that a
/// `token.py` or `random.py` beside it cannot replace a standard module.
const PYTHON_LAUNCHER: &str = "def load():
    import os, sys
    del globals()['load'], sys.argv[0]
    path = globals()['__file__'] = sys.argv[0]
    sys.path = [*filter(None, sys.path), os.path.dirname(os.path.abspath(path))]
    with open(path, 'rb') as source:
        return compile(source.read(), path, 'exec')
exec(load())";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match &extension.to_ascii_lowercase()[..] {
            "rs" => Some(Self::Rust),
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    pub fn has_sanitizer(self) -> bool {
        matches!(self, Self::Rust | Self::C | Self::Cpp)
    }
}

pub struct BuildOptions {
    /// A new directory for everything that the compiler writes.
    pub output_directory: PathBuf,
    /// Bytes for the heap and for the stack, where the runtime must be told.
    pub memory_limit: u64,
    /// Whether to add run-time checks for overflows and overruns.
    pub sanitize: bool,
}

/// The command that runs a compiled source, or the compiler's message.
pub type BuildResult = Result<Vec<OsString>, String>;

/// Compiles `source` as a judge would, and returns the command that runs it.
pub fn compile_source(
    source: &Path,
    options: &BuildOptions,
) -> Result<Vec<OsString>> {
    let name = source.display();
    let Some(language) = Language::from_path(source) else {
        bail!(
            "{name} is not a .rs, .cpp, .c, .java or .py file; give the \
             command that runs it after two dashes, as in `-- ./mine` or \
             `-- go run mine.go`"
        );
    };
    ensure!(source.is_file(), "there is no file named {name}");
    let code =
        fs::read(source).with_context(|| format!("cannot read {name}"))?;
    let code = String::from_utf8_lossy(&code);
    fs::create_dir(&options.output_directory)?;
    let result = match language {
        Language::Rust => build_rust(source, &code, options),
        Language::C | Language::Cpp => {
            build_with_gcc(source, language, options)
        }
        Language::Java => java::build_java(source, &code, options),
        Language::Python => build_python(source, options),
    };
    result?.or_else(|errors| {
        bail!("{name} does not compile\n\n{}", errors.trim_end())
    })
}

fn build_rust(
    source: &Path,
    code: &str,
    options: &BuildOptions,
) -> Result<BuildResult> {
    let mut command = split_command_line("rustc --crate-name=main -O");
    if options.sanitize {
        command.extend(split_command_line(
            "-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only",
        ));
    }
    if needs_bigint_crate(code) {
        let flags = BookSources::locate()?.get_library()?.get_link_flags()?;
        command.extend(flags.into_iter().map(OsString::from));
    }
    if proconio::imports_proconio_crate(code) {
        command.extend(proconio::get_link_flags()?.into_iter().map(Into::into));
    }
    command.push(source.into());
    compile_with_standard_fallback(
        command,
        ["--edition=2024", "--edition=2021"],
        options,
    )
    .context(RUSTC_MISSING)
}

fn build_with_gcc(
    source: &Path,
    language: Language,
    options: &BuildOptions,
) -> Result<BuildResult> {
    // `2b` and `2x` are the spellings of 23 that older compilers know too.
    let (compiler, standards) = match language {
        Language::C => ("gcc -xc", ["-std=gnu2x", "-std=gnu17"]),
        _ => ("g++ -xc++", ["-std=gnu++2b", "-std=gnu++20"]),
    };
    let mut command = split_command_line(compiler);
    command.extend([source.into(), "-DONLINE_JUDGE".into(), "-lm".into()]);
    command.extend(split_command_line(match options.sanitize {
        false => "-O2",
        true => {
            "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
             -D_GLIBCXX_ASSERTIONS"
        }
    }));
    let result = compile_with_standard_fallback(command, standards, options)
        .context(GCC_MISSING)?;
    Ok(result.map_err(|errors| {
        let lacks_library = |line: &str| {
            line.contains("fatal error") && line.contains("atcoder/")
        };
        match errors.lines().any(lacks_library) {
            true => format!("{errors}\n{ATCODER_LIBRARY_ADVICE}"),
            false => errors,
        }
    }))
}

/// Tries each of `standard_flags` in turn. If all fail, the shortest message is
/// likeliest to come from the standard that the source was written for.
fn compile_with_standard_fallback(
    command: Vec<OsString>,
    standard_flags: [&str; 2],
    options: &BuildOptions,
) -> Result<BuildResult> {
    let directory = &options.output_directory;
    let executable =
        directory.join("main").with_extension(std::env::consts::EXE_EXTENSION);
    let mut messages = Vec::new();
    for flag in standard_flags {
        let flags = [OsStr::new(flag), "-o".as_ref(), executable.as_ref()];
        let command = command.iter().map(OsString::as_os_str).chain(flags);
        match run_compiler_in_directory(directory, command)? {
            Ok(_) => return Ok(Ok(vec![executable.into()])),
            Err(message) => messages.push((message.contains(flag), message)),
        }
    }
    messages.sort_by_key(|(rejects_flag, text)| (*rejects_flag, text.len()));
    Ok(Err(messages.swap_remove(0).1))
}

fn build_python(source: &Path, options: &BuildOptions) -> Result<BuildResult> {
    // -I keeps the working directory off the import path.
    let command = [PYTHON, "-I", "-c", PYTHON_SYNTAX_CHECK].map(OsStr::new);
    let command = command.into_iter().chain([source.as_os_str()]);
    let result = run_compiler_in_directory(&options.output_directory, command)
        .context(PYTHON_MISSING)?;
    Ok(result.map(|interpreter| {
        let command = [&interpreter, "-c", PYTHON_LAUNCHER].map(OsString::from);
        command.into_iter().chain([source.into()]).collect()
    }))
}

pub fn split_command_line(text: &str) -> Vec<OsString> {
    text.split(' ').map(OsString::from).collect()
}
