//! Reads a Rust block of a page: what is shown, what is copied, and what runs
//! unseen.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use super::listing::{self, CodeListing};
use super::page::{CodeFence, find_input_or_output_fence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SnippetKind {
    Listing,
    Cell,
    Check,
    Program,
    Question,
    Starter,
    Solution,
}

impl SnippetKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Listing => "listing",
            Self::Cell => "cell",
            Self::Check => "check",
            Self::Program => "program",
            Self::Question => "question",
            Self::Starter => "starter",
            Self::Solution => "solution",
        }
    }
}

pub struct Snippet {
    pub kind: SnippetKind,
    pub line: usize,
    /// The problem that a program solves.
    pub problem: Option<String>,
    /// The opening comment: what a check tried, or a question's working.
    pub leading_comment: String,
    /// The listings that it prints, and those that it only calls.
    pub included: Vec<CodeListing>,
    pub used: Vec<CodeListing>,
    /// The lines that the reader sees.
    pub code: String,
    /// The hidden lines above and below them.
    pub hidden_prefix: String,
    pub hidden_suffix: String,
    /// Listings that only the hidden lines call.
    test_listings: Vec<CodeListing>,
    pub input: String,
    pub output: Option<String>,
}

impl Snippet {
    /// Checks fence `index` of a page, and expands it if it is Rust.
    pub fn read(
        root: &Path,
        markdown: &str,
        fences: &[CodeFence],
        index: usize,
    ) -> Result<Option<Self>, String> {
        let Some(kind) = get_fence_snippet_kind(markdown, fences, index)?
        else {
            return Ok(None);
        };
        let fence = &fences[index];
        let mut lines = FenceLines::split(&fence.text)?;
        if kind == SnippetKind::Solution {
            let starter =
                fences[..index].iter().rfind(|f| f.has_tag("starter"));
            let starter = starter.ok_or("a solution needs a starter above")?;
            let tests = FenceLines::split(&starter.text)?;
            lines.uses.extend(tests.uses);
            lines.hidden_prefix += &tests.hidden_prefix;
            lines.hidden_suffix += &tests.hidden_suffix;
        }
        let leading_comment = match kind {
            SnippetKind::Check | SnippetKind::Question => {
                lines.take_leading_comment()
            }
            _ => String::new(),
        };

        let mut seen: Vec<String> = list_included_listings(fence).collect();
        let (mut code, mut included, mut used) =
            (String::new(), vec![], vec![]);
        for line in &lines.shown {
            let Some(name) = parse_directive(line, "include") else {
                code += &format!("{line}\n");
                continue;
            };
            let (listing, from) =
                (CodeListing::read(root, &name)?, included.len());
            // A program prints all that it needs.
            let list = if kind == SnippetKind::Program {
                &mut included
            } else {
                &mut used
            };
            list.extend(listing.collect_dependencies(root, &mut seen)?);
            included.push(listing);
            code += &listing::join_listings(&included[from..]);
        }
        let mut test_listings = listing::collect_listings_with_dependencies(
            root,
            &lines.uses,
            &mut seen,
        )?;
        if kind != SnippetKind::Listing {
            used.append(&mut test_listings);
        }

        let text = |tag| {
            find_input_or_output_fence(markdown, &fences[index..], tag)
                .map(|f| f.text.clone())
        };
        let snippet = Self {
            kind,
            line: fence.line,
            problem: fence.tags.get(2).cloned(),
            leading_comment,
            code: listing::format_imports(&included, &code) + &code,
            included,
            used,
            hidden_prefix: lines.hidden_prefix,
            hidden_suffix: lines.hidden_suffix,
            test_listings,
            input: text("input").unwrap_or_default(),
            output: text("output"),
        };
        match snippet.find_validation_error(fence.has_tag("mistake")) {
            Some(defect) => Err(defect.into()),
            None => Ok(Some(snippet)),
        }
    }

    /// Why this block would prove nothing, or could not be pasted.
    fn find_validation_error(&self, mistake: bool) -> Option<&'static str> {
        let hidden = format!("{}{}", self.hidden_prefix, self.hidden_suffix);
        let all_code = format!(
            "{}{}{}",
            self.hidden_prefix, self.code, self.hidden_suffix
        );
        // What a listing asserts of its own arguments tests nothing.
        let checked = match self.kind {
            SnippetKind::Listing | SnippetKind::Starter => {
                has_assertion(&hidden)
            }
            _ => has_assertion(&all_code),
        };
        let printed = self.output.as_ref();
        match self.kind {
            SnippetKind::Starter if !checked => {
                Some("a starter needs hidden tests")
            }
            SnippetKind::Check if self.leading_comment.is_empty() => {
                Some("a check opens with `// what was tried`")
            }
            SnippetKind::Cell if mistake && !checked => {
                Some("a mistake must assert that it is wrong")
            }
            SnippetKind::Program
                if !hidden.is_empty() || !self.used.is_empty() =>
            {
                Some("a program shows all of its code")
            }
            _ if self.is_standalone()
                && imports_library(&(self.build_preamble() + &self.code)) =>
            {
                Some(
                    "a listing or program must compile as pasted, without the crate `recurrences`",
                )
            }
            SnippetKind::Question
                if printed.is_none_or(|t| t.lines().count() > 1) =>
            {
                Some("a question needs an output of one short line")
            }
            _ if !checked && printed.is_none() => {
                Some("this block needs an output or an assertion")
            }
            _ => None,
        }
    }

    /// What must stand above the shown lines for them to compile.
    pub fn build_preamble(&self) -> String {
        self.build_preamble_for(&self.code)
    }

    fn build_preamble_for(&self, code: &str) -> String {
        let gap = if self.used.is_empty() { "" } else { "\n" };
        let imports = listing::format_imports(&self.used, code);
        imports + &listing::join_listings(&self.used) + gap
    }

    /// The hidden lines that follow the code, as one block.
    pub fn build_hidden_tests(&self) -> String {
        let imports = listing::format_imports(&self.test_listings, "");
        let test_listings = listing::join_listings(&self.test_listings);
        format!("{{{imports}{test_listings}\n{}}}", self.hidden_suffix)
    }

    /// Whether it must compile without this crate.
    pub fn is_standalone(&self) -> bool {
        matches!(self.kind, SnippetKind::Listing | SnippetKind::Program)
    }

    /// The statements that run `code` instead of this block's own. If `code` calls a
    /// `main` and does not define one, that does nothing.
    pub fn build_statements_for_code(&self, code: &str) -> String {
        let library =
            if self.is_standalone() { "" } else { "use recurrences::*;" };
        let (preamble, before) =
            (self.build_preamble_for(code), &self.hidden_prefix);
        format!("{library}\nfn main() {{}}\n{{\n{preamble}{before}{code}\n}}")
    }

    /// The statements that run the block as it is printed.
    pub fn build_statements(&self) -> String {
        self.build_statements_for_code(&format!(
            "{};main();\n{}",
            self.code,
            self.build_hidden_tests()
        ))
    }
}

/// The kind of a Rust fence, or `None` for any other that the book allows.
fn get_fence_snippet_kind(
    markdown: &str,
    fences: &[CodeFence],
    index: usize,
) -> Result<Option<SnippetKind>, String> {
    let fence = &fences[index];
    let tags: Vec<&str> = fence.tags.iter().map(String::as_str).collect();
    let owns = |owner: usize| {
        let found =
            find_input_or_output_fence(markdown, &fences[owner..], tags[0]);
        fences[owner].has_tag("rust")
            && found.is_some_and(|f| f.line == fence.line)
    };
    Ok(Some(match tags[..] {
        ["rust"] if fence.text.contains("{{#include ") => SnippetKind::Listing,
        ["rust"] | ["rust", "mistake"] => SnippetKind::Cell,
        ["rust", "check"] => SnippetKind::Check,
        ["rust", "question"] => SnippetKind::Question,
        ["rust", "starter"] => SnippetKind::Starter,
        ["rust", "solution"] => SnippetKind::Solution,
        ["rust", "program", _] | ["rust", "program", _, "mistake"] => {
            SnippetKind::Program
        }
        ["input" | "output"] if !(0..index).any(owns) => {
            return Err("this fence does not follow a Rust block".into());
        }
        ["input" | "output" | "text" | "sh" | "console" | "toml"]
        | ["python" | "cpp"]
        | ["figure", _] => return Ok(None),
        [""] => return Err("this code block has no tag".into()),
        _ => return Err(format!("unknown fence `{}`", tags.join(","))),
    }))
}

/// The lines of a fence, sorted by their role.
#[derive(Default)]
struct FenceLines<'a> {
    uses: Vec<String>,
    hidden_prefix: String,
    shown: Vec<&'a str>,
    hidden_suffix: String,
}

impl<'a> FenceLines<'a> {
    fn split(text: &'a str) -> Result<Self, &'static str> {
        let mut lines = Self::default();
        for line in text.lines() {
            let hidden =
                line.strip_prefix("# ").or((line == "#").then_some(""));
            match (parse_directive(hidden.unwrap_or(line), "uses"), hidden) {
                (Some(name), _) => lines.uses.push(name),
                (_, Some(code)) if lines.shown.is_empty() => {
                    lines.hidden_prefix += &format!("{code}\n");
                }
                (_, Some(code)) => lines.hidden_suffix += &format!("{code}\n"),
                _ if !lines.hidden_suffix.is_empty() => {
                    return Err("hide lines only at the start or the end");
                }
                _ if line.is_empty() && lines.shown.is_empty() => {}
                _ => lines.shown.push(line),
            }
        }
        Ok(lines)
    }

    /// Removes the opening comment, and returns its text.
    fn take_leading_comment(&mut self) -> String {
        let words: Vec<&str> =
            self.shown.iter().map_while(|l| l.strip_prefix("// ")).collect();
        self.shown.drain(..words.len());
        words.join(" ")
    }
}

/// The names of the listings that a fence prints.
pub fn list_included_listings(
    fence: &CodeFence,
) -> impl Iterator<Item = String> + '_ {
    fence.text.lines().filter_map(|line| parse_directive(line, "include"))
}

/// The listing that a line such as `{{#include name}}` names.
fn parse_directive(line: &str, directive: &str) -> Option<String> {
    let rest = line.strip_prefix("{{#")?.strip_prefix(directive)?;
    Some(rest.trim().trim_end_matches('}').into())
}

/// Whether `code` calls an assertion macro. Code that does not tokenize is left
/// for the compiler to report.
fn has_assertion(code: &str) -> bool {
    let starts_assertion = |tokens: &[TokenTree]| {
        matches!(tokens, [TokenTree::Ident(name), TokenTree::Punct(bang), ..]
            if bang.as_char() == '!'
                && ["assert", "assert_eq", "assert_ne"].iter().any(|n| name == n))
    };
    code.parse().map_or(true, |tokens| {
        any_nested_token_suffix_matches(tokens, &starts_assertion)
    })
}

/// Whether `code` has a path into this crate.
fn imports_library(code: &str) -> bool {
    let starts_path = |tokens: &[TokenTree]| matches!(tokens, [TokenTree::Ident(name), ..] if name == "recurrences");
    code.parse().is_ok_and(|tokens| {
        any_nested_token_suffix_matches(tokens, &starts_path)
    })
}

/// Whether `predicate` holds for a suffix of `tokens`, at any nesting depth.
fn any_nested_token_suffix_matches(
    tokens: TokenStream,
    predicate: &dyn Fn(&[TokenTree]) -> bool,
) -> bool {
    let tokens = Vec::from_iter(tokens);
    (0..tokens.len()).any(|index| match &tokens[index] {
        TokenTree::Group(group) => {
            any_nested_token_suffix_matches(group.stream(), predicate)
        }
        _ => predicate(&tokens[index..]),
    })
}
