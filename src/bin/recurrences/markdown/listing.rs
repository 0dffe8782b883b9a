//! Reads listings out of the library, with the listings that they use.

use std::fs;
use std::path::Path;

/// The lines of a source file under one anchor.
#[derive(Clone)]
pub struct CodeListing {
    /// As `src/coins/game_tree.rs:can_win`.
    pub name: String,
    /// The paths that it needs a `use` line for.
    pub imports: Vec<String>,
    /// The names of the listings that it calls.
    uses: Vec<String>,
    text: String,
}

impl CodeListing {
    /// All lines under the anchor, without its indent and its `pub`s.
    pub fn read(root: &Path, name: &str) -> Result<Self, String> {
        let (file, anchor) = name.split_once(':').ok_or("name an anchor")?;
        let source = fs::read_to_string(root.join(file))
            .map_err(|error| format!("cannot include {file}: {error}"))?;
        let (mut imports, mut uses) = (Vec::new(), Vec::new());
        let (mut indent, mut text) = (None, String::new());
        for line in source.lines() {
            match (line.trim_start().split_once(": "), indent) {
                (Some(("// ANCHOR", found)), _) if found == anchor => {
                    indent = line.find('/');
                }
                (Some(("// ANCHOR_END", found)), _) if found == anchor => {
                    indent = None;
                }
                (Some(("// ANCHOR" | "// ANCHOR_END", _)), _) | (_, None) => {}
                (Some(("// USES", path)), _) if path.contains("::") => {
                    imports.push(path.to_string());
                }
                (Some(("// USES", other)), _) => uses.push(other.to_string()),
                (_, Some(n)) => {
                    text += &strip_visibility(line.get(n..).unwrap_or(""))
                }
            }
        }
        if indent.is_some() || text.is_empty() {
            return Err(format!("{file} has no anchor `{anchor}`"));
        }
        let text = format!("{}\n", text.trim_matches('\n'));
        Ok(Self { name: name.into(), imports, uses, text })
    }

    pub fn get_file_path(&self) -> &str {
        self.name.split_once(':').map_or("", |(file, _)| file)
    }

    pub fn get_anchor(&self) -> &str {
        self.name.split_once(':').map_or("", |(_, anchor)| anchor)
    }

    /// What this listing calls, directly or not, but for those `seen` already.
    /// Each comes after those that it calls itself.
    pub fn collect_dependencies(
        &self,
        root: &Path,
        seen: &mut Vec<String>,
    ) -> Result<Vec<Self>, String> {
        collect_listings_with_dependencies(root, &self.uses, seen)
    }
}

/// The named listings and all that they call, but for those `seen` already.
pub fn collect_listings_with_dependencies(
    root: &Path,
    names: &[String],
    seen: &mut Vec<String>,
) -> Result<Vec<CodeListing>, String> {
    let mut listings = Vec::new();
    for name in names {
        if !seen.contains(name) {
            seen.push(name.clone());
            let listing = CodeListing::read(root, name)?;
            listings.extend(listing.collect_dependencies(root, seen)?);
            listings.push(listing);
        }
    }
    Ok(listings)
}

/// The `use` lines that `listings` need, but for those that `existing_code` has.
pub fn format_imports(listings: &[CodeListing], existing_code: &str) -> String {
    let paths = listings.iter().flat_map(|listing| &listing.imports);
    let mut lines: Vec<_> = paths.map(|p| format!("use {p};\n")).collect();
    lines.retain(|line| !existing_code.contains(line));
    lines.sort();
    lines.dedup();
    lines.concat() + if lines.is_empty() { "" } else { "\n" }
}

/// The listings' own lines, with an empty one between two listings.
pub fn join_listings(listings: &[CodeListing]) -> String {
    listings.iter().map(|l| &l.text[..]).collect::<Vec<_>>().join("\n")
}

/// The line as it would stand in a program of one file.
fn strip_visibility(line: &str) -> String {
    let code = line.trim_start();
    let stripped = ["pub ", "pub(crate) ", "pub(super) "]
        .iter()
        .find_map(|keyword| code.strip_prefix(keyword));
    format!(
        "{}{}\n",
        &line[..line.len() - code.len()],
        stripped.unwrap_or(code)
    )
}
