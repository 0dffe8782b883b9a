//! A DP table that is filled one cell at a time, as a slider moves.

use std::fmt::Display;

use super::inputs::{Inputs, RenderResult};
use super::labels::{LINE, estimate_width};
use super::svg::{Point, Svg};

/// A row and a column, from 0.
pub type Cell = (usize, usize);

const ROW_HEIGHT: f64 = 27.0;
/// A cell that is a button must be large enough to tap.
const BUTTON_ROW_HEIGHT: f64 = 29.0;

/// Record every step with [`Self::add_fill_step`] and then
/// [`Self::add_traceback_step`]; [`Self::draw_step`] draws one of them.
/// A cell that is neither a base case nor filled is not drawn.
#[derive(Default)]
pub struct Table {
    rows: Vec<String>,
    columns: Vec<String>,
    title: String,
    base_cells: Vec<(Cell, String, &'static str)>,
    steps: Vec<TableStep>,
    buttons: Vec<(Cell, [String; 3])>,
}

struct TableStep {
    cell: Cell,
    /// The value written to `cell`, or `None` in the traceback.
    text: Option<String>,
    dependencies: Vec<(Cell, &'static str)>,
    sentence: String,
}

impl Table {
    /// A table with these headings. A column's may have several lines.
    pub fn new(
        rows: impl IntoIterator<Item = impl Display>,
        columns: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        Self {
            rows: rows.into_iter().map(|row| row.to_string()).collect(),
            columns: columns.into_iter().map(|c| c.to_string()).collect(),
            ..Self::default()
        }
    }

    /// Says what the columns are, above their headings.
    pub fn set_title(&mut self, title: &str) {
        self.title = title.into();
    }

    /// A cell that is there from the start: a `plain` base case, or a `wall`.
    pub fn set_base_cell(
        &mut self,
        cell: Cell,
        text: impl Display,
        class: &'static str,
    ) {
        self.base_cells.push((cell, text.to_string(), class));
    }

    /// The next step writes, or overwrites, a cell. It reads some others, each
    /// marked `a` or `b`, and `sentence` tells how.
    pub fn add_fill_step(
        &mut self,
        cell: Cell,
        text: impl Display,
        dependencies: &[(Cell, &'static str)],
        sentence: String,
    ) {
        let (text, dependencies) =
            (Some(text.to_string()), dependencies.to_vec());
        self.steps.push(TableStep { cell, text, dependencies, sentence });
    }

    /// The next step adds a cell to the traceback path.
    pub fn add_traceback_step(&mut self, cell: Cell, sentence: String) {
        self.steps.push(TableStep {
            cell,
            text: None,
            dependencies: vec![],
            sentence,
        });
    }

    /// Makes a cell a button, as [`Svg::add_button`] does.
    pub fn add_button(
        &mut self,
        cell: Cell,
        name: &str,
        (label, text): (&str, &str),
    ) {
        self.buttons.push((cell, [name, label, text].map(String::from)));
    }

    /// Reads the slider `Step`, and returns that step's index, from 0.
    pub fn read_step(&self, inputs: &mut Inputs) -> RenderResult<usize> {
        if self.steps.is_empty() {
            return Err("That leaves nothing to fill in.".into());
        }
        Ok(inputs.read_slider("Step", 1..=self.steps.len())? - 1)
    }

    /// Draws the step that the slider is at, and returns its sentence.
    pub fn draw_selected_step(
        &self,
        inputs: &mut Inputs,
        svg: &mut Svg,
    ) -> RenderResult<String> {
        Ok(self.draw_step(svg, self.read_step(inputs)?))
    }

    /// Draws a step below all that is drawn so far, and returns its sentence.
    pub fn draw_step(&self, svg: &mut Svg, step: usize) -> String {
        if !self.title.is_empty() {
            svg.draw_text(
                (200.0, svg.get_height() + 14.0),
                &self.title,
                "note",
            );
        }
        let layout = self.compute_layout(svg.get_height());
        self.draw_headings(svg, &layout);

        let mut cells = vec![vec![None; self.columns.len()]; self.rows.len()];
        for TableStep { cell: (row, column), .. } in &self.steps {
            cells[*row][*column] = Some(("", "plain"));
        }
        for ((row, column), text, class) in &self.base_cells {
            cells[*row][*column] = Some((text.as_str(), *class));
        }
        for TableStep { cell: (row, column), text, .. } in &self.steps[..=step]
        {
            let cell = cells[*row][*column].get_or_insert_default();
            match text {
                Some(text) => cell.0 = text,
                None => cell.1 = "chosen",
            }
        }
        let current = &self.steps[step];
        for &((row, column), class) in &current.dependencies {
            cells[row][column].get_or_insert_default().1 = class;
        }

        let size = (layout.column_width - 3.0, layout.row_height - 3.0);
        for (row, cells) in cells.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                if let Some((text, class)) = cell {
                    svg.draw_cell(
                        layout.get_cell_center((row, column)),
                        size,
                        text,
                        class,
                    );
                }
            }
        }
        svg.draw_rect(layout.get_cell_center(current.cell), size, "now");
        for (cell, [name, label, text]) in &self.buttons {
            let size = (layout.column_width, layout.row_height);
            svg.add_button(
                layout.get_cell_center(*cell),
                size,
                name,
                (label, text),
            );
        }
        if self.rows.len() == 1 && self.columns.len() <= layout.columns_per_band
        {
            let (to, y) = layout.get_cell_center(current.cell);
            for &(cell, class) in
                current.dependencies.iter().filter(|r| r.0 != current.cell)
            {
                let from = layout.get_cell_center(cell).0;
                svg.draw_arc(
                    from,
                    to,
                    y + 14.0,
                    10.0 + (to - from).abs() / 16.0,
                    class,
                );
            }
            svg.reserve_height(y + 42.0);
        }
        current.sentence.clone()
    }

    fn compute_layout(&self, top: f64) -> TableLayout {
        let headings = self.columns.iter().flat_map(|c| c.split('\n'));
        let entries = self.steps.iter().filter_map(|s| s.text.as_deref());
        let base_cells = self.base_cells.iter().map(|cell| cell.1.as_str());
        let min_column_width =
            get_max_text_width(headings.chain(entries).chain(base_cells))
                .max(12.0)
                + 5.0;
        let margin =
            get_max_text_width(self.rows.iter().map(String::as_str)) + 6.0;
        let available_width = 392.0 - margin;
        let column_count = self.columns.len();
        let band_count = column_count
            .div_ceil(((available_width / min_column_width) as usize).max(1));
        let columns_per_band = column_count.div_ceil(band_count);
        let column_width = (available_width / columns_per_band as f64)
            .min(min_column_width.max(30.0) + 10.0);
        let line_count =
            self.columns.iter().map(|c| c.split('\n').count()).max();
        let heading_height =
            12.0 + (LINE + 2.0) * line_count.unwrap_or(1) as f64;
        let row_height = if self.buttons.is_empty() {
            ROW_HEIGHT
        } else {
            BUTTON_ROW_HEIGHT
        };
        TableLayout {
            left: 200.0
                + (margin - column_width * columns_per_band as f64) / 2.0,
            top: top + heading_height,
            column_width,
            columns_per_band,
            row_height,
            band_height: heading_height + row_height * self.rows.len() as f64,
        }
    }

    fn draw_headings(&self, svg: &mut Svg, layout: &TableLayout) {
        for (column, heading) in self.columns.iter().enumerate() {
            let (x, mut y) = layout.get_cell_center((0, column));
            y -= 8.0;
            for line in heading.rsplit('\n') {
                y -= LINE + 2.0;
                svg.draw_text((x, y), line, "note");
            }
            if column % layout.columns_per_band == 0 {
                for (row, heading) in self.rows.iter().enumerate() {
                    let y = layout.get_cell_center((row, column)).1;
                    svg.draw_text(
                        (layout.left - 5.0, y),
                        heading,
                        "note right",
                    );
                }
            }
        }
    }
}

fn get_max_text_width<'a>(texts: impl Iterator<Item = &'a str>) -> f64 {
    texts.map(|text| estimate_width(text, "note")).fold(0.0, f64::max)
}

/// A table that is too wide wraps into bands of `columns_per_band` columns.
struct TableLayout {
    left: f64,
    top: f64,
    column_width: f64,
    columns_per_band: usize,
    row_height: f64,
    band_height: f64,
}

impl TableLayout {
    fn get_cell_center(&self, (row, column): Cell) -> Point {
        let (band, column) =
            (column / self.columns_per_band, column % self.columns_per_band);
        (
            self.left + self.column_width * (column as f64 + 0.5),
            self.top
                + self.band_height * band as f64
                + self.row_height * (row as f64 + 0.5),
        )
    }
}
