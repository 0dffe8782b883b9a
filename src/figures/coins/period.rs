//! The outcomes of a game, and the two windows that prove its period.

use super::games::{draw_outcome, read_game};
use crate::coins::{Period, period::detect_period};
use crate::figures::{Inputs, RenderResult, Svg};

/// Positions per line.
const LINE_LENGTH: usize = 20;
const MAX_POSITION: usize = 100_000;

pub fn render_period(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let game = read_game(inputs, 9999)?;
    let m = game.takes()[game.takes().len() - 1];
    // Most games repeat early, and need not pay for the long table.
    let mut found = detect_period(&game.outcomes(4000)?, m);
    if found.is_none() {
        found = detect_period(&game.outcomes(MAX_POSITION)?, m);
    }
    let lines = select_visible_line_indices(found);
    let outcomes = game.outcomes((lines[lines.len() - 1] + 1) * LINE_LENGTH)?;
    let (mut y, mut next) = (24.0, 0);
    for first in lines.iter().map(|line| line * LINE_LENGTH) {
        if first > next {
            let gap = format!("{next} to {} are not drawn", first - 1);
            svg.draw_text((214.0, y - 4.0), gap, "note");
            y += 22.0;
        }
        svg.draw_text((42.0, y), first, "note right");
        for (n, &wins) in (first..first + LINE_LENGTH).zip(&outcomes[first..]) {
            let x = 54.0 + 17.5 * (n - first) as f64;
            draw_outcome(svg, (x, y), 15.5, wins);
            let windows = found.iter().flat_map(Period::windows);
            for (window, y) in windows.zip([y - 12.0, y + 12.0]) {
                if window.contains(&n) {
                    svg.draw_polyline([(x - 8.75, y), (x + 8.75, y)], "now");
                }
            }
        }
        (y, next) = (y + 34.0, first + LINE_LENGTH);
    }
    let Some(period) = found else {
        svg.add_footnote(&format!(
            "From {next} on, the outcomes are not drawn."
        ));
        return Ok(format!("No window repeats by position {MAX_POSITION}."));
    };
    svg.reserve_height(y - 18.0); // below the last bar
    if period.end() >= next {
        svg.add_footnote(&format!(
            "Each window is {m} long. The second ends at {}, off the picture.",
            period.end()
        ));
    }
    let [a, b] = period.windows().map(|window| window.start);
    Ok(format!(
        "Period {}, from {a} on: the window at {a} repeats at {b}.",
        period.length
    ))
}

/// The lines to draw: all up to the end of the certificate if they are few,
/// and otherwise the first few of each window.
fn select_visible_line_indices(found: Option<Period>) -> Vec<usize> {
    let Some(period) = found else { return (0..8).collect() };
    let last = period.end() / LINE_LENGTH;
    if last < 8 {
        return (0..=last.max(1)).collect();
    }
    let mut lines = Vec::new();
    for window in period.windows() {
        let first_undrawn = lines.last().map_or(0, |line| line + 1);
        let all = window.start / LINE_LENGTH..=(window.end - 1) / LINE_LENGTH;
        lines.extend(all.take(4).filter(|&line| line >= first_undrawn));
    }
    lines
}
