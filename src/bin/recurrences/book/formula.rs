//! Converts TeX to MathML.

use std::ops::Range;

use anyhow::{Result, anyhow};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use recurrences::text::escape_characters;

use super::text_edit::TextEdit;

pub struct FormulaRenderer {
    converter: LatexToMathML,
}

impl FormulaRenderer {
    pub fn new() -> Result<Self> {
        let tex = LatexToMathML::new(MathCoreConfig::default(), Vec::new());
        Ok(Self { converter: tex.map_err(|error| anyhow!("{error:?}"))? })
    }

    pub fn render(
        &self,
        tex: &str,
        is_display: bool,
        markdown: &str,
        span: &Range<usize>,
    ) -> Result<Vec<TextEdit>> {
        let (display, class) = match is_display {
            true => (MathDisplay::Block, "formula"),
            false => (MathDisplay::Inline, "inline"),
        };
        // The font's prime is raised already, and Chromium would raise it twice.
        let normalized = tex.replace('\'', "{\\prime}");
        let converted =
            self.converter.convert_with_local_state(&normalized, display);
        let mathml = converted
            .map_err(|error| anyhow!("bad TeX in `{tex}`: {error}"))?
            .mathml;
        // Markdown reads this again, and punctuation must not wrap away from it.
        let mathml = escape_characters(&mathml, |byte| {
            matches!(
                byte,
                b'*' | b'_' | b'[' | b']' | b'|' | b'\\' | b'`' | b'~' | b'\n'
            )
        });
        let rest = markdown[span.end..]
            .trim_start_matches(['.', ',', ';', ':', '?', ')']);
        let end = markdown.len() - rest.len();
        let punctuation = &markdown[span.end..end];
        Ok(vec![(
            span.start..end,
            format!("<span class=\"{class}\">{mathml}{punctuation}</span>"),
        )])
    }
}
