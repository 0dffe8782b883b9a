//! The data that the search box queries: the text under each heading, and the
//! entries of the A to Z index.

use recurrences::text::escape_html;
use serde_json::{Value, json};

use super::chapter::BookPart;
use super::{formula_text, spoilers};
use crate::book::dom::{Element, Node};
use crate::book::link_target::LinkTarget;

/// The A to Z index. Each table row starts with a link to a teaching page, and
/// its other cells list more names, separated by semicolons.
const TERMS_PAGE: &str = "terms.html";

/// Elements that can occur inside a word.
const INLINE_TAGS: [&str; 7] = ["a", "b", "code", "em", "i", "span", "strong"];

#[derive(Default)]
struct SearchSection {
    id: String,
    title: String,
    body: String,
}

/// The data as JavaScript, followed by the `engine` that searches it.
pub fn serialize_search_index(parts: &[BookPart], engine: &str) -> String {
    let (mut documents, mut terms) = (Vec::new(), Vec::new());
    for chapter in parts.iter().flat_map(|part| &part.chapters) {
        let mut sections = vec![SearchSection::default()];
        collect_sections(&chapter.body, &mut sections);
        sections.retain(|s| !s.title.is_empty() || !s.body.trim().is_empty());
        if chapter.file == TERMS_PAGE {
            // A name must find its teaching page, and not the index.
            sections.truncate(1);
            collect_glossary_terms(&chapter.body, &mut terms);
        }
        for SearchSection { id, title, body } in sections {
            let mut breadcrumbs = vec![&chapter.title[..], &title];
            breadcrumbs.retain(|name| !name.is_empty());
            breadcrumbs.dedup();
            documents.push(json!({
                "url": format!("{}#{id}", chapter.file),
                "breadcrumbs": escape_html(&breadcrumbs.join(" » ")),
                "title": title,
                "body": Vec::from_iter(body.split_whitespace()).join(" "),
            }));
        }
    }
    let (documents, terms) = (Value::Array(documents), Value::Array(terms));
    format!(
        "var searchSections = {documents};\nvar searchTerms = {terms};\n{engine}"
    )
}

fn collect_glossary_terms(element: &Element, terms: &mut Vec<Value>) {
    match element.name == "tr" {
        true => terms.extend(parse_glossary_row(element)),
        false => element
            .child_elements()
            .for_each(|e| collect_glossary_terms(e, terms)),
    }
}

/// The names and the URL in `row`, or `None` for a header row.
fn parse_glossary_row(row: &Element) -> Option<Value> {
    let link = row
        .child_elements()
        .next()?
        .child_elements()
        .find(|e| e.name == "a")?;
    let target = LinkTarget::new(TERMS_PAGE, link.get_attribute("href")?)?;
    let cells = Vec::from_iter(row.child_elements().map(Element::collect_text));
    let names = cells.iter().flat_map(|cell| cell.split(';')).map(str::trim);
    Some(json!({
        "names": Vec::from_iter(names.filter(|name| !name.is_empty())),
        "url": format!("{}#{}", target.file, target.id),
    }))
}

fn collect_sections(element: &Element, sections: &mut Vec<SearchSection>) {
    if spoilers::get_spoiler_kind_index(element).is_some() {
        return;
    }
    if let (Some(1..=3), Some(id)) =
        (element.get_heading_level(), element.get_attribute("id"))
    {
        let (id, title) = (id.into(), element.collect_text());
        return sections.push(SearchSection { id, title, body: String::new() });
    }
    let (prefix, children, suffix) = match &element.name[..] {
        "math" => ("", &formula_text::convert_mathml_to_text(element), ""),
        "sup" => ("^", &formula_text::parenthesize(&element.children), ""),
        "sub" => ("_", &formula_text::parenthesize(&element.children), " "),
        name if INLINE_TAGS.contains(&name) => ("", &element.children, ""),
        _ => (" ", &element.children, " "),
    };
    append_text_to_last_section(sections, prefix);
    for child in children {
        match child {
            Node::Element(child) => collect_sections(child, sections),
            Node::Text(text) => append_text_to_last_section(sections, text),
        }
    }
    append_text_to_last_section(sections, suffix);
}

fn append_text_to_last_section(sections: &mut [SearchSection], text: &str) {
    if let Some(section) = sections.last_mut() {
        section.body += text;
    }
}
