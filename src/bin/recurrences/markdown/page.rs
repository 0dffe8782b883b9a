//! Finds the pages, and the fences on a page. `build.rs` and the tests share
//! this file.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

pub struct CodeFence {
    pub line: usize,
    pub span: Range<usize>,
    /// The info string's tokens, without the `id=` one.
    pub tags: Vec<String>,
    /// The `id=` token's value, by which saved work finds a rewritten block.
    pub id: Option<String>,
    pub text: String,
}

impl CodeFence {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|other| other == tag)
    }
}

/// The README and every page of the book, as paths from `root`.
pub fn list_pages(root: &Path) -> io::Result<Vec<String>> {
    let (mut pages, mut directories) = (vec![], vec!["book/src".to_string()]);
    while let Some(directory) = directories.pop() {
        for entry in fs::read_dir(root.join(&directory))? {
            let name = format!("{directory}/{}", entry?.file_name().display());
            if root.join(&name).is_dir() {
                directories.push(name);
            } else if name.ends_with(".md") && root.join(&name).is_file() {
                pages.push(name);
            }
        }
    }
    pages.push("README.md".into());
    pages.sort();
    Ok(pages)
}

pub fn parse_markdown_events(
    markdown: &str,
) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES;
    Parser::new_ext(markdown, options).into_offset_iter()
}

pub fn get_line_number(markdown: &str, offset: usize) -> usize {
    markdown[..offset].matches('\n').count() + 1
}

pub fn parse_fences(markdown: &str) -> Vec<CodeFence> {
    let mut fences: Vec<CodeFence> = Vec::new();
    for (event, span) in parse_markdown_events(markdown) {
        match (event, fences.last_mut()) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let mut tags: Vec<String> = match kind {
                    CodeBlockKind::Fenced(info) => {
                        info.split([',', ' ']).map(String::from).collect()
                    }
                    CodeBlockKind::Indented => vec![String::new()],
                };
                let line = get_line_number(markdown, span.start);
                let id = tags.pop_if(|tag| tag.starts_with("id="));
                let id = id.map(|tag| tag["id=".len()..].to_string());
                fences.push(CodeFence {
                    line,
                    span,
                    tags,
                    id,
                    text: String::new(),
                });
            }
            (Event::Text(text), Some(open)) if span.start < open.span.end => {
                open.text += &text;
            }
            _ => {}
        }
    }
    fences
}

/// The fence with this `tag` among the `input` and `output` after `fences[0]`.
pub fn find_input_or_output_fence<'a>(
    markdown: &str,
    fences: &'a [CodeFence],
    tag: &str,
) -> Option<&'a CodeFence> {
    let follows = |pair: &&[CodeFence]| {
        markdown[pair[0].span.end..pair[1].span.start].trim().is_empty()
            && (pair[1].has_tag("input") || pair[1].has_tag("output"))
    };
    fences
        .windows(2)
        .take_while(follows)
        .map(|pair| &pair[1])
        .find(|f| f.has_tag(tag))
}
