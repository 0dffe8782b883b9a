//! Lists the code blocks, questions and problems on which work can be saved.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use pulldown_cmark::{Event, Tag};
use serde::{Deserialize, Serialize};

use crate::markdown::page;
use crate::markdown::snippet::{Snippet, SnippetKind};
use crate::problems;

/// A block's location and content. Saved work carries a copy of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct CodeBlockKey {
    /// As `coins/one-or-two`.
    pub page: String,
    pub heading: String,
    /// The name of a [`Kind`], or `problem`.
    pub kind: String,
    /// A block's code, a question's paragraph, or a problem's id.
    pub original: String,
}

impl CodeBlockKey {
    /// The 32-bit FNV-1a hash of the fields joined by NUL, as 8 hex digits. The
    /// ids in the book's fences were computed so, and it must never change.
    pub fn compute_hash(&self) -> String {
        let Self { page, heading, kind, original } = self;
        let mut hash = 0x811c_9dc5_u32;
        for byte in format!("{page}\0{heading}\0{kind}\0{original}").bytes() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        format!("{hash:08x}")
    }
}

pub struct EditableCodeBlock {
    /// The fence's `id=` value, or else the hash of `key`.
    pub id: String,
    /// Whether `id` cannot be derived from `key`, now or after a rewrite.
    pub has_explicit_id: bool,
    pub key: CodeBlockKey,
    /// `None` for a problem.
    pub snippet: Option<Snippet>,
    pub is_mistake: bool,
}

impl EditableCodeBlock {
    /// A block with no snippet, as a problem is.
    pub fn new(key: CodeBlockKey, explicit_id: Option<String>) -> Self {
        Self {
            has_explicit_id: explicit_id.is_some(),
            id: explicit_id.unwrap_or_else(|| key.compute_hash()),
            key,
            snippet: None,
            is_mistake: false,
        }
    }
}

/// Lists the blocks of the book under `root`, each with a distinct id.
pub fn list_editable_code_blocks(
    root: &Path,
) -> Result<Vec<EditableCodeBlock>> {
    let mut blocks = Vec::new();
    let mut problem_ids: BTreeSet<String> =
        problems::list_problems().map(|problem| problem.id.into()).collect();
    for path in page::list_pages(root)? {
        let Some(name) = path.strip_prefix("book/src/") else { continue };
        let markdown = fs::read_to_string(root.join(&path))?;
        let page_name = name.trim_end_matches(".md");
        blocks.extend(parse_editable_code_blocks(root, page_name, &markdown)?);
        // The study plan also has tasks that only an online judge can mark.
        let tasks = markdown.split("data-task=\"").skip(1);
        problem_ids
            .extend(tasks.filter_map(|t| Some(t.split_once('"')?.0.into())));
    }
    for original in problem_ids {
        let (page, kind) = (format!("problems/{original}"), "problem".into());
        let key = CodeBlockKey { page, heading: String::new(), kind, original };
        blocks.push(EditableCodeBlock::new(key, None));
    }

    // The same code twice under one heading has the same hash.
    let mut used_ids = HashSet::new();
    for block in &mut blocks {
        while !used_ids.insert(block.id.clone()) {
            block.id.push('+');
            block.has_explicit_id = true;
        }
    }
    Ok(blocks)
}

fn parse_editable_code_blocks(
    root: &Path,
    page_name: &str,
    markdown: &str,
) -> Result<Vec<EditableCodeBlock>> {
    let fences = page::parse_fences(markdown);
    let (mut heading, mut paragraph, mut blocks) = ("", "", Vec::new());
    for (event, span) in page::parse_markdown_events(markdown) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading = &markdown[span],
            Event::Start(Tag::Paragraph) => paragraph = &markdown[span],
            Event::Start(Tag::CodeBlock(_)) => {
                let index =
                    fences.partition_point(|f| f.span.start < span.start);
                let snippet = Snippet::read(root, markdown, &fences, index)
                    .map_err(|error| anyhow!("{page_name}: {error}"))?;
                let Some(snippet) = snippet else { continue };
                let key = CodeBlockKey {
                    page: page_name.into(),
                    heading: heading.trim_start_matches('#').trim().into(),
                    kind: snippet.kind.name().into(),
                    original: match snippet.kind {
                        SnippetKind::Question => paragraph.into(),
                        _ => snippet.code.clone(),
                    },
                };
                blocks.push(EditableCodeBlock {
                    snippet: Some(snippet),
                    is_mistake: fences[index].has_tag("mistake"),
                    ..EditableCodeBlock::new(key, fences[index].id.clone())
                });
            }
            _ => {}
        }
    }
    Ok(blocks)
}
