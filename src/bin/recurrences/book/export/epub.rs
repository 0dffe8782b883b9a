//! Packs the book as an EPUB 3.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use rbook::epub::manifest::DetachedEpubManifestEntry;
use rbook::epub::{Epub, EpubChapter};

use super::formula_text;
use super::linear_book::{LinearBook, Section};
use crate::book::dom::Element;
use crate::book::figure::SVG_DATA_URL_PREFIX;

const STYLESHEET_NAME: &str = "linear-book.css";
const FONT_FILES: [&str; 2] =
    ["assets/latinmodern-math.woff2", "assets/GUST-FONT-LICENSE.txt"];

/// EPUB requires a date. A fixed one keeps the build reproducible.
const PUBLICATION_DATE: &str = "2000-01-01T00:00:00Z";

/// `source_directory` contains the pages and their assets.
pub fn build_epub(
    mut book: LinearBook,
    style: String,
    source_directory: &Path,
) -> Result<Vec<u8>> {
    rewrite_links(&mut book.sections);
    let mut files =
        BTreeMap::from([(STYLESHEET_NAME.to_string(), style.into_bytes())]);
    let mut asset_paths = FONT_FILES.map(String::from).to_vec();
    for section in &mut book.sections {
        section.body.visit_mut(&mut |image| {
            let Some(source) = image.get_attribute("src") else { return };
            let svg = source.strip_prefix(SVG_DATA_URL_PREFIX);
            match svg.and_then(|svg| BASE64_STANDARD.decode(svg).ok()) {
                Some(svg) => {
                    let name = format!("figures/{}.svg", files.len());
                    image.set_attribute("src", &name);
                    files.insert(name, svg);
                }
                None if source.contains(':') => {}
                None => asset_paths.push(source.into()),
            }
        });
    }
    for name in asset_paths {
        let bytes = fs::read(source_directory.join(&name))
            .with_context(|| format!("failed to read {name} for the e-book"))?;
        files.insert(name, bytes);
    }

    let book_id = concat!("recurrences-", env!("CARGO_PKG_VERSION"));
    let epub = Epub::builder()
        .identifier(book_id)
        .title(book.title)
        .description(book.description)
        .language("en")
        .published_date(PUBLICATION_DATE)
        .modified_date(PUBLICATION_DATE)
        .resource(files.into_iter().collect::<Vec<_>>())
        .toc_title("Contents")
        .chapter(build_chapter_tree(
            &mut book.sections.into_iter().peekable(),
            0,
        ));
    Ok(epub.write().toc_stylesheet(STYLESHEET_NAME).to_vec()?)
}

/// Each section becomes a file, so a link must name the file of its target.
fn rewrite_links(sections: &mut [Section]) {
    let mut file_by_fragment = HashMap::new();
    for section in sections.iter() {
        let entry = |id| (format!("#{id}"), get_file_name(section));
        file_by_fragment
            .extend(section.body.collect_ids().into_iter().map(entry));
    }
    for section in sections {
        section.body.visit_mut(&mut |link| {
            let Some(url) = link.get_attribute("href") else { return };
            if let Some(file_name) = file_by_fragment.get(url) {
                link.set_attribute("href", &format!("{file_name}{url}"));
            } else if !url.contains(':') {
                // It links to a file of the site, such as this e-book.
                link.attributes.retain(|attribute| attribute.0 != "href");
            }
        });
    }
}

fn get_file_name(section: &Section) -> String {
    format!("{}.xhtml", section.id)
}

/// Consumes the sections at `depth` or deeper, and nests them by depth.
fn build_chapter_tree(
    sections: &mut Peekable<impl Iterator<Item = Section>>,
    depth: usize,
) -> Vec<EpubChapter> {
    let mut chapters = Vec::new();
    while let Some(section) = sections.next_if(|section| section.depth >= depth)
    {
        let children = build_chapter_tree(sections, section.depth + 1);
        chapters.push(build_chapter(section).children(children));
    }
    chapters
}

/// Not every reader has MathML. `linear-book.css` shows either that or the text.
fn add_text_fallback(formula: &mut Element) {
    if formula.has_class("inline") || formula.has_class("formula") {
        let mut text = Element::new("span").with_attribute("class", "typed");
        text.children.extend(
            formula
                .child_elements()
                .flat_map(formula_text::convert_mathml_to_text),
        );
        formula.children.insert(0, text.into());
    }
}

fn build_chapter(mut section: Section) -> EpubChapter {
    section.body.visit_mut(&mut add_text_fallback);
    let file = get_file_name(&section);
    let style = Element::new("link").with_attribute("rel", "stylesheet");
    let head = Element::new("head")
        .with_child(Element::new("title").with_child(&section.title[..]))
        .with_child(style.with_attribute("href", STYLESHEET_NAME));
    let html = Element::new("html")
        .with_attribute("xmlns", "http://www.w3.org/1999/xhtml")
        .with_attribute("lang", "en")
        .with_child(head)
        .with_child(Element::new("body").with_child(section.body));
    let xhtml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE html>\n{html}\n"
    );
    let mut entry = DetachedEpubManifestEntry::new(section.id);
    if xhtml.contains("<math ") {
        entry = entry.property("mathml");
    }
    let chapter = EpubChapter::new(section.title).with_manifest_entry(entry);
    chapter.href(file).xhtml(xhtml)
}
