//! Finds dead links.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::dom::Element;
use super::export::{EPUB, PRINT};
use super::link_target::{LinkTarget, get_output_path};
use super::parallel::map_in_parallel;

const SOURCE_DIRECTORY: &str = "book/src/";

pub struct LinkChecker {
    sources: PathBuf,
    /// The ids on each page.
    ids: HashMap<String, Vec<String>>,
}

impl LinkChecker {
    /// Each page comes as its name and its Markdown.
    pub fn new(root: &Path, pages: &[(String, &str)]) -> Self {
        let entry = |(name, markdown): &(String, &str)| {
            let file =
                get_output_path(name.trim_start_matches(SOURCE_DIRECTORY));
            (file, Element::parse(markdown).collect_ids())
        };
        let ids = map_in_parallel(pages, entry).into_iter().collect();
        Self { sources: root.join(SOURCE_DIRECTORY), ids }
    }

    pub fn check_link(&self, from: &str, url: &str) -> Result<()> {
        let from = from.trim_start_matches(SOURCE_DIRECTORY);
        // Markdown hands over `<name@host>` without its `mailto:`.
        let is_email = url.contains('@') && !url.contains('/');
        let Some(LinkTarget { file, id }) = LinkTarget::new(from, url) else {
            return Ok(());
        };
        let is_valid = match self.ids.get(&file) {
            Some(ids) => id.is_empty() || ids.iter().any(|other| other == id),
            None if [EPUB, PRINT].contains(&&file[..]) => true,
            None => {
                !file.starts_with("..") && self.sources.join(file).is_file()
            }
        };
        ensure!(is_valid || is_email, "dead link to {url}");
        Ok(())
    }
}

#[test]
fn check_link_accepts_only_resolvable_urls() {
    let page = "# One {#first}\n## Twice\n## Twice\n## A [b](c.md) *d* `e`\n\n\
                Setext\n---\n<a id=\"spot\"></a>\n\n```text\n# Code\n```";
    let links =
        LinkChecker::new(Path::new("."), &[("book/src/p/a.md".into(), page)]);
    let is_valid = |url: &str| links.check_link("book/src/p/a.md", url).is_ok();
    for id in ["first", "twice", "twice-1", "a-b-d-e", "setext", "spot"] {
        assert!(is_valid(&format!("#{id}")), "{id}");
        assert!(is_valid(&format!("../p/a.md#{id}")), "{id}");
    }
    for url in [
        "mailto:me@example.org",
        "me@example.org",
        "tel:+100",
        "https://example.org/gone.md",
        "a.html?highlight=one#first",
        "../recurrences.epub",
        "../assets/figures.js",
    ] {
        assert!(is_valid(url), "{url}");
    }
    for url in [
        "#one",
        "#twice-2",
        "#code",
        "b.md",
        "recurrences.epub",
        "../../p/a.md",
        "../../book.toml",
        "../SUMMARY.md",
        "../assets",
    ] {
        assert!(!is_valid(url), "{url}");
    }
}
