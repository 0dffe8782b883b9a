//! Compares real numbers with a tolerance, for `--eps`.

/// `actual`, with each number replaced by the token at the same index of
/// `expected` if their absolute or relative difference is at most `epsilon`.
pub fn replace_close_floats_with_expected(
    expected: &str,
    actual: &str,
    epsilon: f64,
) -> String {
    let is_close = |expected: &str, actual: &str| {
        let (Ok(a), Ok(b)) = (expected.parse::<f64>(), actual.parse::<f64>())
        else {
            return false;
        };
        // The slack absorbs rounding in a difference of exactly `epsilon`.
        let tolerance = epsilon * (1.0 + 1e-9) * a.abs().max(1.0);
        a.is_finite() && (a - b).abs() <= tolerance
    };
    let mut expected_tokens = expected.split_whitespace();
    let tokens = actual.split_whitespace().map(|token| {
        expected_tokens.next().filter(|e| is_close(e, token)).unwrap_or(token)
    });
    Vec::from_iter(tokens).join(" ")
}
