//! The mdbook preprocessor: converts each page's notebook markup to HTML.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use super::page_renderer::{PageRenderer, get_source_path, list_page_sources};
use super::parallel::map_in_parallel;
use super::problem_pages::add_problem_pages;
use super::rustdoc::DoctestWriter;
use crate::markdown::test_program::generate_code_block_tests;

pub struct BookPreprocessor;

impl Preprocessor for BookPreprocessor {
    fn name(&self) -> &str {
        "notebook" // its key in `book.toml`
    }

    fn run(
        &self,
        context: &PreprocessorContext,
        mut book: Book,
    ) -> Result<Book> {
        let root = context.root.join("..");
        add_problem_pages(&mut book);
        let renderer = PageRenderer::new(&root, &book)?;
        let doctest_writer = match &context.renderer[..] {
            "test" => Some(DoctestWriter::new(&root)?),
            _ => None,
        };
        let sources = list_page_sources(&book);
        let results = map_in_parallel(&sources, |(path, markdown)| {
            let html = renderer.render(path, markdown)?;
            let doctest_path = doctest_writer.as_ref().map(|writer| {
                writer.write_page_doctests(
                    path,
                    &generate_code_block_tests(&root, path, markdown),
                )
            });
            anyhow::Ok((html, doctest_path.transpose()?))
        });
        let paths = sources.into_iter().map(|(path, _)| path);
        let mut results = HashMap::<_, _>::from_iter(paths.zip(results));
        let mut errors = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            match get_source_path(chapter)
                .and_then(|path| results.remove(&path))
            {
                Some(Ok((html, doctest_path))) => {
                    chapter.content = html;
                    chapter.path = doctest_path.unwrap_or(chapter.path.take());
                }
                Some(Err(error)) => errors.push(format!("{error:#}")),
                None => {}
            }
        });
        ensure!(errors.is_empty(), "{}", errors.join("\n"));
        Ok(book)
    }
}
