//! Label placement: keeps a drawing's text within bounds and free of overlaps.

pub type Point = (f64, f64);

/// The height of a line of text.
pub const LINE: f64 = 12.0;

/// No text is smaller than this, which is 9 px on a screen 360 px wide. Text
/// that still does not fit is condensed.
const MIN_FONT_SIZE: f64 = 11.0;

/// What a label does if it would overlap another. Labels are placed in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum OverlapPolicy {
    Fixed,
    /// Moves only if its characters would overlap others.
    Nudge,
    /// Moves until there is a gap.
    Move,
    /// Is not drawn.
    Omit,
}

pub struct Label {
    /// Its centre.
    pub center: Point,
    pub text: String,
    pub class: String,
    /// Wider text is shrunk, and then condensed, to this width.
    pub max_width: f64,
    pub overlap_policy: OverlapPolicy,
}

/// The approximate width of `text` in Verdana, the widest font that a system may use.
pub fn estimate_width(text: &str, class: &str) -> f64 {
    let get_em_width = |c: char| match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '′' => 0.33,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' => 0.42,
        'm' | 'M' | 'W' => 1.0,
        'w' | 'A'..='Z' => 0.8,
        'a'..='z' | '0'..='9' | '*' | '?' => 0.64,
        _ => 0.85,
    };
    get_font_size(class) * text.chars().map(get_em_width).sum::<f64>()
}

fn get_font_size(class: &str) -> f64 {
    if class.split(' ').any(|name| name == "note") { 11.0 } else { 12.0 }
}

/// The offset from a text's anchor point to its centre, as a fraction of its
/// width.
pub fn get_anchor_offset(class: &str) -> f64 {
    match class.split(' ').find(|&name| name != "note") {
        Some("left") => 0.5,
        Some("right") => -0.5,
        _ => 0.0,
    }
}

impl Label {
    pub fn estimate_width(&self) -> f64 {
        estimate_width(&self.text, &self.class).min(self.max_width)
    }

    pub fn get_font_size(&self) -> f64 {
        let ratio = self.max_width / estimate_width(&self.text, &self.class);
        (get_font_size(&self.class) * ratio.min(1.0)).max(MIN_FONT_SIZE)
    }

    /// Whether it exceeds `max_width` even at the minimum font size.
    pub fn is_condensed(&self) -> bool {
        let scale = MIN_FONT_SIZE / get_font_size(&self.class);
        scale * estimate_width(&self.text, &self.class) > self.max_width
    }

    fn move_within_bounds(&mut self, (x, y): Point) {
        let margin = self.estimate_width() / 2.0 + 1.0;
        self.center =
            (x.max(margin).min(400.0 - margin), y.max(LINE / 2.0 + 1.0));
    }

    fn overlaps(&self, other: &Label) -> bool {
        let gap =
            if self.overlap_policy == OverlapPolicy::Nudge { 0.0 } else { 1.5 };
        let min_distance =
            (self.estimate_width() + other.estimate_width()) / 2.0 + 2.0 * gap;
        (self.center.0 - other.center.0).abs() < min_distance
            && (self.center.1 - other.center.1).abs() < LINE - 1.6 + gap
    }
}

/// Gives each label its final position. Drops duplicates and omitted labels.
pub fn layout_labels(mut labels: Vec<Label>) -> Vec<Label> {
    use OverlapPolicy::*;
    let mut placed: Vec<Label> = Vec::new();
    for policy in [Fixed, Nudge, Move, Omit] {
        for mut label in
            labels.extract_if(.., |label| label.overlap_policy == policy)
        {
            let is_blocked =
                |label: &Label| placed.iter().any(|p| label.overlaps(p));
            let ((x, y), mut shift) = (label.center, 0.0);
            label.move_within_bounds((x, y));
            let is_duplicate =
                |p: &Label| p.center == label.center && p.text == label.text;
            if placed.iter().any(is_duplicate)
                || policy == Omit && is_blocked(&label)
            {
                continue;
            }
            // Up a little, down a little, up a little more, and so on.
            while policy != Fixed && is_blocked(&label) {
                shift = if shift < 0.0 { -shift } else { -shift - 2.0 };
                label.move_within_bounds((x, y + shift));
            }
            placed.push(label);
        }
    }
    placed
}
