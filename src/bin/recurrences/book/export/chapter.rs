//! The book's parts and chapters, without the hidden lines of their code.

use mdbook_preprocessor::book::{Book, BookItem};

use crate::book::dom::{Element, Node};
use crate::book::link_target::get_output_path;

#[derive(Default)]
pub struct BookPart {
    /// The chapters before the first part have none.
    pub title: Option<String>,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    /// Its page on the site, such as `coins/thirds.html`.
    pub file: String,
    /// Such as `12.` or `12.3.`, or nothing.
    pub number: String,
    pub title: String,
    /// Its nesting depth: 0 for a top-level chapter.
    pub depth: usize,
    pub body: Element,
}

pub fn collect_parts(book: &Book) -> Vec<BookPart> {
    let (mut parts, mut part) = (Vec::new(), BookPart::default());
    for item in book.iter() {
        match item {
            BookItem::PartTitle(title) => {
                parts.push(part);
                part =
                    BookPart { title: Some(title.clone()), chapters: vec![] };
            }
            BookItem::Chapter(chapter) => {
                let Some(path) = &chapter.path else { continue };
                let mut body = Element::parse(&chapter.content);
                body.visit_mut(&mut remove_hidden_code_lines);
                let number = chapter.number.as_ref();
                part.chapters.push(Chapter {
                    file: get_output_path(
                        &path.to_string_lossy().replace('\\', "/"),
                    ),
                    number: number.map(|n| n.to_string()).unwrap_or_default(),
                    title: chapter.name.clone(),
                    depth: chapter.parent_names.len(),
                    body,
                });
            }
            BookItem::Separator => {}
        }
    }
    parts.push(part);
    parts.retain(|part| !part.chapters.is_empty());
    parts
}

fn remove_hidden_code_lines(code: &mut Element) {
    if code.has_class("language-rust") {
        let is_visible =
            |line: &&str| line.split_whitespace().next() != Some("#");
        let text = code
            .collect_text()
            .split_inclusive('\n')
            .filter(is_visible)
            .collect();
        code.children = vec![Node::Text(text)];
    }
}
