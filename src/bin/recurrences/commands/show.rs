//! `recurrences show`: prints a problem's statement.

use std::io::Write;

use anyhow::Result;

use crate::problems;
use crate::problems::statement::{
    SectionBody, build_statement_sections, describe_resource_limits,
    get_judge_url,
};

#[derive(clap::Args)]
pub struct ShowOptions {
    /// An id from `recurrences list`
    problem: String,
    /// Print only the problem's C++ solution
    #[arg(long)]
    solution: bool,
}

pub fn run(options: ShowOptions, out: &mut dyn Write) -> Result<()> {
    let problem = problems::find_problem(&options.problem)?;
    if options.solution {
        return Ok(out.write_all(problem.cpp_solution.as_bytes())?);
    }
    writeln!(out, "{}: {} ({})", problem.id, problem.title, problem.judge)?;
    for line in wrap_text(&get_judge_url(problem))
        .into_iter()
        .chain(wrap_text(&describe_resource_limits(problem)))
    {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "\n{}", wrap_text(problem.statement).join("\n"))?;
    for (heading, body) in build_statement_sections(problem) {
        let lines = match body {
            SectionBody::Prose(text) => wrap_text(text),
            SectionBody::Lines(lines) => lines,
        };
        writeln!(out, "\n{heading}:\n    {}", lines.join("\n    "))?;
    }
    Ok(writeln!(
        out,
        "\nInput specification, for --input:\n    {}",
        problem.input_spec
    )?)
}

fn wrap_text(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 72 => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
