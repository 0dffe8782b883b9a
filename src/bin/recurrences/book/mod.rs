//! Converts the Markdown pages to the site, the EPUB and the print page.

mod code_blocks;
mod dom;
pub mod export;
mod figure;
mod formula;
mod link_checker;
mod link_target;
mod output_directory;
mod page_renderer;
mod parallel;
pub mod preprocessor;
mod problem_pages;
mod rustdoc;
pub mod site;
mod text_edit;
