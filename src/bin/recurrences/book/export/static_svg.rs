//! A figure for a reading app that does not support style sheets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};

use crate::book::figure::draw_figure;

/// The drawing for a figure's `data-inputs`.
pub fn render_static_svg(name: &str, inputs: &str) -> Result<String> {
    Ok(inline_styles(&draw_figure(name, &inputs.replace(" · ", "\n"))?.svg))
}

/// Turns a drawing's style sheet into attributes, in the light colours. That
/// sheet is a list of rules for `tag`, `.class` or `tag.class`, the last
/// winning.
fn inline_styles(svg: &str) -> String {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"(--[a-z-]+): light-dark\((#[0-9a-f]+)",
            r"([^{}]+)\{([^{}]+)\}",
            r#"<style>.*</style>|<rect [^>]*role="button".*</rect>"#,
            r#"<([a-z]+)( [^>]*?)(?: class="([^"]*)")?(/?)>"#,
        ]
        .map(|pattern| Regex::new(pattern).expect("a fixed pattern"))
    });
    let [color_pattern, rule_pattern, removed_pattern, element_pattern] =
        &*PATTERNS;
    let style = svg.split("style>").nth(1).unwrap_or_default();
    let style =
        color_pattern.captures_iter(style).fold(style.to_string(), |s, c| {
            s.replace(&format!("var({})", &c[1]), &c[2])
        });
    let rules: Vec<[&str; 2]> = rule_pattern
        .captures_iter(&style)
        .map(|rule| rule.extract().1)
        .collect();
    let add_attributes = |captures: &Captures| {
        let (tag, classes) =
            (&captures[1], captures.get(3).map(|m| m.as_str()));
        let matches_selector =
            |selector: &str| match selector.trim().split_once('.') {
                Some((selector_tag, class)) => {
                    ["", tag].contains(&selector_tag)
                        && classes.unwrap_or("").split(' ').any(|c| c == class)
                }
                None => selector.trim() == tag,
            };
        let attributes: BTreeMap<_, _> = (rules.iter())
            .filter(|[selectors, _]| selectors.split(',').any(matches_selector))
            .flat_map(|[_, body]| body.split(';'))
            .filter_map(|property| property.trim().split_once(": "))
            .filter(|(name, _)| !name.starts_with("--"))
            .collect();
        let (mut start_tag, mut background) =
            (format!("<{tag}{}", &captures[2]), "".into());
        for (name, value) in attributes {
            if name == "background" {
                let full_size = r#"width="100%" height="100%""#;
                background = format!(r#"<rect {full_size} fill="{value}"/>"#);
            } else {
                start_tag += &format!(r#" {name}="{value}""#);
            }
        }
        format!("{start_tag}{}>{background}", &captures[4])
    };
    element_pattern
        .replace_all(&removed_pattern.replace_all(svg, ""), add_attributes)
        .into()
}

#[test]
fn render_static_svg_inlines_colors_as_attributes() {
    let svg = render_static_svg("one-stop", "Riders: 2 7 1 · Stop: 3").unwrap();
    for forbidden in ["style", "class", "var(", "light-dark"] {
        assert!(!svg.contains(forbidden), "{forbidden} in {svg}");
    }
    let dashed_arrow = r##"" fill="none" stroke="#b04a00" stroke-dasharray"##;
    assert!(svg.contains(dashed_arrow), "{svg}");
    assert!(svg.contains(r##"height="100%" fill="#fff"/>"##), "{svg}");
}
