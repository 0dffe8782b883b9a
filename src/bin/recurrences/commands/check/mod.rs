//! `recurrences check`: judges a program, and reports a small failing input.

mod options;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::compile::submission::{BuildOptions, Language, compile_source};
use crate::input_spec::InputSpec;
use crate::judge::case_runner::{CaseRunner, FailedCase};
use crate::judge::checker::ExternalChecker;
use crate::judge::executable::{MAX_OUTPUT_BYTES, UserProgram, is_interrupted};
use crate::judge::search::{FailingCaseSearch, SearchOptions};
use crate::judge::test_set::TestSet;
use crate::judge::{report, sanitizer};
use crate::problems::{self, DEFAULT_PROBLEM, Problem};
use crate::process::program::ResourceLimits;
use crate::process::supervisor::register_interrupt_flag;
pub use options::CheckOptions;

/// What a generator or a checker gets for each case.
const HELPER_TIME_LIMIT: Duration = Duration::from_secs(10);
const HELPER_MEMORY_LIMIT: u64 = 2 << 30;

pub fn run(options: CheckOptions, out: &mut dyn Write) -> Result<ExitCode> {
    // From here on a signal lets us return, and so delete the directory.
    register_interrupt_flag()?;
    let temp_directory = tempfile::tempdir()?;
    match check_submission(&options, temp_directory.path(), out) {
        Err(error)
            if is_interrupted()
                && !error.to_string().starts_with("interrupted") =>
        {
            bail!("interrupted")
        }
        result => result,
    }
}

fn check_submission(
    options: &CheckOptions,
    temp_directory: &Path,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    let (id, source) = resolve_problem_id_and_source_path(options)?;
    let problem = find_problem(id, options)?;
    let spec = options.input.as_deref().map(InputSpec::parse).transpose()?;
    let can_compute_answers = problem.is_some() || options.brute.is_some();
    let test_set = (options.tests.as_deref())
        .map(|path| TestSet::find(path, temp_directory, can_compute_answers))
        .transpose()?;
    let mut runner =
        build_case_runner(options, problem, source, temp_directory)?;
    let generator_directory = temp_directory.join("generator");
    let generator = (options.generator.as_deref())
        .map(|text| {
            UserProgram::from_cli_option(
                text,
                generator_directory,
                HELPER_TIME_LIMIT,
                HELPER_MEMORY_LIMIT,
            )
        })
        .transpose()?;

    let search_options = SearchOptions {
        seed: options.seed,
        max_case_count: options.cases,
        deadline: options.duration.and_then(|d| Instant::now().checked_add(d)),
        should_shrink: !options.no_shrink,
    };
    let mut search = FailingCaseSearch::new(&mut runner, search_options);
    let result = match (test_set, spec, generator) {
        (Some(test_set), ..) => search.run_test_set(&test_set),
        (_, Some(spec), _) => {
            search.run_input_spec_cases(&[spec], str::to_string)
        }
        (.., Some(mut generator)) => {
            search.run_user_generator_cases(&mut generator)
        }
        _ => search.run_problem_cases(problem.unwrap_or(&DEFAULT_PROBLEM)),
    };
    let summary = search.into_summary(result)?;
    let judge_seconds =
        problem.filter(|_| !options.sanitize).map(|p| p.seconds);
    let text =
        report::format_report(&runner, &summary, options.seed, judge_seconds);
    let written = out.write_all(text.as_bytes()).and(out.flush());
    let Some(failure) = summary.failure else {
        return Ok(written.map(|()| ExitCode::SUCCESS)?);
    };
    let limits = runner.submission.get_limits();
    if let Some(source) = source
        && let Some(text) = rerun_failure_with_sanitizer(
            options,
            source,
            &failure,
            limits,
            temp_directory,
        )
    {
        // The status stands even if stdout has been closed.
        let _ = out.write_all(text.as_bytes());
    }
    Ok(ExitCode::FAILURE)
}

/// Finds the problem, and checks that the options give a source of cases.
fn find_problem(
    id: Option<&OsString>,
    options: &CheckOptions,
) -> Result<Option<&'static Problem>> {
    if let Some(id) = id {
        ensure!(
            options.brute.is_none(),
            "with --brute, leave out the id, and give --input or --gen"
        );
        return problems::find_problem(&id.to_string_lossy()).map(Some);
    }
    let is_generated = options.input.is_some() || options.generator.is_some();
    ensure!(
        is_generated || options.tests.is_some(),
        "give a problem's id, or --tests, or --brute with --input or --gen"
    );
    let compares_output = options.checker.is_some() || options.eps.is_some();
    ensure!(
        !(is_generated && compares_output && options.brute.is_none()),
        "--checker and --eps need an expected answer; give --brute too"
    );
    Ok(None)
}

fn build_case_runner(
    options: &CheckOptions,
    problem: Option<&'static Problem>,
    source: Option<&Path>,
    temp_directory: &Path,
) -> Result<CaseRunner> {
    let defaults = problem.unwrap_or(&DEFAULT_PROBLEM);
    let default_time = Duration::from_secs_f64(2.0 * defaults.seconds);
    let memory = options.memory_limit.unwrap_or(defaults.megabytes) << 20;
    let limits = ResourceLimits {
        time: options.time_limit.unwrap_or(default_time),
        memory,
        stack: Some(memory),
        output: MAX_OUTPUT_BYTES,
    };
    let output_directory = temp_directory.join("submission");
    let submission = if options.sanitize {
        let source = source
            .filter(|source| has_sanitizer(source))
            .context("--sanitize needs a .rs, .cpp or .c source")?;
        sanitizer::compile_with_sanitizers(source, output_directory, limits)?
    } else if let Some(source) = source {
        let build = BuildOptions {
            output_directory,
            memory_limit: memory,
            sanitize: false,
        };
        UserProgram::new(compile_source(source, &build)?, limits)
    } else {
        UserProgram::new(options.command.clone(), limits)
    };

    let build_helper =
        |text: &Option<String>, name: &str, time_limit, memory_limit| {
            let directory = temp_directory.join(name);
            (text.as_deref())
                .map(|text| {
                    UserProgram::from_cli_option(
                        text,
                        directory,
                        time_limit,
                        memory_limit,
                    )
                })
                .transpose()
        };
    // Given tests have no smaller case to fall back on.
    let brute_seconds = if options.tests.is_some() { 60 } else { 3 };
    let brute_limit =
        options.brute_limit.unwrap_or(Duration::from_secs(brute_seconds));
    let brute_force =
        build_helper(&options.brute, "brute", brute_limit, 4 * memory)?;
    let checker = build_helper(
        &options.checker,
        "checker",
        HELPER_TIME_LIMIT,
        HELPER_MEMORY_LIMIT,
    )?
    .map(|checker| ExternalChecker::new(checker, temp_directory.into()));
    Ok(CaseRunner {
        problem,
        submission,
        brute_force,
        checker,
        epsilon: options.eps,
        statistics: Default::default(),
    })
}

/// Reruns `failure` with run-time checks. The verdict does not depend on this,
/// so a machine without the sanitizers' libraries just gets no diagnostic.
fn rerun_failure_with_sanitizer(
    options: &CheckOptions,
    source: &Path,
    failure: &FailedCase,
    limits: ResourceLimits,
    temp_directory: &Path,
) -> Option<String> {
    if options.sanitize {
        return sanitizer::describe_sanitizer_error(
            source,
            &failure.result.stderr,
        );
    }
    if !has_sanitizer(source) || !failure.is_wrong_answer_or_crash() {
        return None;
    }
    let directory = temp_directory.join("sanitized");
    let mut executable =
        sanitizer::compile_with_sanitizers(source, directory, limits).ok()?;
    let result = executable.run(&[], &failure.input).ok()?;
    sanitizer::describe_sanitizer_error(source, &result.stderr)
}

fn has_sanitizer(source: &Path) -> bool {
    Language::from_path(source).is_some_and(Language::has_sanitizer)
}

/// Either may be missing, so a lone argument is told apart by the others.
fn resolve_problem_id_and_source_path(
    options: &CheckOptions,
) -> Result<(Option<&OsString>, Option<&Path>)> {
    let is_source =
        |path: &OsString| Language::from_path(path.as_ref()).is_some();
    match (&options.first, &options.second, options.command.is_empty()) {
        (id, None, false) => Ok((id.as_ref(), None)),
        (Some(path), Some(_), true) if is_source(path) => {
            bail!("give the problem's id first, and then one source file")
        }
        (id, Some(path), true) => Ok((id.as_ref(), Some(path.as_ref()))),
        (Some(path), None, true) if is_source(path) => {
            Ok((None, Some(path.as_ref())))
        }
        (_, Some(_), false) => {
            bail!("give a source file or a command, not both")
        }
        _ => bail!(
            "give your program: a source such as mine.cpp, or a command after \
             two dashes, such as `-- ./mine`"
        ),
    }
}
