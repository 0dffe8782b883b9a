//! `recurrences outputs`: runs the blocks, and rewrites their `output` fences.

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};

use crate::cell_runner::{CellRunner, NotebookCell};
use crate::compile::library::SnippetLibrary;
use crate::embedded::BookSources;
use crate::markdown::page;
use crate::markdown::snippet::{Snippet, SnippetKind};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Updates every page whose path contains `filter`.
pub fn run(filter: &str, out: &mut dyn Write) -> Result<()> {
    let BookSources::Clone(root) = &BookSources::locate()? else {
        bail!("run this in a clone, as `cargo outputs`");
    };
    let (library, mut errors) = (SnippetLibrary::new(root)?, Vec::new());
    let mut paths = page::list_pages(root)?;
    paths.retain(|path| path.contains(filter));
    for path in paths {
        let original = fs::read_to_string(root.join(&path))?;
        let fences = page::parse_fences(&original);
        let mut updated = original.clone();
        // In reverse, so that a replacement moves no span that is still needed.
        for (index, fence) in fences.iter().enumerate().rev() {
            let stdout = match Snippet::read(root, &original, &fences, index) {
                Ok(None) => continue,
                Ok(Some(snippet)) => capture_stdout(&library, &snippet),
                Err(error) => Err(anyhow!(error)),
            };
            let output_fence = page::find_input_or_output_fence(
                &original,
                &fences[index..],
                "output",
            );
            let location = format!("{path}:{}", fence.line);
            match (stdout, output_fence) {
                (Ok(stdout), Some(output_fence)) => updated.replace_range(
                    output_fence.span.clone(),
                    &format!("```output\n{stdout}```"),
                ),
                (Ok(stdout), None) if stdout.is_empty() => {}
                (Ok(_), None) => errors.push(format!(
                    "{location}: the block prints, so it needs an output fence"
                )),
                (Err(error), _) => errors.push(format!("{location}: {error}")),
            }
        }
        if updated != original {
            ensure!(
                fs::read_to_string(root.join(&path))? == original,
                "{path} changed while its cells ran; try again"
            );
            fs::write(root.join(&path), updated)?;
            writeln!(out, "rewrote {path}")?;
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

/// Runs `snippet`, which must pass, or must fail if it is a starter.
fn capture_stdout(
    library: &SnippetLibrary,
    snippet: &Snippet,
) -> Result<String> {
    let runner = CellRunner {
        library,
        temp_directory: &env::temp_dir(),
        time_limit: TIME_LIMIT,
        stop: &AtomicBool::new(false),
    };
    let Snippet { code, input, .. } = snippet;
    // As printed, a mistake must pass like any other cell.
    let cell = NotebookCell { snippet, code, input, detect_repair: false };
    let report = runner.run_cell(&cell)?;
    if snippet.kind == SnippetKind::Starter && report.compiled {
        ensure!(!report.passed, "the starter passes");
        return Ok(String::new());
    }
    ensure!(report.passed, "{}\n{}", report.message, report.stderr);
    let lines = report.stdout.lines();
    Ok(lines.map(|line| format!("{}\n", line.trim_end())).collect())
}
