//! A page as a tree of elements: read as mdbook reads it, written as XHTML.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use html5ever::tokenizer::{
    BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer,
};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser, pulldown_cmark};
use pulldown_cmark::html::push_html;
use recurrences::text::escape_html;

const VOID_ELEMENTS: [&str; 8] =
    ["br", "col", "hr", "img", "input", "link", "meta", "wbr"];

#[derive(Clone)]
pub enum Node {
    Element(Element),
    Text(String),
}

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// A `section` that holds the page, with an id on every heading.
    pub fn parse(markdown: &str) -> Self {
        let mut options = MarkdownOptions::default();
        options.definition_lists = false;
        let mut html = String::new();
        push_html(&mut html, new_cmark_parser(markdown, &options));

        let open = OpenElementStack(RefCell::new(vec![Self::new("section")]));
        let tokenizer = Tokenizer::new(open, Default::default());
        let input = BufferQueue::default();
        input.push_back(html.into());
        let _ = tokenizer.feed(&input); // only a sink can make it pause
        tokenizer.end();
        let mut open = tokenizer.sink.0.into_inner();
        close_elements(&mut open, 1);
        let mut page = open.remove(0);
        page.assign_heading_ids();
        page
    }

    /// Gives the headings the ids that mdbook gives them.
    fn assign_heading_ids(&mut self) {
        let mut used_ids = HashSet::new();
        self.visit_mut(&mut |element| {
            if element.get_heading_level().is_none()
                || element.get_attribute("id").is_some()
            {
                return;
            }
            let words = element.collect_text().trim().to_lowercase();
            let stem = (words.replace(char::is_whitespace, "-")).replace(
                |c: char| !c.is_alphanumeric() && !"-_".contains(c),
                "",
            );
            let (mut id, mut repeats) = (stem.clone(), 0);
            while !used_ids.insert(id.clone()) {
                repeats += 1;
                id = format!("{stem}-{repeats}");
            }
            element.set_attribute("id", &id);
        });
    }

    pub fn with_attribute(mut self, attribute: &str, value: &str) -> Self {
        self.set_attribute(attribute, value);
        self
    }

    pub fn with_child(mut self, child: impl Into<Node>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn get_attribute(&self, attribute: &str) -> Option<&str> {
        let found =
            self.attributes.iter().find(|existing| existing.0 == attribute);
        found.map(|(_, value)| &value[..])
    }

    pub fn set_attribute(&mut self, attribute: &str, value: &str) {
        self.attributes.retain(|existing| existing.0 != attribute);
        self.attributes.push((attribute.into(), value.into()));
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.get_attribute("class")
            .is_some_and(|all| all.split(' ').any(|c| c == class))
    }

    /// A heading's level, from 1 to 6.
    pub fn get_heading_level(&self) -> Option<u8> {
        self.name.strip_prefix('h')?.parse().ok()
    }

    pub fn child_elements(&self) -> impl Iterator<Item = &Element> {
        self.children.iter().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub fn child_elements_mut(&mut self) -> impl Iterator<Item = &mut Element> {
        self.children.iter_mut().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    /// Visits this element, and then whatever the visit has left inside it.
    pub fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Element)) {
        visit(self);
        self.child_elements_mut().for_each(|element| element.visit_mut(visit));
    }

    /// Every id in this element, its own included.
    pub fn collect_ids(&self) -> Vec<String> {
        let own_id = self.get_attribute("id").map(String::from);
        own_id
            .into_iter()
            .chain(self.child_elements().flat_map(Self::collect_ids))
            .collect()
    }

    pub fn collect_text(&self) -> String {
        let text = |child: &Node| match child {
            Node::Element(element) => element.collect_text(),
            Node::Text(text) => text.clone(),
        };
        self.children.iter().map(text).collect()
    }
}

/// What is written is both XHTML and HTML.
impl Display for Element {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", escape_html(value))?;
        }
        if VOID_ELEMENTS.contains(&&self.name[..]) {
            return out.write_str("/>");
        }
        out.write_str(">")?;
        for child in &self.children {
            match child {
                Node::Element(element) => element.fmt(out)?,
                Node::Text(text) => out.write_str(&escape_html(text))?,
            }
        }
        write!(out, "</{}>", self.name)
    }
}

/// The elements that have started and not yet ended, outermost first.
struct OpenElementStack(RefCell<Vec<Element>>);

/// Ends the innermost elements, until `depth` are left open.
fn close_elements(open: &mut Vec<Element>, depth: usize) {
    for parent in (depth - 1..open.len() - 1).rev() {
        let child = open.remove(parent + 1);
        open[parent].children.push(child.into());
    }
}

impl TokenSink for OpenElementStack {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut open = self.0.borrow_mut();
        let depth = open.len();
        match token {
            Token::TagToken(tag) if tag.kind == TagKind::StartTag => {
                let mut element = Element::new(&tag.name);
                for attribute in &tag.attrs {
                    element
                        .set_attribute(&attribute.name.local, &attribute.value);
                }
                open.push(element);
                if tag.self_closing || VOID_ELEMENTS.contains(&&*tag.name) {
                    close_elements(&mut open, depth);
                }
            }
            Token::TagToken(tag) => {
                let start = open.iter().rposition(|e| e.name == *tag.name);
                close_elements(
                    &mut open,
                    start.filter(|&at| at > 0).unwrap_or(depth),
                );
            }
            Token::CharacterTokens(more) => {
                let children = &mut open[depth - 1].children;
                match children.last_mut() {
                    Some(Node::Text(text)) => text.push_str(&more),
                    _ => children.push(Node::from(&*more)),
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

#[test]
fn malformed_html_is_serialized_well_formed() {
    let page = Element::parse("<div hidden>a&nbsp;&lt;<br><b>c</div></i>d");
    assert_eq!(
        page.to_string(),
        "<section><div hidden=\"\">a\u{a0}&#60;<br/><b>c</b></div>d</section>"
    );
}
