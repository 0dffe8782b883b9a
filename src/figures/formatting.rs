//! Formats lists, sums and counts for a figure's summary.

/// `1, 2, 3`
pub fn join_with_commas(
    items: impl IntoIterator<Item = impl ToString>,
) -> String {
    join_with_separator(items, ", ")
}

/// `1 + 2 + 3`
pub fn join_with_plus_signs(
    items: impl IntoIterator<Item = impl ToString>,
) -> String {
    join_with_separator(items, " + ")
}

fn join_with_separator(
    items: impl IntoIterator<Item = impl ToString>,
    separator: &str,
) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string()))
        .join(separator)
}

/// `1 + 2 = 3`, or just the total when there is nothing to add.
pub fn format_sum(terms: &[u64]) -> String {
    let total: u64 = terms.iter().sum();
    match terms.len() {
        0 | 1 => total.to_string(),
        _ => format!("{} = {total}", join_with_plus_signs(terms)),
    }
}

/// A count with its noun: "1 disc", "2 discs". Where the plural does not just
/// add an s, give both forms: `"disc needs|discs need"`.
pub fn pluralize(count: impl ToString, noun: &str) -> String {
    match (count.to_string(), noun.split_once('|')) {
        (n, Some((singular, _))) if n == "1" => format!("1 {singular}"),
        (n, Some((_, plural))) => format!("{n} {plural}"),
        (n, None) if n == "1" => format!("1 {noun}"),
        (n, None) => format!("{n} {noun}s"),
    }
}
