//! The practice problems: one file each, and one list for each part.

mod advanced;
mod coins;
mod counting;
mod elevator;
mod hanoi;
mod prelude;
mod problem;
mod shapes;
mod solving;
pub mod statement;

use anyhow::{Result, bail};

pub use problem::{DEFAULT_PROBLEM, EdgeCase, Problem};

pub fn list_problems() -> impl Iterator<Item = &'static Problem> {
    let parts = [
        coins::PROBLEMS,
        hanoi::PROBLEMS,
        elevator::PROBLEMS,
        counting::PROBLEMS,
        shapes::PROBLEMS,
        advanced::PROBLEMS,
        solving::PROBLEMS,
    ];
    parts.into_iter().flatten()
}

pub fn find_problem(id: &str) -> Result<&'static Problem> {
    if let Some(problem) =
        list_problems().find(|p| p.id.eq_ignore_ascii_case(id))
    {
        return Ok(problem);
    }
    match list_problems().find(|problem| is_misspelled_problem_id(id, problem))
    {
        Some(intended) => {
            bail!("unknown problem {id:?}; do you mean {}?", intended.id)
        }
        None => bail!(
            "unknown problem {id:?}; `recurrences list` shows the known ones, \
             and `recurrences check --brute` tests any other"
        ),
    }
}

/// On a judge, an id that differs by one digit is another problem.
fn is_misspelled_problem_id(given: &str, problem: &Problem) -> bool {
    let normalize =
        |id: &str| id.to_lowercase().replace(['-', '_', ' ', 'p'], "");
    let (given, id) = (normalize(given), normalize(problem.id));
    match problem.url_template {
        "" => strsim::damerau_levenshtein(&given, &id) <= 1,
        _ => given == id || given == normalize(problem.get_id_suffix()),
    }
}
