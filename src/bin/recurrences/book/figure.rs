//! Draws a figure into its page.

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use recurrences::figures::{self, Control, ControlKind, Figure};
use recurrences::text::escape_html;
use serde_json::{Value, json};

/// The start of a data URL. A figure's SVG follows it, in base64.
pub const SVG_DATA_URL_PREFIX: &str = "data:image/svg+xml;base64,";

pub fn draw_figure(name: &str, fields: &str) -> Result<Figure> {
    figures::draw(&format!("{name}\n{fields}")).map_err(|e| anyhow!("{e}"))
}

/// The inputs, for where there are no controls to show them.
fn describe_control_values(controls: &[Control]) -> String {
    let given = controls.iter().filter(|control| !control.text.is_empty());
    let lines = given.map(|c| format!("{}: {}", c.label, c.text));
    lines.collect::<Vec<_>>().join(" · ")
}

/// The figure is an image, so that its labels stay out of the search index.
/// A script builds the controls, which are of no use without it.
pub fn render_figure_opening_html(name: &str, fields: &str) -> Result<String> {
    let Figure { svg, summary, controls } = draw_figure(name, fields)?;
    let inputs = describe_control_values(&controls);
    let control = |Control { label, text, kind }| {
        let (kind, options) = match kind {
            ControlKind::Number(min, max) => ("number", json!([min, max])),
            ControlKind::Slider(min, max) => ("slider", json!([min, max])),
            ControlKind::List => ("list", json!([])),
            ControlKind::Takes(takes) => ("history", json!(takes)),
            ControlKind::Choice(options) => ("choice", json!(options)),
        };
        json!({ "label": label, "text": text, "kind": kind, "options": options })
    };
    let controls =
        Value::from_iter(controls.into_iter().map(control)).to_string();
    let [controls, inputs, summary] =
        [controls, inputs, summary].map(|text| escape_html(&text));
    Ok(format!(
        "<figure data-figure=\"{name}\" data-controls=\"{controls}\" \
         data-inputs=\"{inputs}\">\
         <img alt=\"A drawing, described below\" src=\"{SVG_DATA_URL_PREFIX}{}\">\
         <output>{summary}</output><figcaption>\n",
        BASE64_STANDARD.encode(svg)
    ))
}
