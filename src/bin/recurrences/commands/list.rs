//! `recurrences list`: prints the table of problems.

use std::io::Write;

use anyhow::Result;

use crate::problems::{Problem, list_problems};

pub fn run(out: &mut dyn Write) -> Result<()> {
    let mut rows = vec![(["id", "title", "judge"], "page".to_string())];
    for &Problem { id, title, judge, page, .. } in list_problems() {
        rows.push(([id, title, judge], format!("{page}.html")));
    }
    let widths = [0, 1, 2].map(|column| {
        let lengths = rows.iter().map(|row| row.0[column].chars().count());
        lengths.max().unwrap_or(0)
    });
    for (cells, page) in rows {
        for (cell, width) in cells.into_iter().zip(widths) {
            write!(out, "{cell:width$}  ")?;
        }
        writeln!(out, "{page}")?;
    }
    Ok(())
}
