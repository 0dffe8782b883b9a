//! Formats polynomials and sums as plain text.

use num_bigint::{BigInt, Sign};

use super::fraction::gcd;

/// An integer times a symbol such as `n^2`. The symbol of a constant is empty.
pub type Monomial = (BigInt, String);

/// Pairs each of `coefficients` with its power of `variable`, from
/// `first_exponent` up.
pub fn list_monomials(
    coefficients: &[BigInt],
    variable: &str,
    first_exponent: u64,
) -> Vec<Monomial> {
    let symbols = (first_exponent..).map(|exponent| match exponent {
        0 => String::new(),
        1 => variable.into(),
        _ => format!("{variable}^{exponent}"),
    });
    coefficients.iter().cloned().zip(symbols).collect()
}

/// Joins `parts`, each of which may start with a minus sign, and omits zeros.
pub fn join_signed(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| part != "0").collect();
    if parts.is_empty() {
        return "0".into();
    }
    parts.join(" + ").replace("+ -", "- ")
}

/// Formats the sum of `monomials` over `denominator` in lowest terms, as one
/// factor with its sign in front: `3n`, `-(n - 2)` or `(1 + sqrt(5))/2`.
pub fn format_factor(monomials: &[Monomial], denominator: &BigInt) -> String {
    let nonzero: Vec<_> = monomials.iter().filter(|m| m.0.bits() > 0).collect();
    let Some((first, _)) = nonzero.first() else { return "0".into() };
    let divisor =
        nonzero.iter().fold(denominator.clone(), |g, m| gcd(&g, &m.0));
    let divisor = if first.sign() == Sign::Minus { -divisor } else { divisor };
    let mut text = join_signed(nonzero.iter().map(|(coefficient, symbol)| {
        let separator = if symbol.starts_with("sqrt") { " " } else { "" };
        format_product(&(coefficient / &divisor).to_string(), separator, symbol)
    }));
    if nonzero.len() > 1 {
        text = format!("({text})");
    }
    let denominator = denominator / divisor;
    if denominator.bits() > 1 {
        text = format!("{text}/{}", denominator.magnitude());
    }
    if denominator.sign() == Sign::Minus { format!("-{text}") } else { text }
}

/// Formats `factor` times `symbol`, and omits a factor of 1.
pub fn format_product(factor: &str, separator: &str, symbol: &str) -> String {
    match (factor, symbol) {
        ("0", _) | (_, "") => factor.into(),
        ("1", _) => symbol.into(),
        ("-1", _) => format!("-{symbol}"),
        _ => format!("{factor}{separator}{symbol}"),
    }
}
