//! A formula as plain text, for readers without MathML. Its symbols
//! alone would mislead: 10¹⁸ would read as 1018, and n√n as nn.

use crate::book::dom::{Element, Node};

/// Text for some MathML, with `sup`, `sub` and `br` as its only elements.
pub fn convert_mathml_to_text(math: &Element) -> Vec<Node> {
    let children: Vec<Vec<Node>> =
        math.child_elements().map(convert_mathml_to_text).collect();
    let text = |text: &str| vec![Node::from(text)];
    let tagged =
        |name, nodes: &[Node]| vec![wrap_nodes_in_element(name, nodes).into()];
    let content = math.collect_text();
    let is_word = content.chars().count() > 1;
    let pieces = match (&math.name[..], &children[..]) {
        // Fonts show a box for the operators that should be invisible.
        ("mo", []) if "\u{2061}\u{2063}".contains(&content) => vec![],
        ("mo", []) if content == "," => vec![text(", ")],
        ("mo" | "mi", []) if "=<>≤≥≠≡→".contains(&content) || is_word =>
        {
            vec![text(&format!("\u{2009}{content}\u{2009}"))]
        }
        ("mspace", _) => vec![text(" ")],
        ("mphantom", _) => vec![],
        (_, []) => vec![text(&content)],
        ("msup" | "mover", [a, b]) => vec![a.clone(), tagged("sup", b)],
        ("msub" | "munder", [a, b]) => vec![a.clone(), tagged("sub", b)],
        ("msubsup" | "munderover", [a, b, c]) => {
            vec![a.clone(), tagged("sub", b), tagged("sup", c)]
        }
        ("mfrac", [n, k]) if math.get_attribute("linethickness").is_some() => {
            vec![parenthesize(n), text(" choose "), parenthesize(k)]
        }
        ("mfrac", [a, b]) => {
            vec![
                text(" "),
                parenthesize(a),
                text("/"),
                parenthesize(b),
                text(" "),
            ]
        }
        ("msqrt", _) => vec![text("√"), parenthesize(&children.concat())],
        ("mroot", [a, n]) => vec![tagged("sup", n), text("√"), parenthesize(a)],
        ("mtable", _) => vec![children.join(&Node::from(Element::new("br")))],
        ("mtr", _) => vec![children.join(&Node::from(" "))],
        _ => children,
    };
    merge_text_nodes(pieces.concat())
}

/// Joins adjacent text nodes, with at most one space where they meet.
fn merge_text_nodes(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.dedup_by(|next, previous| {
        let (Node::Text(previous), Node::Text(next)) = (previous, next) else {
            return false;
        };
        let has_space = previous.ends_with(char::is_whitespace);
        *previous += if has_space { next.trim_start() } else { next };
        true
    });
    nodes
}

fn wrap_nodes_in_element(name: &str, nodes: &[Node]) -> Element {
    Element { children: nodes.to_vec(), ..Element::new(name) }
}

/// `nodes`, in parentheses unless it is one number or one symbol.
pub fn parenthesize(nodes: &[Node]) -> Vec<Node> {
    let text = wrap_nodes_in_element("span", nodes).collect_text();
    let symbols = || text.trim().chars();
    match symbols().all(char::is_numeric) || symbols().count() == 1 {
        true => nodes.to_vec(),
        false => [&["(".into()], nodes, &[")".into()]].concat(),
    }
}

#[test]
fn convert_mathml_keeps_formula_unambiguous() {
    let renderer = crate::book::formula::FormulaRenderer::new().unwrap();
    for (tex, expected) in [
        (r"n\sqrt{n}", "n√n"),
        (r"\sqrt{8n+1}", "√(8n+1)"),
        (r"n\log n", "n log n"),
        (r"10^{18}", "10<sup>18</sup>"),
        (r"a_{i,j}", "a<sub>i, j</sub>"),
        (r"\sqrt[3]{n}", "<sup>3</sup>√n"),
        (r"\begin{matrix}1&2\\3&4\end{matrix}", "1 2<br/>3 4"),
        (r"\frac{t(t+1)}{2}", "(t(t+1))/2"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\binom{n+1}{k}", "((n+1) choose k)"),
        (r"\sum_{x=1}^h x", "∑<sub>x = 1</sub><sup>h</sup>x"),
    ] {
        let edits = renderer.render(tex, true, "", &(0..0)).unwrap();
        let actual = wrap_nodes_in_element(
            "p",
            &convert_mathml_to_text(&Element::parse(&edits[0].1)),
        );
        let actual = actual.to_string().replace("<p>", "").replace("</p>", "");
        assert_eq!(actual.replace('\u{2009}', " ").trim(), expected);
    }
}
