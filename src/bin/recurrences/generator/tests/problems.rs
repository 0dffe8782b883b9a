//! Each problem's own data and cases.

use crate::generator::case::GeneratedCase;
use crate::generator::case_sequence;
use crate::input_spec::validate::validate_input;
use crate::problems;
use crate::problems::Problem;

/// The problems whose ids hold a string of `PROBLEMS`, or all of them.
fn filter_problems_by_env_var() -> impl Iterator<Item = &'static Problem> {
    let words = std::env::var("PROBLEMS").unwrap_or_default();
    problems::list_problems()
        .filter(move |p| words.split(' ').any(|w| p.id.contains(w)))
}

#[test]
fn every_problem_has_complete_metadata_and_existing_pages() {
    let summary = include_str!("../../../../../book/src/SUMMARY.md");
    for problem in filter_problems_by_env_var() {
        let Problem { id, title, statement, output_format: output, .. } =
            problem;
        assert!([id, title, statement, output].iter().all(|t| !t.is_empty()));
        assert_eq!(
            problems::list_problems().filter(|other| other.id == *id).count(),
            1
        );
        assert_eq!(
            problem.compute_answer(problem.sample.0).unwrap(),
            problem.sample.1
        );
        for page in problem
            .edge_cases
            .iter()
            .map(|edge_case| edge_case.2)
            .chain([problem.page])
        {
            assert!(summary.contains(&format!("({page}.md)")), "{id}: {page}");
        }
    }
}

#[test]
fn every_problem_generates_cases_within_its_limits() {
    for problem in filter_problems_by_env_var() {
        let specs = case_sequence::parse_input_specs(problem).unwrap();
        validate_input(&specs[0], problem.sample.0);
        problem
            .edge_cases
            .iter()
            .for_each(|edge_case| validate_input(&specs[0], edge_case.0));
        for (spec, mut config) in case_sequence::list_configs_by_size(&specs, 1)
        {
            config.size = config.size.min(250);
            let case = GeneratedCase::generate(spec, &config).unwrap();
            validate_input(&specs[0], &(problem.normalize_input)(&case.text));
        }
    }
}

#[test]
fn lis_cases_include_worst_case_for_linear_search() {
    let specs = case_sequence::parse_input_specs(
        problems::find_problem("cses-1145").unwrap(),
    )
    .unwrap();
    let steps = |(spec, config)| {
        let (mut tails, mut steps) = (Vec::new(), 0);
        for &x in &GeneratedCase::generate(spec, &config).unwrap().values[1..] {
            let position = tails.partition_point(|&tail| tail < x);
            steps += (tails.len() - position) as u64;
            tails.resize(tails.len().max(position + 1), x);
            tails[position] = x;
        }
        steps
    };
    let mut plan = case_sequence::list_configs_by_size(&specs, 0)
        .into_iter()
        .rev()
        .map(steps);
    assert!(plan.any(|steps| steps > 9_000_000_000));
}
