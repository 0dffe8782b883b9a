//! `recurrences guess`: the linear recurrence that some terms satisfy.

mod emit;
mod terms;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, FromArgMatches};
use recurrences::counting::{self, Fraction, Guess, PRecursiveGuess};

use self::emit::TargetLanguage;
use self::terms::{
    InputSequence, parse_integer_option, parse_start_index, read_sequence,
};

#[derive(Args)]
pub struct GuessOptions {
    /// Integers, with any commas and brackets, or the path of a file such as an
    /// OEIS b-file [default: standard input]
    #[arg(allow_hyphen_values = true)]
    terms: Vec<String>,
    /// The index of the first term [default: 0, or a b-file's first index]
    #[arg(long, value_name = "N", value_parser = parse_start_index)]
    start: Option<u32>,
    /// Print term N as the last line; N may be written as 10^18 or 1e18
    #[arg(long, value_name = "N", value_parser = parse_integer_option)]
    term: Option<u64>,
    /// Work modulo a prime below 2^32, such as 1e9+7 or 2^31-1
    #[arg(long = "mod", value_name = "P", value_parser = parse_integer_option)]
    modulus: Option<u64>,
    /// Print only the source of a function that computes term n
    #[arg(long, value_name = "LANGUAGE")]
    emit: Option<TargetLanguage>,
}

impl GuessOptions {
    /// A term such as `-3,` may start with a hyphen, so clap has parsed every
    /// argument after the first term as a term. This extracts the options.
    fn parse_trailing_options(&self) -> Result<Self> {
        let escape = |argument: &String| match argument.as_bytes() {
            [b'-', b'0'..=b'9', ..] => format!(" {argument}"),
            _ => argument.clone(),
        };
        let command = clap::Command::new("recurrences guess");
        let matches = Self::augment_args(command.no_binary_name(true))
            .mut_arg("terms", |terms| terms.allow_hyphen_values(false))
            .get_matches_from(self.terms.iter().map(escape));
        let trailing = Self::from_arg_matches(&matches)?;
        Ok(Self {
            terms: trailing.terms,
            start: trailing.start.or(self.start),
            term: trailing.term.or(self.term),
            modulus: trailing.modulus.or(self.modulus),
            emit: trailing.emit.or(self.emit),
        })
    }
}

enum Recurrence {
    Constant(Guess),
    PRecursive(PRecursiveGuess),
}

pub fn run(options: &GuessOptions, out: &mut dyn Write) -> Result<ExitCode> {
    let GuessOptions { terms, start, term, modulus, emit } =
        options.parse_trailing_options()?;
    ensure!(
        term.is_none() || emit.is_none(),
        "--term cannot be used with --emit"
    );
    let sequence = read_sequence(&terms, start)?;
    let InputSequence { ref terms, start } = sequence;
    let constant = match modulus {
        None => counting::guess(terms)?,
        Some(p) => counting::guess_modulo(terms, p)
            .with_context(|| format!("cannot work modulo {p}"))?,
    };
    let recurrence = match constant {
        Some(guess) if guess.is_significant() => Recurrence::Constant(guess),
        _ => match counting::guess_p_recursive(terms, start, modulus)? {
            Some(guess) => Recurrence::PRecursive(guess),
            None => {
                let report =
                    describe_no_recurrence_found(terms.len(), constant);
                // With --emit, standard output is a source file.
                match emit {
                    Some(_) => write!(std::io::stderr(), "{report}")?,
                    None => write!(out, "{report}")?,
                }
                return Ok(ExitCode::FAILURE);
            }
        },
    };
    let mut report = recurrence.format_report_lines(start, modulus);
    if let Some(language) = emit {
        let code = emit::generate_recurrence_code(
            &recurrence,
            &sequence,
            modulus,
            language,
        )?;
        report
            .iter_mut()
            .for_each(|l| l.insert_str(0, language.comment_prefix()));
        report.push(code.trim_end().into());
    }
    if let Some(n) = term {
        ensure!(
            n >= start.into(),
            "--term {n} is before the first index, {start}"
        );
        let value = recurrence.compute_term(n, start, modulus)?;
        report.push(format!("If the guess holds, term {n} is\n{value}"));
    }
    // Only now, so that an error leaves no last line to be read as the term.
    writeln!(out, "{}", report.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

impl Recurrence {
    fn compute_term(
        &self,
        n: u64,
        start: u32,
        modulus: Option<u64>,
    ) -> Result<Fraction> {
        let (value, advice) = match self {
            Self::Constant(guess) => (
                guess.term(n - u64::from(start)),
                if modulus.is_none() { " without --mod" } else { "" },
            ),
            Self::PRecursive(guess) => (guess.term(n), ""),
        };
        value.with_context(|| format!("cannot give term {n}{advice}"))
    }

    /// Returns the lines of the report.
    fn format_report_lines(
        &self,
        start: u32,
        modulus: Option<u64>,
    ) -> Vec<String> {
        let modulo = modulus.map_or(String::new(), |p| format!(", modulo {p}"));
        let evidence = |spare| {
            format!("{spare} spare terms confirm it, which is not a proof.")
        };
        let guess = match self {
            Self::Constant(guess) => guess,
            Self::PRecursive(guess) => {
                let (order, degree) = (guess.order(), guess.degree());
                return vec![
                    format!(
                        "Guess: {guess} for n >= {}{modulo}",
                        guess.first_index()
                    ),
                    format!(
                        "Order {order}, degree {degree}; {}",
                        evidence(guess.spare())
                    ),
                ];
            }
        };
        let order = guess.order();
        let first_index = u64::from(start) + order as u64;
        let lines = [
            Some(format!("Guess: {guess} for n >= {first_index}{modulo}")),
            Some(format!("Order {order}; {}", evidence(guess.spare()))),
            guess.degree().map(|degree| {
                let from = first_index - degree as u64 - 1;
                format!("That is a polynomial in n of degree {degree}, from term {from} on.")
            }),
            guess.format_generating_function(start).map(|f| format!("Generating function: {f}")),
            guess.format_closed_form(start).map(|f| format!("Closed form: {f}")),
            guess.estimate_growth_rate().map(|rate| {
                // Seven significant digits, with no trailing zeros.
                let rounded = format!("{rate:.6e}").parse().unwrap_or(rate);
                let text = format!("{rounded:?}");
                format!("Growth rate: {}", text.trim_end_matches(".0"))
            }),
        ];
        lines.into_iter().flatten().collect()
    }
}

/// Says what was tried. `weak_guess` fits, but with too little evidence.
fn describe_no_recurrence_found(
    term_count: usize,
    weak_guess: Option<Guess>,
) -> String {
    let constant = match (weak_guess, term_count / 2) {
        (Some(guess), _) => format!(
            "order {} fits, but its {} spare terms may agree by chance",
            guess.order(),
            guess.spare()
        ),
        (None, 0 | 1) => "order 1 needs 4 terms".into(),
        (None, half) => {
            format!(
                "tried up to order {}; order d needs 2d + 2 terms",
                half - 1
            )
        }
    };
    let degrees = PRecursiveGuess::list_max_degrees(term_count);
    let maximal = (0..degrees.len())
        .filter(|&i| degrees.get(i + 1) != Some(&degrees[i]))
        .map(|i| format!("({}, {})", i + 1, degrees[i]));
    let polynomial = match Vec::from_iter(maximal).join(", ") {
        list if list.is_empty() => "order 1 and degree 1 need 9 terms".into(),
        list => format!("tried (order, degree) up to {list}"),
    };
    format!(
        "Found no recurrence. Terms given: {term_count}.\n\
         Constant coefficients: {constant}.\n\
         Polynomial coefficients: {polynomial}.\n"
    )
}
