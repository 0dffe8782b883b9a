//! The book's figures: pure functions from a few typed inputs to SVG.
//!
//! The same code draws a figure when the book is built and, as WebAssembly,
//! whenever a reader changes a control.

mod advanced;
mod coins;
mod counting;
mod elevator;
mod formatting;
mod graph;
mod graph_inputs;
mod hanoi;
mod inputs;
mod labels;
mod shapes;
mod solving;
mod svg;
mod table;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use inputs::{Control, ControlKind};
use inputs::{Inputs, RenderResult};
use svg::Svg;

use crate::text::normalize_character;
use formatting::{
    format_sum, join_with_commas, join_with_plus_signs, pluralize,
};

/// Reads its inputs, draws, and returns a sentence that gives the answer.
type RenderFn = fn(&mut Inputs, &mut Svg) -> RenderResult<String>;

/// A part's figures, by name.
type FigureRegistry = &'static [(&'static str, RenderFn)];

const PARTS: &[FigureRegistry] = &[
    coins::FIGURES,
    counting::FIGURES,
    elevator::FIGURES,
    hanoi::FIGURES,
    shapes::FIGURES,
    solving::FIGURES,
    advanced::FIGURES,
];

/// A finished figure.
#[derive(Clone, Debug)]
pub struct Figure {
    /// A complete SVG document, for light and dark pages alike.
    pub svg: String,
    /// The answer that it shows, as plain text.
    pub summary: String,
    /// The inputs that it read, in order.
    pub controls: Vec<Control>,
}

/// Draws a figure. The request is its name, then one `Label: value` a line.
///
/// Every input is bounded, so that a drawing takes a few milliseconds at most.
///
/// # Errors
/// An unknown name, or a missing, bad or oversized input, is an error.
///
/// ```
/// let request = "building\nRiders: 2, 7, 1, 4, 6, 4\nStops: 2";
/// let figure = recurrences::figures::draw(request).unwrap();
/// assert_eq!(figure.summary, "Stop at 2, 5. The walking totals 11.");
/// ```
pub fn draw(request: &str) -> Result<Figure, Box<dyn std::error::Error>> {
    let (name, fields) = request.split_once('\n').unwrap_or((request, ""));
    let entry = PARTS.iter().copied().flatten().find(|entry| entry.0 == name);
    let (_, render) =
        entry.ok_or_else(|| format!("unknown figure `{name}`"))?;
    let fields: String = fields.chars().map(normalize_character).collect();
    let (mut inputs, mut svg) = (Inputs::new(&fields), Svg::default());
    let summary = render(&mut inputs, &mut svg)?;
    Ok(Figure { svg: svg.into_document(), summary, controls: inputs.controls })
}

/// [`draw`] as text, for the browser: an error message, or else three lines,
/// which are the summary, the slider's `min max value`, and the SVG.
///
/// ```
/// let text = recurrences::figures::draw_as_text("pie");
/// assert_eq!(text, "unknown figure `pie`");
/// ```
pub fn draw_as_text(request: &str) -> String {
    let Figure { svg, summary, controls } = match draw(request) {
        Ok(figure) => figure,
        Err(message) => return message.to_string(),
    };
    let slider = controls.iter().find_map(|control| match control.kind {
        ControlKind::Slider(min, max) => {
            Some(format!("{min} {max} {}", control.text))
        }
        _ => None,
    });
    format!("{summary}\n{}\n{svg}", slider.unwrap_or_default())
}
