//! Rewrites a page for a reader that has no scripts and little CSS: nothing
//! collapses, and every label is in the text.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::static_svg;
use crate::book::dom::{Element, Node};
use crate::book::figure::SVG_DATA_URL_PREFIX;

/// A block's class and its label. The site gets these from `blocks.css`.
const BLOCK_LABELS: [(&str, &str); 8] = [
    ("mistake", "Mistake"),
    ("listing", "Listing"),
    ("cell", "Cell"),
    ("program", "Program"),
    ("starter", "Your turn"),
    ("solution", "Solution"),
    ("input", "Input"),
    ("output", "Output"),
];

pub fn convert_to_static_html(element: &mut Element) -> Result<()> {
    if let Some(name) = element.get_attribute("data-figure") {
        let inputs = element.get_attribute("data-inputs").unwrap_or_default();
        let svg = BASE64_STANDARD
            .encode(static_svg::render_static_svg(name, inputs)?);
        let inputs = create_paragraph("inputs").with_child(inputs);
        (element.child_elements_mut().filter(|child| child.name == "img"))
            .for_each(|image| {
                image.set_attribute(
                    "src",
                    &format!("{SVG_DATA_URL_PREFIX}{svg}"),
                )
            });
        element.children.insert(0, inputs.into());
    } else if element.has_class("question") {
        let label =
            create_paragraph("label").with_child(create_bold_text("Question"));
        element.children.insert(0, label.into());
    } else if element.has_class("block") {
        let entry =
            BLOCK_LABELS.iter().find(|(class, _)| element.has_class(class));
        if let (Some((_, name)), Some(label)) =
            (entry, element.child_elements_mut().next())
        {
            label.children.splice(..0, [create_bold_text(name), " ".into()]);
        }
    }
    let class = element.name.clone();
    match &class[..] {
        "details" => replace_tag(element, "div", "fold"),
        "summary" | "output" => replace_tag(element, "p", &class),
        "math" => {
            element.set_attribute("xmlns", "http://www.w3.org/1998/Math/MathML")
        }
        "mstyle" => {}
        // Without `lang`, a reader may pick a font that lacks simplified forms.
        "td" if element
            .collect_text()
            .contains(|c| ('一'..='鿿').contains(&c)) =>
        {
            element.set_attribute("lang", "zh-Hans");
        }
        _ => move_size_to_mstyle(element),
    }
    element.attributes.retain(|attribute| !attribute.0.starts_with("data-"));
    element.child_elements_mut().try_for_each(convert_to_static_html)
}

/// EPUB follows MathML 3, which allows a formula's size only on an `mstyle`.
fn move_size_to_mstyle(element: &mut Element) {
    let is_table = element.name == "mtable";
    let is_size = |(name, _): &mut (String, String)| {
        name == "scriptlevel" || name == "displaystyle" && !is_table
    };
    let attributes: Vec<_> =
        element.attributes.extract_if(.., is_size).collect();
    if !attributes.is_empty() {
        let style = Element { attributes, ..Element::new("mstyle") };
        *element = style.with_child(std::mem::take(element));
    }
}

fn replace_tag(element: &mut Element, name: &str, class: &str) {
    element.name = name.into();
    element.attributes.retain(|attribute| attribute.0 == "id");
    element.set_attribute("class", class);
}

fn create_paragraph(class: &str) -> Element {
    Element::new("p").with_attribute("class", class)
}

fn create_bold_text(text: &str) -> Node {
    Element::new("b").with_child(text).into()
}

#[test]
fn convert_to_static_moves_formula_size_to_mstyle() {
    let mut page = Element::parse("<mfrac scriptlevel=0 class=a></mfrac>");
    convert_to_static_html(&mut page).unwrap();
    let expected =
        r#"<mstyle scriptlevel="0"><mfrac class="a"></mfrac></mstyle>"#;
    assert!(page.to_string().contains(expected), "{page}");
}
