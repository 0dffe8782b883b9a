//! Converts a page's notebook markup to HTML.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use mdbook_preprocessor::book::{Book, Chapter};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::code_blocks::CodeBlockRenderer;
use super::formula::FormulaRenderer;
use super::link_checker::LinkChecker;
use super::text_edit::{TextEdit, apply_edits};
use crate::markdown::page;

pub struct PageRenderer<'a> {
    blocks: CodeBlockRenderer<'a>,
    formulas: FormulaRenderer,
    links: LinkChecker,
}

/// A chapter's path from the root of the project.
pub fn get_source_path(chapter: &Chapter) -> Option<String> {
    let path = chapter.source_path.as_ref()?.to_string_lossy();
    Some(format!("book/src/{}", path.replace('\\', "/")))
}

/// The source path and the Markdown of each page, in the book's order.
pub fn list_page_sources(book: &Book) -> Vec<(String, &str)> {
    book.chapters()
        .filter_map(|page| Some((get_source_path(page)?, &page.content[..])))
        .collect()
}

impl<'a> PageRenderer<'a> {
    pub fn new(root: &'a Path, book: &Book) -> Result<Self> {
        let pages = list_page_sources(book);
        Ok(Self {
            blocks: CodeBlockRenderer::new(root, &pages),
            formulas: FormulaRenderer::new()?,
            links: LinkChecker::new(root, &pages),
        })
    }

    pub fn render(&self, path: &str, markdown: &str) -> Result<String> {
        let fences = page::parse_fences(markdown);
        let events: Vec<_> = page::parse_markdown_events(markdown).collect();
        let mut edits: Vec<TextEdit> = Vec::new();
        for (index, (event, span)) in events.iter().enumerate() {
            let new_edits = match event {
                Event::Start(Tag::CodeBlock(_)) => {
                    let fence_index =
                        fences.partition_point(|f| f.span.start < span.start);
                    let previous = index.checked_sub(1).map(|i| &events[i]);
                    let next =
                        events[index..].iter().find(|e| e.1.start >= span.end);
                    let neighbours = [previous, next].map(get_paragraph_span);
                    self.blocks.render_fence(
                        path,
                        markdown,
                        &fences,
                        fence_index,
                        neighbours,
                    )
                }
                Event::InlineMath(tex) => {
                    self.formulas.render(tex, false, markdown, span)
                }
                Event::DisplayMath(tex) => {
                    self.formulas.render(tex, true, markdown, span)
                }
                Event::Start(Tag::BlockQuote(_)) => {
                    Ok(wrap_claim_blockquote(&events[index..]))
                }
                Event::Start(
                    Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
                ) => self.links.check_link(path, dest_url).map(|()| vec![]),
                // Markdown reads a formula with unpaired braces as plain text.
                Event::Text(text)
                    if &text[..] == "$"
                        && !markdown[..span.start].ends_with('\\') =>
                {
                    Err(anyhow!("bad TeX: a `$` or a brace is unmatched"))
                }
                _ => continue,
            };
            let location = || {
                format!(
                    "{path}:{}",
                    page::get_line_number(markdown, span.start)
                )
            };
            edits.extend(new_edits.with_context(location)?);
        }
        let html = apply_edits(markdown, edits);
        Ok(html.replace(" ∎", "\u{a0}∎")) // never alone on a line
    }
}

/// The whole paragraph that this event opens or closes.
fn get_paragraph_span(
    event: Option<&(Event, Range<usize>)>,
) -> Option<Range<usize>> {
    match event? {
        (
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph),
            span,
        ) => Some(span.clone()),
        _ => None,
    }
}

/// A quotation that opens with a mark in bold is a claim.
fn wrap_claim_blockquote(events: &[(Event, Range<usize>)]) -> Vec<TextEdit> {
    let [
        (_, Range { start, end }),
        _,
        (Event::Start(Tag::Strong), _),
        (Event::Text(text), _),
        ..,
    ] = events
    else {
        return vec![];
    };
    let marks = ["proved", "cited", "checked", "open"].into_iter();
    let wrap = |mark| {
        let open = format!("<div class=\"claim {mark}\">\n\n");
        [(*start..*start, open), (*end..*end, "\n</div>\n".into())]
    };
    marks
        .filter(|mark| text.to_lowercase().starts_with(mark))
        .flat_map(wrap)
        .collect()
}

#[test]
fn render_error_includes_line_number() {
    let mut book = Book::new();
    book.push_item(Chapter::new("", "# A title\n".into(), "part/a.md", vec![]));
    let pages = PageRenderer::new(Path::new("."), &book).unwrap();
    let render =
        |text| pages.render("book/src/b.md", &format!("Fine.\n\n{text}\n"));
    assert!(
        render("[x](part/a.md#a-title), $x^2$.").unwrap().contains("<msup>")
    );
    for (text, cause) in [
        ("```rust\n{{#include src/gone.rs:a}}\n```", "cannot include"),
        ("```rust\n{{#include src/lib.rs:gone}}\n```", "no anchor `gone`"),
        ("```rust\nlet unchecked = 1;\n```", "an output or an assertion"),
        ("```rust\nprintln!(\"x\");\n```", "or an assertion"),
        ("```rust\nlet x = 1; // assert!(x)\n```", "or an assertion"),
        ("```rust\nlet x = \"assert!(x)\";\n```", "or an assertion"),
        ("```rust\nlet x;\n# x = 1;\nassert!(x);\n```", "start or the end"),
        ("```rust,program,cses-0\nassert!(x);\n```", "unknown problem"),
        ("```rust,program,coins\nassert!(x);\n# hidden();\n```", "all of its"),
        ("```rust,check\nassert!(x);\n```", "what was tried"),
        ("```rust,question\n```\n```output\n1\n2\n```", "one short line"),
        ("```rust,solution\nassert!(x);\n```", "needs a starter"),
        ("```rust,starter\nassert!(x);\n```", "hidden tests"),
        (
            "```rust\n{{#uses tests/support/listing.rs:double}}\nassert!(x);\n```",
            "no page shows",
        ),
        ("```rust,mistake\n```\n```output\n```", "must assert"),
        ("```rust,no_run\n```", "unknown fence"),
        ("```output\n4\n```", "does not follow"),
        ("```\nx\n```", "no tag"),
        ("    x", "no tag"),
        ("```figure pie\n```\n\nCaption.", "unknown figure"),
        ("```figure tree\nCoins: 99\n```\n\nCaption.", "from 1 to 6"),
        ("```figure tree\nCoins: 3\n```", "caption"),
        ("$\\frac{1$", "bad TeX"),
        ("$$\\nonsense$$", "bad TeX"),
        ("[x](part/gone.md)", "dead link"),
        ("[x](part/a.md#gone)", "dead link"),
        ("![x](../../README.md)", "dead link"),
    ] {
        let message = format!("{:#}", render(text).expect_err(text));
        assert!(message.starts_with("book/src/b.md:3: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn render_labels_code_blocks_and_hides_exercise_tests() {
    let mut book = Book::new();
    let defining_page =
        "```rust\n{{#include tests/support/listing.rs:double}}\n```";
    for (path, text) in [("first.md", ""), ("part/a.md", defining_page)] {
        book.push_item(Chapter::new("", text.into(), path, vec![]));
    }
    let pages = PageRenderer::new(Path::new("."), &book).unwrap();
    let page = "> **Proved.** So.\n\n```rust,starter\n\
        {{#uses tests/support/listing.rs:double}}\nshown();\n# { assert!(secret); }\n```";
    let html = pages.render("book/src/x/y/b.md", page).unwrap();
    for part in [
        r#"<div class="claim proved">"#,
        r#"class="block starter" data-line="3" data-preamble="fn double("#,
        r#"uses <a href="../../part/a.html">double</a>"#,
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
    let check = "```rust,check\n// Tried\nassert!(x);\n```";
    let check = pages.render("book/src/b.md", check).unwrap();
    assert!(check.starts_with(r#"<details class="check"><summary>Tried<"#));
    assert!(html.contains("shown") && !html.contains("secret"));
}
