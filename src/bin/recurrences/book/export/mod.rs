//! The outputs besides mdbook's pages: the e-book, the printable page, and the
//! search index.

mod chapter;
mod epub;
mod formula_text;
mod linear_book;
mod print;
mod search_index;
mod spoilers;
mod static_html;
mod static_svg;

use std::fs;

use anyhow::{Context, Result};
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::Book;

pub const EPUB: &str = "recurrences.epub";
/// This replaces mdbook's own page of that name.
pub const PRINT: &str = "print.html";
/// `read_theme_file/header.hbs` has mdbook load this in place of its index.
const SEARCH_SCRIPT: &str = "sections.js";

/// The name and the bytes of each file, for a `book` already preprocessed.
pub fn build_export_files(
    context: &PreprocessorContext,
    book: &Book,
) -> Result<[(&'static str, Vec<u8>); 3]> {
    let read_theme_file = |name| {
        let path = context.root.join("theme").join(name);
        fs::read_to_string(&path)
            .with_context(|| format!("failed to read {}", path.display()))
    };
    let parts = chapter::collect_parts(book);
    let search = search_index::serialize_search_index(
        &parts,
        &read_theme_file("search.js")?,
    );
    let linear_book =
        linear_book::LinearBook::new(&context.config.book, parts)?;
    let style = read_theme_file("linear-book.css")?;
    let print = print::render_print_page(
        &linear_book,
        &(style.clone() + &read_theme_file("print.css")?),
    );
    let epub = epub::build_epub(linear_book, style, &context.root.join("src"))?;
    Ok([(SEARCH_SCRIPT, search.into()), (PRINT, print.into()), (EPUB, epub)])
}
