//! Finds hints, solutions and answers, and moves them out of a chapter.

use super::chapter::Chapter;
use crate::book::dom::{Element, Node};

/// A `<details>` is a spoiler if its summary starts with one of these words.
pub const KINDS: [&str; 3] = ["Answer", "Hint", "Solution"];

/// The index in `KINDS` of `details`, if it is a spoiler.
pub fn get_spoiler_kind_index(details: &Element) -> Option<usize> {
    let summary = details.child_elements().find(|e| e.name == "summary")?;
    let text = summary.collect_text();
    KINDS.iter().position(|kind| text.trim_start().starts_with(kind))
}

/// Takes the spoilers of each kind out of `chapter`, leaving a link to each.
/// `section_numbers` says where each kind will be printed.
pub fn extract_spoilers(
    chapter: &mut Chapter,
    section_numbers: &[String; 3],
) -> [Vec<Element>; 3] {
    let mut extractor = SpoilerExtractor {
        chapter_number: &chapter.number,
        chapter_title: &chapter.title,
        section_numbers,
        breadcrumbs: chapter.title.clone(),
        notes: Default::default(),
    };
    extractor.replace_spoilers_with_links(&mut chapter.body);
    extractor.notes
}

struct SpoilerExtractor<'a> {
    chapter_number: &'a str,
    chapter_title: &'a str,
    section_numbers: &'a [String; 3],
    /// The chapter's title and the last heading visited.
    breadcrumbs: String,
    notes: [Vec<Element>; 3],
}

impl SpoilerExtractor<'_> {
    fn replace_spoilers_with_links(&mut self, element: &mut Element) {
        if element.get_heading_level() == Some(2) {
            let heading = element.collect_text();
            self.breadcrumbs = format!("{} › {heading}", self.chapter_title);
        }
        // A solution may contain a hint, so visit the children first.
        element
            .child_elements_mut()
            .for_each(|child| self.replace_spoilers_with_links(child));
        let Some(kind) = get_spoiler_kind_index(element) else { return };

        // A printed link cannot be followed, so each spoiler has a number.
        let ordinal = self.notes[kind].len() + 1;
        let name = format!("{} {}{ordinal}", KINDS[kind], self.chapter_number);
        let note_id = format!("note-{kind}-{ordinal}");
        let link_id = format!("{note_id}-from");
        let link_text = format!("{name}, in §{}", self.section_numbers[kind]);
        let link = create_link(&note_id, &link_text)
            .with_attribute("id", &link_id)
            .with_attribute("class", "pointer");
        let mut details = std::mem::replace(element, link);

        // The note's heading replaces a summary that only names the kind.
        details.children.retain(|child| match child {
            Node::Element(e) => {
                e.name != "summary" || e.collect_text() != KINDS[kind]
            }
            Node::Text(_) => true,
        });
        let heading = Element::new("h2")
            .with_attribute("id", &note_id)
            .with_child(&name[..]);
        let backlink = Element::new("p")
            .with_attribute("class", "source")
            .with_child("Back to ")
            .with_child(create_link(&link_id, &self.breadcrumbs));
        let mut note = Element::new("div")
            .with_attribute("class", "note")
            .with_child(heading)
            .with_child(backlink);
        note.children.append(&mut details.children);
        self.notes[kind].push(note);
    }
}

pub fn create_link(target_id: &str, text: &str) -> Element {
    let href = format!("#{target_id}");
    Element::new("a").with_attribute("href", &href).with_child(text)
}
