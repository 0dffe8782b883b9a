//! A problem's statement, for the terminal and for the book.

use crate::input_spec::InputSpec;
use crate::problems::Problem;

pub enum SectionBody {
    Prose(&'static str),
    Lines(Vec<String>),
}

/// All that follows the task, under its headings.
pub fn build_statement_sections(
    problem: &Problem,
) -> [(&'static str, SectionBody); 5] {
    let shape = InputSpec::parse(problem.input_spec).expect("a test parses it");
    let lines =
        |text: &str| text.trim_end().lines().map(String::from).collect();
    [
        ("Input", SectionBody::Lines(shape.describe_input_format())),
        ("Limits", SectionBody::Lines(shape.describe_limits())),
        ("Output", SectionBody::Prose(problem.output_format)),
        ("Sample input", SectionBody::Lines(lines(problem.sample.0))),
        ("Sample output", SectionBody::Lines(lines(problem.sample.1))),
    ]
}

pub fn get_judge_url(problem: &Problem) -> String {
    problem.url_template.replace("{}", problem.get_id_suffix())
}

pub fn describe_resource_limits(problem: &Problem) -> String {
    let Problem { seconds, megabytes, note, .. } = problem;
    format!("{seconds} s and {megabytes} MB. {note}").trim_end().into()
}
