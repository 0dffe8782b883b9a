//! Figures of the Tower of Hanoi.

use crate::figures::svg::make_linear_scale;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::hanoi::{self, Towers};

fn count_moves(discs: usize, pegs: usize) -> RenderResult<u64> {
    let count = hanoi::fewest_moves(discs as u64, pegs as u64)?;
    Ok(u64::try_from(count).map_err(|_| "That count is too large to draw.")?)
}

pub fn render_towers(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("Discs", 0..=10)? as u64;
    let p = inputs.read_number("Pegs", 3..=6)? as u64;
    let moves = hanoi::moves(n, p)?;
    let total = moves.len();
    let move_count = inputs.read_slider("Move", 0..=total)?;
    let (mut towers, mut last) = (Towers::new(n, p)?, None);
    for disc_move in moves.take(move_count) {
        towers.play(disc_move)?;
        last = Some(disc_move);
    }
    let parked = *hanoi::best_splits(n, p)?.end();
    let (peg_spacing, ground) = (380.0 / p as f64, 30.0 + 15.0 * n as f64);
    let width = make_linear_scale((0.0, n as f64), (14.0, peg_spacing - 6.0));
    svg.draw_polyline([(10.0, ground), (390.0, ground)], "plain");
    for peg in 1..=p {
        let x = 10.0 + peg_spacing * (peg as f64 - 0.5);
        svg.draw_polyline([(x, 14.0), (x, ground)], "plain");
        svg.draw_text((x, ground + 12.0), format!("peg {peg}"), "note");
        for (level, disc) in towers.discs(peg).enumerate() {
            let center = (x, ground - 8.5 - 15.0 * level as f64);
            let size = (width(disc as f64), 13.0);
            svg.draw_cell(
                center,
                size,
                disc,
                if disc <= parked { "a" } else { "b" },
            );
            if last.is_some_and(|disc_move| disc_move.disc == disc) {
                svg.draw_rect(center, size, "now");
            }
        }
    }
    let description = last.map_or("the start".into(), |disc_move| {
        format!(
            "disc {} from peg {} to peg {}",
            disc_move.disc, disc_move.from, disc_move.to
        )
    });
    Ok(format!("Move {move_count} of {total}: {description}."))
}

pub fn render_frame_stewart_splits(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("Discs", 1..=12)?;
    let p = inputs.read_number("Pegs", 4..=6)?;
    let (best, splits) =
        (count_moves(n, p)?, hanoi::best_splits(n as u64, p as u64)?);
    let y = make_linear_scale((0.0, 2.5 * best as f64), (150.0, 24.0));
    for k in 0..n {
        let (x, width) = (10.0 + 380.0 * (k as f64 + 0.5) / n as f64, 24.0);
        let parking = 2 * count_moves(k, p)?;
        let total = parking + count_moves(n - k, p - 1)?;
        let (middle, top) = (y(parking as f64), y(total as f64).max(24.0));
        svg.draw_rect((x, (middle + top) / 2.0), (width, middle - top), "b");
        svg.draw_fitted_text((x, top - 9.0), 380.0 / n as f64 - 4.0, total);
        svg.draw_rect(
            (x, (150.0 + middle) / 2.0),
            (width, 150.0 - middle),
            "a",
        );
        if splits.contains(&(k as u64)) {
            svg.draw_rect(
                (x, (150.0 + top) / 2.0),
                (width, 150.0 - top),
                "now",
            );
        }
        svg.draw_text((x, 162.0), k, "note");
    }
    svg.draw_text((200.0, 178.0), "k, the discs parked", "note");
    Ok(format!(
        "The minimum cost is {best}, at k = {}.",
        join_with_commas(splits)
    ))
}

pub fn render_move_count_differences(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let p = inputs.read_number("Pegs", 4..=6)?;
    let n = inputs.read_slider("Discs", 1..=28)?;
    let runs: Vec<_> = hanoi::runs(28, p as u64)?.collect();
    let width = (330.0 / runs[runs.len() - 1].length as f64).min(36.0);
    let mut disc = 0;
    for (t, run) in runs.iter().enumerate() {
        let y = 20.0 + 24.0 * t as f64;
        svg.draw_text((44.0, y), format!("t = {t}"), "note right");
        for i in 0..run.length {
            disc += 1;
            let center = (56.0 + width * (i as f64 + 0.5), y);
            let class = if disc <= n { "a" } else { "plain" };
            svg.draw_rect(center, (width - 3.0, 21.0), class);
            if disc <= n {
                svg.draw_text(center, 1 << t, "");
            }
        }
    }
    let discs = pluralize(n, "disc");
    Ok(format!(
        "For {discs}, the filled boxes add up to {}.",
        count_moves(n, p)?
    ))
}

pub fn render_difference_sequence_merge(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let p = inputs.read_number("Pegs", 4..=6)?;
    let n = inputs.read_slider("Discs", 1..=15)?;
    let k = *hanoi::best_splits(n as u64, p as u64)?.start() as usize;
    let x = |i: usize| 25.0 * i as f64;
    let lists = [(p - 1, 1, n - k, 36.0, "b"), (p, 2, k, 156.0, "a")];
    let mut taken = Vec::new();
    for (pegs, factor, used, y, class) in lists {
        for i in 1..=15 {
            let difference =
                factor * (count_moves(i, pegs)? - count_moves(i - 1, pegs)?);
            if i <= used {
                taken.push((difference, i, y, class));
            }
            if difference < 100 {
                let class = if i <= used { class } else { "plain" };
                svg.draw_cell((x(i), y), (22.0, 22.0), difference, class);
            }
        }
    }
    taken.sort_by_key(|difference| difference.0);
    for (rank, &(difference, i, y, class)) in (1..).zip(&taken) {
        let edge = 11.0 * f64::signum(96.0 - y);
        svg.draw_polyline([(x(i), y + edge), (x(rank), 96.0 - edge)], class);
        svg.draw_cell((x(rank), 96.0), (22.0, 22.0), difference, class);
    }
    let top_label =
        format!("A, the discs left behind: the differences on {} pegs", p - 1);
    svg.draw_text((14.0, 13.0), top_label, "note left");
    let bottom_label =
        format!("B, the discs parked: twice the differences on {p} pegs");
    svg.draw_text((14.0, 180.0), bottom_label, "note left");
    if p == 4 {
        svg.add_footnote("The top list goes on doubling past 64.");
    }
    let sum: u64 = taken.iter().map(|difference| difference.0).sum();
    Ok(format!(
        "For {}, the smallest differences add up to {sum}, with {} parked.",
        pluralize(n, "disc"),
        pluralize(k, "disc")
    ))
}

pub fn render_binary_move_counter(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_slider("Discs", 1..=128)? as u64;
    let (x, y) = (
        make_linear_scale((0.0, 128.0), (45.0, 385.0)),
        make_linear_scale((0.0, 128.0), (190.0, 25.0)),
    );
    let bits = |n, pegs| hanoi::fewest_moves(n, pegs).map_or(0, |f| f.bits());
    svg.draw_axes("discs", "bits in the count");
    for tick in [0, 64, 128] {
        svg.draw_text((x(tick.into()), 202.0), tick, "note");
        svg.draw_text((38.0, y(tick.into())), tick, "note right");
    }
    svg.draw_polyline([(45.0, y(64.0)), (388.0, y(64.0))], "plain");
    svg.draw_text((52.0, y(70.0)), "a u64 ends here", "note left");
    for (pegs, class, name) in
        [(3, "b", (300.0, 44.0)), (4, "a", (340.0, 152.0))]
    {
        let point = |n: u64| (x(n as f64), y(bits(n, pegs) as f64));
        svg.draw_polyline((0..=128).map(point), class);
        svg.draw_circle(point(n), 3.5, "solid");
        svg.draw_text(name, format!("{pegs} pegs"), "");
    }
    Ok(format!(
        "{} {} on three pegs, and {} on four.",
        pluralize(n, "disc needs|discs need"),
        pluralize(bits(n, 3), "bit"),
        bits(n, 4)
    ))
}
