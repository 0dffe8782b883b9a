//! `recurrences cases`: exports a problem's largest cases for the benchmarks.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::generator::case::GeneratedCase;
use crate::generator::case_config;
use crate::generator::case_sequence::{
    CaseGenerator, list_configs_by_size, parse_input_specs,
};
use crate::input_spec::InputSpec;
use crate::problems;

#[derive(clap::Args)]
pub struct CasesOptions {
    problem: String,
    directory: PathBuf,
    /// Only one random case, with the first size at ten times its limit
    #[arg(long)]
    tenfold: bool,
}

/// Writes the sample as `sample.in` and `sample.ans`, and the cases at the
/// limits as `1.in`, `2.in` and so on, for tests and benchmarks.
pub fn run(options: CasesOptions) -> Result<()> {
    let (problem, directory) =
        (problems::find_problem(&options.problem)?, options.directory);
    fs::create_dir(&directory)?;
    fs::write(directory.join("sample.in"), problem.sample.0)?;
    fs::write(directory.join("sample.ans"), problem.sample.1)?;
    if options.tenfold {
        let text = problem.input_spec.replacen("..", "..10*", 1);
        let spec = InputSpec::parse(&text.replace(" sum ", " sum 10*"))?;
        let case = GeneratedCase::generate(
            &spec,
            &case_config::get_largest_random_config(&spec),
        )?;
        return Ok(fs::write(
            directory.join("1.in"),
            (problem.normalize_input)(&case.text),
        )?);
    }
    let (specs, mut cases, mut number) =
        (parse_input_specs(problem)?, CaseGenerator::default(), 0);
    for (spec, config) in list_configs_by_size(&specs, 0) {
        if config.size == case_config::UNLIMITED {
            let Some(case) = cases.generate_unique_case(spec, config)? else {
                continue;
            };
            let input = (problem.normalize_input)(&case.text);
            if (problem.is_valid_answer)(&problem.compute_answer(&input)?) {
                number += 1;
                fs::write(directory.join(format!("{number}.in")), input)?;
            }
        }
    }
    Ok(())
}
