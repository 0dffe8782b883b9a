//! Resolves a link to a file and a fragment of the built book.

pub struct LinkTarget<'a> {
    /// A file, as a path from the book's root. A page ends in `.html`.
    pub file: String,
    /// What follows the `#`, if anything does.
    pub id: &'a str,
}

impl<'a> LinkTarget<'a> {
    /// Follows `url` from the page `from`. `None` for an external URL.
    pub fn new(from: &str, url: &'a str) -> Option<Self> {
        let (path, id) = url.split_once('#').unwrap_or((url, ""));
        let path = path.split('?').next()?;
        let scheme = path.split('/').next()?.contains(':');
        if scheme || path.starts_with("//") {
            return None;
        }
        let mut parts: Vec<&str> = from.split('/').collect();
        if !path.is_empty() {
            parts.pop();
        }
        for part in path.split('/').filter(|part| !["", "."].contains(part)) {
            if part == ".." && parts.last().is_some_and(|&last| last != "..") {
                parts.pop();
            } else {
                parts.push(part);
            }
        }
        Some(Self { file: get_output_path(&parts.join("/")), id })
    }
}

/// The name that a file of the sources has in the built book.
pub fn get_output_path(source: &str) -> String {
    let page = source.strip_suffix(".md");
    page.map_or(source.into(), |stem| format!("{stem}.html"))
}
