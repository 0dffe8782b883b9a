//! Figures of subtraction games. Winning positions are class `a`, losing `b`.

use crate::coins::{self, Game, subtraction::find_winning_move};
use crate::figures::svg::Point;
use crate::figures::{Inputs, RenderResult, Svg};

pub fn read_game(inputs: &mut Inputs, max_move: usize) -> RenderResult<Game> {
    Ok(Game::new(&inputs.read_list("Subtraction set", 1..=8, 1..=max_move)?)?)
}

pub fn draw_outcome(svg: &mut Svg, center: Point, size: f64, wins: bool) {
    let (letter, class) = if wins { ("W", "a") } else { ("L", "b") };
    svg.draw_cell(center, (size, size), letter, class);
}

/// The x coordinate of position n in a strip of sixteen.
fn get_column_x(n: usize) -> f64 {
    20.0 + 24.0 * n as f64
}

pub fn render_game_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    fn count_leaves(n: usize) -> f64 {
        if n < 2 { 1.0 } else { count_leaves(n - 1) + count_leaves(n - 2) }
    }
    /// Draws the subtree of n between `left` and `right`, and returns its size.
    fn draw_subtree(
        svg: &mut Svg,
        n: usize,
        (left, right): Point,
        y: f64,
    ) -> usize {
        let (center, mut from, mut count) =
            (((left + right) / 2.0, y), left, 1);
        for next in (n.saturating_sub(2)..n).rev() {
            let to =
                from + (right - left) * count_leaves(next) / count_leaves(n);
            svg.draw_polyline([center, ((from + to) / 2.0, y + 38.0)], "plain");
            count += draw_subtree(svg, next, (from, to), y + 38.0);
            from = to;
        }
        match coins::by_tree(n) {
            Ok(true) => svg.draw_circle(center, 11.0, "a"),
            _ => svg.draw_rect(center, (21.0, 21.0), "b"),
        }
        svg.draw_text(center, n, "");
        count
    }
    let n = inputs.read_number("Coins", 1..=6)?;
    let count = draw_subtree(svg, n, (10.0, 390.0), 22.0);
    Ok(format!("The tree has {count} nodes, and {} distinct states.", n + 1))
}

pub fn render_win_loss_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let game = read_game(inputs, 15)?;
    let n = inputs.read_slider("Coins", 0..=15)?;
    let dp = game.outcomes(n)?;
    for i in 0..=15 {
        match dp.get(i) {
            Some(&wins) => {
                draw_outcome(svg, (get_column_x(i), 70.0), 21.0, wins)
            }
            None => {
                svg.draw_rect((get_column_x(i), 70.0), (21.0, 21.0), "plain")
            }
        }
        svg.draw_text((get_column_x(i), 92.0), i, "note");
    }
    svg.draw_rect((get_column_x(n), 70.0), (21.0, 21.0), "now");
    for &t in game.takes().iter().filter(|&&t| t <= n) {
        let class = if dp[n - t] { "a" } else { "b" };
        svg.draw_arc(
            get_column_x(n),
            get_column_x(n - t),
            57.0,
            -16.0 - 2.2 * t as f64,
            class,
        );
    }
    Ok(match find_winning_move(game.takes(), &dp, n) {
        Some(t) => {
            format!(
                "{n} is winning: take {t} and leave {}, which is losing.",
                n - t
            )
        }
        None => format!("{n} is losing: no move leads to a losing position."),
    })
}

pub fn render_interactive_game(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("Coins", 1..=24)?;
    let game = Game::new(&[1, 2])?;
    let (mut owners, mut message) = (Vec::new(), "You start.".to_string());
    for take in inputs.read_list_of_ones_and_twos("Your takes")? {
        let left = match n - owners.len() {
            0 => return Err("The game is over. Start again.".into()),
            left => left.checked_sub(take).ok_or("Only one coin is left.")?,
        };
        let reply = game.winning_take(&left.into())?.unwrap_or(left.min(1));
        owners.extend([("you", "a")].repeat(take));
        owners.extend([("me", "b")].repeat(reply));
        message = match reply {
            0 => format!("You take {take}, and you win."),
            _ if reply == left => format!("I take {reply}, and I win."),
            _ => format!("You take {take}, and I take {reply}."),
        };
    }
    for i in 0..n {
        let center =
            (24.0 + 32.0 * (i % 12) as f64, 26.0 + 34.0 * (i / 12) as f64);
        let number = (n - i).to_string();
        let (text, class) =
            owners.get(i).copied().unwrap_or((&number, "plain"));
        svg.draw_circle(center, 14.5, class);
        svg.draw_text(center, text, "");
    }
    Ok(format!("{message} Coins left: {}.", n - owners.len()))
}

pub fn render_push_dp(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let game = read_game(inputs, 15)?;
    let dp = game.outcomes(15)?;
    let losses: Vec<usize> = (0..=15).filter(|&n| !dp[n]).collect();
    let found =
        &losses[..inputs.read_slider("Losing positions", 1..=losses.len())?];
    let latest = found[found.len() - 1];
    let can_reach = |loss: usize, n| game.takes().iter().any(|t| loss + t == n);
    for (n, &wins) in dp.iter().enumerate() {
        if can_reach(latest, n) {
            svg.draw_cell(
                (get_column_x(n), 22.0),
                (21.0, 21.0),
                format!("+{}", n - latest),
                "a",
            );
            svg.draw_polyline(
                [(get_column_x(n), 33.0), (get_column_x(n), 49.0)],
                "a",
            );
        }
        if n <= latest || found.iter().any(|&loss| can_reach(loss, n)) {
            draw_outcome(svg, (get_column_x(n), 60.0), 21.0, wins);
        } else {
            svg.draw_rect((get_column_x(n), 60.0), (21.0, 21.0), "plain");
        }
        svg.draw_text((get_column_x(n), 82.0), n, "note");
    }
    svg.draw_rect((get_column_x(latest), 60.0), (21.0, 21.0), "now");
    Ok(format!(
        "{latest} is unmarked, so it is losing, and marks every position that can move to it."
    ))
}
