//! A small canvas, 400 units wide, that grows down to fit what is drawn.
//!
//! Shapes take classes from `palette.css`: `a` is blue and solid, `b` orange
//! and dashed, and `now` heavy, so that no meaning rests on colour alone.
//! Text takes `note`, and `left` or `right` to be anchored at that end.

use std::fmt::{self, Display};

pub use super::labels::Point;
use super::labels::{
    LINE, Label, OverlapPolicy, estimate_width, get_anchor_offset,
    layout_labels,
};
use crate::text::escape_html;

#[derive(Default)]
pub struct Svg {
    body: String,
    labels: Vec<Label>,
    buttons: String,
    footnotes: String,
    bottom: f64,
}

/// The linear map that takes the interval `from` to the interval `to`.
pub fn make_linear_scale(from: Point, to: Point) -> impl Fn(f64) -> f64 + Copy {
    let span = if from.0 == from.1 { 1.0 } else { from.1 - from.0 };
    move |value| to.0 + (value - from.0) / span * (to.1 - to.0)
}

/// A coordinate, to one decimal place. Printing it as a float would add a
/// tenth to the size of the WebAssembly module.
struct Coordinate(f64);

impl Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, tenths) =
            (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
        write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

/// Also replaces control characters, since the SVG must stay on one line.
fn escape_text(text: &str) -> String {
    escape_html(&text.replace(char::is_control, " "))
}

/// The attributes of a rectangle, given its centre and size.
fn format_rect_attributes((x, y): Point, (w, h): Point) -> String {
    let [x, y, w, h] = [x - w / 2.0, y - h / 2.0, w, h].map(Coordinate);
    format!(r#"x="{x}" y="{y}" width="{w}" height="{h}" rx="2""#)
}

impl Svg {
    /// The maximum y drawn so far.
    pub fn get_height(&self) -> f64 {
        self.bottom
    }

    /// Extends the canvas to `y`, so that its height is the same at every step.
    pub fn reserve_height(&mut self, y: f64) {
        self.bottom = self.bottom.max(y);
    }

    /// A rectangle, given its centre and size.
    pub fn draw_rect(&mut self, center: Point, size: Point, class: &str) {
        self.reserve_height(center.1 + size.1 / 2.0);
        self.body += &format!(
            r#"<rect {} class="{class}"/>"#,
            format_rect_attributes(center, size)
        );
    }

    pub fn draw_circle(&mut self, (x, y): Point, r: f64, class: &str) {
        self.reserve_height(y + r);
        let [x, y, r] = [x, y, r].map(Coordinate);
        self.body +=
            &format!(r#"<circle cx="{x}" cy="{y}" r="{r}" class="{class}"/>"#);
    }

    fn push_label(
        &mut self,
        (x, y): Point,
        text: &dyn Display,
        class: &str,
        overlap_policy: OverlapPolicy,
    ) -> &mut Label {
        self.reserve_height(y + LINE / 2.0);
        let text = text.to_string().replace('-', "−");
        let x = x + get_anchor_offset(class) * estimate_width(&text, class);
        let class = class.into();
        self.labels.push(Label {
            center: (x, y),
            text,
            class,
            max_width: 398.0,
            overlap_policy,
        });
        self.labels.last_mut().expect("just pushed")
    }

    /// Text that moves only if it would overlap other text or leave the canvas.
    pub fn draw_text(
        &mut self,
        anchor: Point,
        text: impl Display,
        class: &str,
    ) {
        self.push_label(anchor, &text, class, OverlapPolicy::Nudge);
    }

    /// Text that keeps a gap from other text, by moving up or down.
    pub fn draw_label(
        &mut self,
        anchor: Point,
        text: impl Display,
        class: &str,
    ) {
        self.push_label(anchor, &text, class, OverlapPolicy::Move);
    }

    /// Text that is omitted if it would overlap other text, or an earlier tick.
    pub fn draw_tick(
        &mut self,
        anchor: Point,
        text: impl Display,
        class: &str,
    ) {
        self.push_label(anchor, &text, class, OverlapPolicy::Omit);
    }

    /// Centred text, shrunk and condensed until it is at most `max_width` wide.
    pub fn draw_fitted_text(
        &mut self,
        center: Point,
        max_width: f64,
        text: impl Display,
    ) {
        self.push_label(center, &text, "", OverlapPolicy::Fixed).max_width =
            max_width;
    }

    /// A rectangle with fitted text.
    pub fn draw_cell(
        &mut self,
        center: Point,
        size: Point,
        text: impl Display,
        class: &str,
    ) {
        self.draw_rect(center, size, class);
        self.draw_fitted_text(center, size.0 - 1.5, text);
    }

    /// Adds a sentence under the drawing, about what the drawing omits.
    pub fn add_footnote(&mut self, sentence: &str) {
        self.footnotes += &format!("{sentence} ");
    }

    /// A transparent button. It sets the input `label` to `text`, or appends
    /// `text` if that input is a move history. `name` is its accessible name.
    ///
    /// A side under 29 units is too small to tap, so on a phone the drawing
    /// is then enlarged and scrolls.
    pub fn add_button(
        &mut self,
        center: Point,
        size: Point,
        name: &str,
        (label, text): (&str, &str),
    ) {
        let [name, label, text] = [name, label, text].map(escape_text);
        self.buttons += &format!(
            r#"<rect {} role="button" data-label="{label}" data-text="{text}">"#,
            format_rect_attributes(center, size)
        );
        self.buttons += &format!("<title>{name}</title></rect>");
    }

    pub fn draw_polyline(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        class: &str,
    ) {
        let mut path_data = String::new();
        for (x, y) in points {
            self.reserve_height(y);
            path_data += &format!("{},{} ", Coordinate(x), Coordinate(y));
        }
        self.body += &format!(r#"<path d="M{path_data}" class="{class}"/>"#);
    }

    /// An arrow at height `y` that curves down by `depth`, or up if negative.
    pub fn draw_arc(
        &mut self,
        from: f64,
        to: f64,
        y: f64,
        depth: f64,
        class: &str,
    ) {
        self.reserve_height(y + depth);
        let (control_y, arrowhead_dy) =
            (y + depth * 4.0 / 3.0, 5 * depth.signum() as i32);
        let [from, to, y, control_y] = [from, to, y, control_y].map(Coordinate);
        self.body += &format!(
            r#"<path d="M{from},{y}C{from},{control_y} {to},{control_y} {to},{y}m-3,{arrowhead_dy}l3,{}l3,{arrowhead_dy}" class="{class}"/>"#,
            -arrowhead_dy
        );
    }

    /// A bar from y = `base` to y = `end`, labelled past its end.
    pub fn draw_bar(
        &mut self,
        (x, width): Point,
        (base, end): Point,
        label: impl Display,
        class: &str,
    ) {
        self.draw_rect(
            (x, (base + end) / 2.0),
            (width, (end - base).abs()),
            class,
        );
        let y = if end <= base { end - 8.0 } else { end + 9.0 };
        let label = self.push_label((x, y), &label, "", OverlapPolicy::Move);
        label.max_width = f64::max(width + 4.0, 0.8 * label.estimate_width());
    }

    /// The axes of a plot that fills x in 45..385 and y in 25..190.
    pub fn draw_axes(&mut self, x_label: &str, y_label: &str) {
        self.draw_polyline(
            [(45.0, 22.0), (45.0, 190.0), (388.0, 190.0)],
            "plain",
        );
        self.draw_text((215.0, 218.0), x_label, "note");
        self.draw_text((10.0, 12.0), y_label, "note left");
    }

    fn render_labels(&mut self) -> String {
        let mut markup = String::new();
        self.labels.retain(|label| !label.text.is_empty());
        for label in layout_labels(std::mem::take(&mut self.labels)) {
            let Label { center: (x, y), class, .. } = &label;
            self.reserve_height(y + LINE / 2.0);
            let (size, text) =
                (label.get_font_size(), escape_text(&label.text));
            let (x, y) = (
                x - get_anchor_offset(class) * label.estimate_width(),
                y + 0.35 * size,
            );
            let [x, y, size] = [x, y, size].map(Coordinate);
            let mut attributes =
                format!(r#"x="{x}" y="{y}" font-size="{size}""#);
            if label.is_condensed() {
                attributes += &format!(
                    r#" textLength="{}""#,
                    Coordinate(label.max_width)
                );
                attributes += r#" lengthAdjust="spacingAndGlyphs""#;
            }
            markup +=
                &format!(r#"<text {attributes} class="{class}">{text}</text>"#);
        }
        markup
    }

    fn render_footnotes(&mut self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for word in self.footnotes.split_terminator(' ') {
            match lines.last_mut() {
                Some(line)
                    if estimate_width(&format!("{line} {word}"), "note")
                        < 380.0 =>
                {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            self.draw_text((200.0, self.bottom + LINE), line, "note");
        }
        self.render_labels()
    }

    pub fn into_document(mut self) -> String {
        let (labels, footnotes) =
            (self.render_labels(), self.render_footnotes());
        let Self { body, buttons, bottom, .. } = self;
        let height = bottom as u32 + 11;
        let size = format!(r#"height="{height}" viewBox="0 0 400 {height}""#);
        let style = include_str!("palette.css").replace('\n', "");
        [
            &format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="400" {size}>"#
            ),
            &format!("<style>{style}</style>"),
            &format!(r#"<g aria-hidden="true">{body}{labels}</g>"#),
            &format!("{footnotes}{buttons}</svg>"),
        ]
        .map(String::as_str)
        .concat()
    }
}
