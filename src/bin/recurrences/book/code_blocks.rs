//! Renders each fence of a page as HTML.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use recurrences::text::escape_html;

use super::figure;
use super::link_target::get_output_path;
use super::text_edit::TextEdit;
use crate::compile::library::needs_bigint_crate;
use crate::markdown::listing::CodeListing;
use crate::markdown::page::{self, CodeFence};
use crate::markdown::snippet::{self, Snippet, SnippetKind};
use crate::problems;

pub struct CodeBlockRenderer<'a> {
    root: &'a Path,
    /// The first page that shows each listing, as a path in the built book.
    defining_pages: HashMap<String, String>,
}

impl<'a> CodeBlockRenderer<'a> {
    /// Each page comes as its name and its Markdown, in the book's order.
    pub fn new(root: &'a Path, pages: &[(String, &str)]) -> Self {
        let mut defining_pages = HashMap::new();
        // The introduction only borrows a listing, so no link leads there.
        for (name, markdown) in pages.iter().skip(1).rev() {
            let target = get_output_path(name.trim_start_matches("book/src/"));
            let fences = page::parse_fences(markdown);
            let listings = fences.iter().filter(|f| f.tags == ["rust"]);
            let names = listings.flat_map(snippet::list_included_listings);
            defining_pages.extend(names.map(|name| (name, target.clone())));
        }
        Self { root, defining_pages }
    }

    /// Renders fence `index`, given the paragraphs just before and after it.
    pub fn render_fence(
        &self,
        name: &str,
        markdown: &str,
        fences: &[CodeFence],
        index: usize,
        [previous, next]: [Option<Range<usize>>; 2],
    ) -> Result<Vec<TextEdit>> {
        let fence @ CodeFence { span, tags, text, .. } = &fences[index];
        let snippet = Snippet::read(self.root, markdown, fences, index);
        let Some(snippet) = snippet.map_err(|error| anyhow!(error))? else {
            if !fence.has_tag("figure") {
                return Ok(vec![]);
            }
            let Range { end, .. } = next.context(
                "a figure needs a paragraph after it, as its caption",
            )?;
            return Ok(vec![
                (
                    span.clone(),
                    figure::render_figure_opening_html(&tags[1], text)?,
                ),
                (end..end, "\n</figcaption></figure>\n".into()),
            ]);
        };

        let find_attached = |tag| {
            page::find_input_or_output_fence(markdown, &fences[index..], tag)
        };
        let attached: Vec<&CodeFence> = ["input", "output"]
            .map(find_attached)
            .into_iter()
            .flatten()
            .collect();
        let end = attached.iter().map(|f| f.span.end).max().unwrap_or(span.end);
        if snippet.kind == SnippetKind::Question {
            let Range { start, .. } =
                previous.context("a question needs a paragraph before it")?;
            return Ok(vec![
                (start..start, "<div class=\"question\">\n\n".into()),
                (
                    span.start..end,
                    render_question_answer(&snippet) + "</div>\n",
                ),
            ]);
        }
        let mut html =
            self.render_code(name, &snippet, fence.has_tag("mistake"))?;
        for CodeFence { tags, text, .. } in attached {
            html += &wrap_code_block_html(&tags[0], "", "", ("text", text));
        }
        if snippet.kind == SnippetKind::Check {
            let summary = escape_html(&snippet.leading_comment);
            html = format!(
                "<details class=\"check\"><summary>{summary}</summary>\n\
                 {html}</details>\n"
            );
        }
        Ok(vec![(span.start..end, html)])
    }

    fn render_code(
        &self,
        page: &str,
        snippet: &Snippet,
        is_mistake: bool,
    ) -> Result<String> {
        let kind = match snippet.kind {
            SnippetKind::Check => "cell",
            kind => kind.name(),
        };
        let preamble =
            escape_html(&snippet.build_preamble()).replace('\n', "&#10;");
        let class =
            format!("{kind}{}", if is_mistake { " mistake" } else { "" });
        let line = snippet.line;
        let data = format!(r#" data-line="{line}" data-preamble="{preamble}""#);
        // An exercise's tests hold a brute force, which may spoil it.
        let hide = |lines: &str| match snippet.kind {
            SnippetKind::Starter | SnippetKind::Solution => String::new(),
            _ => lines.lines().map(|line| format!("# {line}\n")).collect(),
        };
        let code = hide(&snippet.hidden_prefix)
            + &snippet.code
            + &hide(&snippet.hidden_suffix);
        Ok(wrap_code_block_html(
            &class,
            &data,
            &self.render_source_label(page, snippet)?,
            ("rust", &code),
        ))
    }

    /// Where the code comes from, and what else it needs.
    fn render_source_label(
        &self,
        page: &str,
        snippet: &Snippet,
    ) -> Result<String> {
        let mut parts = Vec::new();
        if let Some(id) = &snippet.problem {
            parts.push(problems::find_problem(id)?.id.to_string());
        } else {
            parts.extend(
                snippet.included.iter().map(|l| l.get_file_path().to_string()),
            );
            parts.dedup();
        }
        let path_to_root = "../".repeat(page.matches('/').count() - 2);
        let link = |listing: &CodeListing| {
            let not_shown = || format!("no page shows {}", listing.name);
            let target = self
                .defining_pages
                .get(&listing.name)
                .with_context(not_shown)?;
            Ok(format!(
                "<a href=\"{path_to_root}{target}\">{}</a>",
                listing.get_anchor()
            ))
        };
        let links =
            snippet.used.iter().map(link).collect::<Result<Vec<_>>>()?;
        if !links.is_empty() {
            parts.push(format!("uses {}", links.join(", ")));
        }
        if needs_bigint_crate(&(snippet.build_preamble() + &snippet.code)) {
            parts.push("needs the crate num-bigint".into());
        }
        Ok(parts.join(" · "))
    }
}

fn wrap_code_block_html(
    class: &str,
    attributes: &str,
    label: &str,
    (language, code): (&str, &str),
) -> String {
    format!(
        "<div class=\"block {class}\"{attributes}>\
         <div class=\"label\">{label}</div>\n\n\
         ````{language}\n{}\n````\n\n</div>\n",
        code.trim_end()
    )
}

/// `question-form.js` marks the reader's answer against this one.
fn render_question_answer(question: &Snippet) -> String {
    let answer = question.output.as_deref().unwrap_or("").trim();
    let paragraph = |text| format!("<p>{}</p>", escape_html(text));
    let texts = [answer, &question.leading_comment]
        .into_iter()
        .filter(|t| !t.is_empty());
    let paragraphs: String = texts.map(paragraph).collect();
    format!(
        "<details class=\"answer\" data-line=\"{}\"><summary>Answer</summary>\
         {paragraphs}</details>\n",
        question.line,
    )
}
