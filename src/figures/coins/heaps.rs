//! Figures of games on several heaps. The winning move is class `b`.

use super::games::read_game;
use crate::coins::{self, Game};
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};

pub const HEAP_MOVES: &str = "Moves (heap, take)";
pub const STAIR_MOVES: &str = "Moves (stair, coins)";
const STAIR_HEIGHT: f64 = 18.0;
/// The side of a coin's button: 24 px on a screen 360 px wide.
const COIN_PITCH: f64 = 30.0;
const COINS_PER_LINE: usize = 9;

/// Reads the moves made so far, each an index and a number of coins.
fn read_move_history(
    inputs: &mut Inputs,
    label: &'static str,
) -> RenderResult<Vec<(usize, usize)>> {
    let numbers = inputs.read_move_history(label)?;
    let pair = |pair: &[usize]| match *pair {
        [index, take] => Ok((index, take)),
        _ => Err("Moves: give two numbers a move: where, and how many.".into()),
    };
    numbers.chunks(2).map(pair).collect()
}

pub fn render_nim(inputs: &mut Inputs, svg: &mut Svg) -> RenderResult<String> {
    let nim = Game::new(&Vec::from_iter(1..=20))?;
    render_heaps(&nim, "size", inputs, svg)
}

pub fn render_game_sum(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    render_heaps(&read_game(inputs, 20)?, "value", inputs, svg)
}

fn render_heaps(
    game: &Game,
    heading: &str,
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let initial: Vec<usize> = inputs.read_list("Heaps", 1..=6, 0..=20)?;
    let mut heaps = initial.clone();
    for (heap, take) in read_move_history(inputs, HEAP_MOVES)? {
        match heaps.get_mut(heap.wrapping_sub(1)) {
            Some(n) if take <= *n && game.takes().contains(&take) => *n -= take,
            _ => Err(format!(
                "Moves: taking {take} from heap {heap} is illegal."
            ))?,
        }
    }
    let (g, best) = (game.grundy(20)?, game.winning_move(&heaps)?);
    let draw_value = |svg: &mut Svg, y, value: u32| {
        svg.draw_text((334.0, y), value, "");
        svg.draw_text((374.0, y), format!("{value:05b}"), "");
    };
    svg.draw_text((334.0, 14.0), heading, "note");
    svg.draw_text((374.0, 14.0), "binary", "note");
    let mut y = 40.0;
    for (i, &n) in heaps.iter().enumerate() {
        let winning_take =
            best.filter(|best| best.0 == i).map_or(0, |best| best.1);
        draw_heap(svg, game, y, (i + 1, n), winning_take);
        draw_value(svg, y, g[n]);
        // The initial size fixes the layout, so that a move shifts no heap.
        let line_count = initial[i].div_ceil(COINS_PER_LINE).max(1);
        y += COIN_PITCH * line_count as f64 + 6.0;
    }
    let nim_sum = heaps.iter().fold(0, |x, &n| x ^ g[n]);
    svg.draw_polyline([(285.0, y - 13.0), (394.0, y - 13.0)], "plain");
    svg.draw_text((298.0, y), "xor", "note");
    draw_value(svg, y, nim_sum);
    let advice = best.map_or("a losing position".into(), |(i, take)| {
        format!("take {take} from heap {}", i + 1)
    });
    Ok(format!("The {heading}s have xor {nim_sum}: {advice}."))
}

/// Draws heap number `heap`, of `n` coins, wrapping it onto lines from `top`.
/// A coin's button takes that coin and all later ones.
fn draw_heap(
    svg: &mut Svg,
    game: &Game,
    top: f64,
    (heap, n): (usize, usize),
    winning_take: usize,
) {
    svg.draw_text((44.0, top), format!("heap {heap}"), "note right");
    for index in 0..n {
        let (line, column) = (index / COINS_PER_LINE, index % COINS_PER_LINE);
        let x = 48.0 + COIN_PITCH * (column as f64 + 0.5);
        let y = top + COIN_PITCH * line as f64;
        let take = (n - index).max(winning_take);
        let is_winning = take == winning_take;
        svg.draw_circle(
            (x, y),
            0.43 * COIN_PITCH,
            if is_winning { "b" } else { "a" },
        );
        // The winning move's coins share one button on each line.
        let span = match is_winning {
            false => 1,
            true if column > 0 && n - index < take => continue,
            true => (n - index).min(COINS_PER_LINE - column),
        };
        if game.takes().contains(&take) {
            let width = COIN_PITCH * span as f64;
            svg.add_button(
                (x + (width - COIN_PITCH) / 2.0, y),
                (width, COIN_PITCH),
                &format!("Take {take} from heap {heap}"),
                (HEAP_MOVES, &format!("{heap} {take}")),
            );
        }
    }
}

pub fn render_staircase_nim(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut stairs: Vec<u64> = inputs.read_list("Stairs", 1..=7, 0..=9)?;
    // Coins lie two abreast. Reserve room for all that could reach each stair.
    let half_width = (196.0 / stairs.len() as f64).min(40.0);
    let pitch = half_width.min(COIN_PITCH);
    let height = |stair: usize| {
        let layers = stairs[stair..].iter().sum::<u64>().div_ceil(2);
        STAIR_HEIGHT * stair as f64 + pitch * layers as f64
    };
    let ground = 8.0 + (0..stairs.len()).map(height).fold(0.0, f64::max);
    for (stair, take) in read_move_history(inputs, STAIR_MOVES)? {
        let available = stairs.get(stair).map_or(0, |&coins| coins as usize);
        if stair == 0 || !(1..=available).contains(&take) {
            Err(format!(
                "Moves: moving {take} from stair {stair} is illegal."
            ))?;
        }
        stairs[stair] -= take as u64;
        stairs[stair - 1] += take as u64;
    }
    let best = coins::staircase_move(&stairs);
    for (stair, &n) in stairs.iter().enumerate() {
        let x = 200.0
            + half_width * (2.0 * stair as f64 + 1.0 - stairs.len() as f64);
        let y = ground - STAIR_HEIGHT * stair as f64;
        let (left, is_odd) = (x - half_width, stair % 2 == 1);
        svg.draw_polyline(
            [(left, y + STAIR_HEIGHT), (left, y), (x + half_width, y)],
            "plain",
        );
        svg.draw_text((x, y + 9.0), format!("stair {stair}"), "note");
        let winning_take =
            best.filter(|b| b.0 == stair).map_or(0, |best| best.1);
        for i in 0..n {
            let (column, layer) = ((i % 2) as f64 - 0.5, (i / 2) as f64 + 0.5);
            let center = (x + pitch * column, y - pitch * layer);
            let take = (n - i).max(winning_take);
            let class = if is_odd { "a" } else { "plain" };
            svg.draw_circle(
                center,
                0.43 * pitch,
                if take == winning_take { "b" } else { class },
            );
            if stair > 0 {
                let name = format!("Move {take} from stair {stair}");
                let text = format!("{stair} {take}");
                svg.add_button(
                    center,
                    (pitch, pitch),
                    &name,
                    (STAIR_MOVES, &text),
                );
            }
        }
    }
    let x = stairs.iter().skip(1).step_by(2).fold(0, |x, n| x ^ n);
    let advice = best.map_or("a losing position".into(), |(stair, take)| {
        format!("move {take} from stair {stair}")
    });
    Ok(format!("The odd stairs have xor {x}: {advice}."))
}

pub fn render_mex(inputs: &mut Inputs, svg: &mut Svg) -> RenderResult<String> {
    let game = read_game(inputs, 13)?;
    let g = game.grundy(13)?;
    let mut table = Table::new(["g"], 0..=13);
    for n in 0..=13 {
        let legal = game.takes().iter().filter(|&&t| t <= n);
        let reads: Vec<_> = legal.map(|t| ((0, n - t), "a")).collect();
        let reached =
            match join_with_commas(reads.iter().map(|read| g[read.0.1])) {
                none if none.is_empty() => "There is no move".into(),
                values => format!("The moves reach {values}"),
            };
        let sentence = format!("{reached}, so g({n}) = {}.", g[n]);
        table.add_fill_step((0, n), g[n], &reads, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

pub fn render_kayles(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_slider("Coins", 1..=12)?;
    let g = coins::kayles_values(n)?;
    svg.draw_text((258.0, 14.0), "rows left", "note");
    svg.draw_text((345.0, 14.0), "xor of values", "note");
    let pitch = 200.0 / n.max(8) as f64;
    let (mut y, mut reached) = (38.0, Vec::new());
    for take in 1..=n.min(2) {
        for left in 0..=(n - take) / 2 {
            for i in 0..n {
                let taken = (left..left + take).contains(&i);
                let center = (10.0 + pitch * (i as f64 + 0.5), y);
                svg.draw_circle(
                    center,
                    0.43 * pitch,
                    if taken { "b" } else { "a" },
                );
            }
            let right = n - take - left;
            let (a, b) = (g[left], g[right]);
            svg.draw_text((258.0, y), format!("{left} and {right}"), "");
            svg.draw_text((345.0, y), format!("{a} xor {b} = {}", a ^ b), "");
            reached.push(a ^ b);
            y += pitch + 3.0;
        }
    }
    Ok(format!(
        "From {} the moves reach {}, so g({n}) = {}.",
        pluralize(n, "coin"),
        join_with_commas(reached),
        g[n]
    ))
}
