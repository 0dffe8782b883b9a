//! The book as one sequence, which the e-book and the printed book share: a
//! title page, the contents, and each part followed by its spoilers.
//!
//! Chromium cannot print the page number of a link's target, so references use
//! section numbers. The spoilers after chapter 14 are sections 14A to 14C.

use std::collections::HashMap;

use anyhow::Result;
use mdbook_preprocessor::config::BookConfig;

use super::chapter::{BookPart, Chapter};
use super::spoilers::{self, create_link, extract_spoilers};
use super::static_html;
use crate::book::dom::Element;
use crate::book::link_target::LinkTarget;

pub struct LinearBook {
    pub title: String,
    pub description: String,
    pub sections: Vec<Section>,
}

/// A chapter, a part's title, or a list of spoilers. Ids are unique across all
/// sections, so an internal link is a bare `#id`.
pub struct Section {
    /// The id of `body`, which is also valid as a file name.
    pub id: String,
    pub title: String,
    /// Its depth in the contents: 0 for a part, 1 for that part's chapters.
    pub depth: usize,
    pub body: Element,
}

/// The number of each chapter, such as `12.3`, by its file. It may be empty.
type ChapterNumbers = HashMap<String, String>;

impl Section {
    /// A section that contains only its title.
    fn new(id: &str, class: &str, title: &str, depth: usize) -> Self {
        let body = Element::new("section")
            .with_attribute("id", id)
            .with_attribute("class", class)
            .with_child(Element::new("h1").with_child(title));
        Self { id: id.into(), title: title.into(), depth, body }
    }

    fn from_chapter(mut chapter: Chapter, part_depth: usize) -> Self {
        let prefix = format!("{} ", chapter.number).trim_start().to_string();
        if let Some(h1) =
            chapter.body.child_elements_mut().find(|e| e.name == "h1")
        {
            h1.children.insert(0, prefix[..].into());
        }
        let id = make_global_id(&chapter.file, "");
        let class = if chapter.depth == 0 { "chapter" } else { "subchapter" };
        let body = chapter.body.with_attribute("id", &id);
        Self {
            id,
            title: prefix + &chapter.title,
            depth: part_depth + chapter.depth,
            body: body.with_attribute("class", class),
        }
    }
}

impl LinearBook {
    pub fn new(config: &BookConfig, parts: Vec<BookPart>) -> Result<Self> {
        let numbers = (parts.iter().flat_map(|part| &part.chapters))
            .map(|c| (c.file.clone(), c.number.trim_end_matches('.').into()))
            .collect();
        let mut sections = Vec::new();
        for (index, part) in parts.into_iter().enumerate() {
            let id = format!("part-{index}");
            sections.extend(build_part_sections(&id, part, &numbers)?);
        }
        let title = config.title.clone().unwrap_or_default();
        let description = config.description.clone().unwrap_or_default();
        let front_matter = [
            build_title_page(&title, &description),
            build_table_of_contents(&sections),
        ];
        sections.splice(..0, front_matter);
        Ok(Self { title, description, sections })
    }
}

/// The sections of `part`: its title, its chapters, and its spoilers.
fn build_part_sections(
    part_id: &str,
    part: BookPart,
    numbers: &ChapterNumbers,
) -> Result<Vec<Section>> {
    let mut sections = Vec::from_iter(
        part.title.iter().map(|title| Section::new(part_id, "part", title, 0)),
    );
    let depth = sections.len();
    let part_title = part.title.as_ref().unwrap_or(&part.chapters[0].title);
    let last_number = (part.chapters.iter().rev())
        .find_map(|chapter| chapter.number.split_once('.'))
        .map_or("0", |(number, _)| number);
    let spoiler_numbers = ['A', 'B', 'C'].map(|c| format!("{last_number}{c}"));
    let mut spoiler_sections = [0, 1, 2].map(|kind| {
        let plural = format!("{}s", spoilers::KINDS[kind].to_lowercase());
        let title =
            format!("{}. {part_title}: {plural}", spoiler_numbers[kind]);
        Section::new(&format!("{part_id}-{plural}"), "notes", &title, depth)
    });

    for mut chapter in part.chapters {
        let notes_by_kind = extract_spoilers(&mut chapter, &spoiler_numbers);
        let convert = |root: &mut Element, is_note| {
            static_html::convert_to_static_html(root)?;
            root.visit_mut(&mut |element| {
                rewrite_links(element, &chapter.file, is_note, numbers);
            });
            anyhow::Ok(())
        };
        for (section, notes) in spoiler_sections.iter_mut().zip(notes_by_kind) {
            for mut note in notes {
                convert(&mut note, true)?;
                section.body.children.push(note.into());
            }
        }
        convert(&mut chapter.body, false)?;
        sections.push(Section::from_chapter(chapter, depth));
    }
    let has_notes = |section: &Section| section.body.children.len() > 1;
    sections.extend(spoiler_sections.into_iter().filter(has_notes));
    Ok(sections)
}

/// The id, unique in the book, of the page `file` or of an `id` on it.
fn make_global_id(file: &str, id: &str) -> String {
    let page = file.trim_end_matches(".html");
    let page = page.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    format!("page-{page}{}{id}", if id.is_empty() { "" } else { "." })
}

/// Makes the id and the URLs of an element of the page `file` global. A link
/// into another section gets that section's number, which `print.css` shows.
fn rewrite_links(
    element: &mut Element,
    file: &str,
    is_note: bool,
    numbers: &ChapterNumbers,
) {
    let mut target_number = None;
    for (name, value) in &mut element.attributes {
        if name == "id" {
            *value = make_global_id(file, value);
        } else if name == "href" || name == "src" {
            let Some(target) = LinkTarget::new(file, value) else { continue };
            let Some(number) = numbers.get(&target.file) else {
                *value = target.file;
                continue;
            };
            if !number.is_empty() && (is_note || target.file != file) {
                target_number = Some(number);
            }
            *value = format!("#{}", make_global_id(&target.file, target.id));
        }
    }
    // A link to a spoiler has the number in its text.
    if let Some(number) = target_number
        && !element.has_class("pointer")
    {
        element.set_attribute("data-section", number);
    }
}

fn build_title_page(title: &str, description: &str) -> Section {
    let mut section = Section::new("title", "title", title, 0);
    let version = format!("Version {}", env!("CARGO_PKG_VERSION"));
    let figure_notice = "Each figure here shows one example. In a browser, \
                         you can change its inputs.";
    for line in [description, &version, figure_notice] {
        section.body.children.push(Element::new("p").with_child(line).into());
    }
    section
}

/// A chapter lists its subchapters, so the contents omit those.
fn build_table_of_contents(sections: &[Section]) -> Section {
    let mut contents = Section::new("contents", "contents", "Contents", 0);
    for Section { id, title, depth, body } in sections {
        if !body.has_class("subchapter") {
            let line = Element::new("p")
                .with_attribute("class", &format!("depth-{depth}"))
                .with_child(create_link(id, title));
            contents.body.children.push(line.into());
        }
    }
    contents
}

#[test]
fn spoilers_move_to_end_of_part_with_backlinks() {
    use mdbook_preprocessor::book::{Book, BookItem, Chapter, SectionNumber};
    let fold = |name: &str, text: &str| {
        format!("<details><summary>{name}</summary>\n\n{text}\n\n</details>\n")
    };
    let solution = fold("Solution", "It is [9](../b.md#task).");
    let aside = fold("More", "Stays.\n```rust\nshown();\n# hidden();\n```");
    let a = format!("# A\n## Task\n{solution}{}{aside}", fold("Hint", "Odd."));
    let b = format!("# B\n## Task\n{}", fold("Answer", "17"));
    let mut book = Book::new();
    for (number, name, text, path) in
        [(1, "A", a, "p/a.md"), (2, "B", b, "b.md")]
    {
        let mut chapter = Chapter::new(name, text, path, vec![]);
        chapter.number = Some(SectionNumber::new([number]));
        book.push_item(BookItem::PartTitle(format!("Part {name}")));
        book.push_item(chapter);
    }
    let parts = super::chapter::collect_parts(&book);
    let LinearBook { sections, .. } =
        LinearBook::new(&BookConfig::default(), parts).unwrap();
    let titles: Vec<_> = sections[1..].iter().map(|s| &s.title[..]).collect();
    assert_eq!(
        titles.join(", "),
        "Contents, Part A, 1. A, 1B. Part A: hints, 1C. Part A: solutions, \
         Part B, 2. B, 2A. Part B: answers"
    );
    let [page, notes] = [3, 5].map(|index| sections[index].body.to_string());
    assert!(page.contains("Stays.") && page.contains("shown();"));
    for removed in ["It is", "Odd.", "hidden", "<details"] {
        assert!(!page.contains(removed), "{removed}");
    }
    let id = "page-p_a.note-2-1";
    assert!(page.contains(&format!(r##"href="#{id}" id="{id}-from""##)));
    assert!(page.contains(r#"class="pointer">Solution 1.1, in §1C<"#));
    for expected in [
        &format!(r#"id="{id}""#),
        &format!(r##"href="#{id}-from" data-section="1">A › Task<"##),
        r##"It is <a href="#page-b.task" data-section="2">9</a>"##,
    ] {
        assert!(notes.contains(expected), "{expected} in {notes}");
    }
    assert!(sections[7].body.collect_ids().contains(&"page-b.task".into()));
}
