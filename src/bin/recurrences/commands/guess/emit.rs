//! `--emit`: the source of a function that computes term n.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use recurrences::counting::BigInt;

use super::Recurrence;
use super::terms::InputSequence;

#[derive(Clone, Copy, ValueEnum)]
pub enum TargetLanguage {
    Rust,
    Cpp,
    Python,
}

impl TargetLanguage {
    pub fn comment_prefix(self) -> &'static str {
        match self {
            Self::Rust | Self::Cpp => "// ",
            Self::Python => "# ",
        }
    }

    fn format_array_literal(
        self,
        items: impl Iterator<Item = String>,
    ) -> String {
        let items = Vec::from_iter(items).join(", ");
        match self {
            Self::Rust | Self::Python => format!("[{items}]"),
            Self::Cpp => format!("{{{items}}}"),
        }
    }
}

/// The templates of one algorithm, in the order of [`TargetLanguage`].
macro_rules! include_templates {
    ($name:literal) => {
        [
            include_str!(concat!("templates/", $name, ".rs.txt")),
            include_str!(concat!("templates/", $name, ".cpp.txt")),
            include_str!(concat!("templates/", $name, ".py.txt")),
        ]
    };
}

pub fn generate_recurrence_code(
    recurrence: &Recurrence,
    InputSequence { terms, start }: &InputSequence,
    modulus: Option<u64>,
    language: TargetLanguage,
) -> Result<String> {
    let (polynomials, initial_terms) = match recurrence {
        Recurrence::Constant(guess) => {
            let c = guess.integer_coefficients().into_iter();
            (c.map(|c| vec![c]).collect(), &terms[..guess.order()])
        }
        Recurrence::PRecursive(guess) => {
            (guess.polynomials().to_vec(), guess.initial_terms())
        }
    };
    let templates = match (recurrence, modulus) {
        (_, None) => include_templates!("exact"),
        (Recurrence::Constant(_), _) => include_templates!("kitamasa"),
        (Recurrence::PRecursive(_), _) => include_templates!("p_recursive"),
    };
    let max_bits = match (language, modulus) {
        (TargetLanguage::Rust, None) => 127,
        (TargetLanguage::Cpp, None) => 63,
        _ => u64::MAX,
    };
    let mut literals = polynomials.iter().flatten().chain(initial_terms);
    ensure!(
        literals.all(|x| x.bits() <= max_bits),
        "a term or coefficient exceeds {max_bits} bits; use --mod or --emit python"
    );
    let format_numbers = |numbers: &[BigInt]| {
        language.format_array_literal(numbers.iter().map(|x| match modulus {
            Some(p) => ((x % p + p) % p).to_string(),
            None => x.to_string(),
        }))
    };
    let rows = polynomials.iter().map(|row| format_numbers(row));
    Ok(templates[language as usize]
        .replace("$POLYNOMIALS", &language.format_array_literal(rows))
        .replace("$COEFFICIENTS", &format_numbers(&polynomials[1..].concat()))
        .replace("$TERMS", &format_numbers(initial_terms))
        .replace("$WIDTH", &polynomials[0].len().to_string())
        .replace("$START", &start.to_string())
        .replace("$MODULUS", &modulus.unwrap_or(0).to_string()))
}
