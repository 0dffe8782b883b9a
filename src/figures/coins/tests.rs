use super::heaps::{HEAP_MOVES, STAIR_MOVES};
use crate::figures::draw;

/// Returns the text that the button called `name` appends to the history.
fn get_button_history_text<'a>(svg: &'a str, name: &str) -> &'a str {
    let title = format!(r#""><title>{name}</title>"#);
    let (before, _) = svg.split_once(&title).expect("such a button");
    before.rsplit('"').next().unwrap()
}

#[test]
fn winning_move_button_applies_the_move() {
    for (figure, button) in [
        (
            format!(
                "rows\nSubtraction set: 1 3 4\nHeaps: 5 6 11\n{HEAP_MOVES}:"
            ),
            "Take 3 from heap 1",
        ),
        (format!("nim\nHeaps: 3 4 5\n{HEAP_MOVES}:"), "Take 2 from heap 1"),
        (
            format!("staircase\nStairs: 0 2 4 3 1\n{STAIR_MOVES}:"),
            "Move 1 from stair 3",
        ),
    ] {
        let start = draw(&figure).unwrap();
        assert!(start.summary.contains(&button.to_lowercase()), "{figure}");
        let made =
            format!("{figure} {}", get_button_history_text(&start.svg, button));
        let summary = draw(&made).unwrap().summary;
        assert!(summary.ends_with("xor 0: a losing position."), "{summary}");
    }
}

#[test]
fn illegal_move_returns_error() {
    let refusal = |request: &str| draw(request).unwrap_err().to_string();
    for moves in ["1 2", "0 1", "9 1", "1 0", "1 4 1 4", "1"] {
        let request = format!(
            "rows\nSubtraction set: 1 3 4\nHeaps: 5\n{HEAP_MOVES}: {moves}"
        );
        assert!(refusal(&request).starts_with("Moves: "), "{moves}");
    }
    for moves in ["0 1", "1 3", "1 0", "2 1"] {
        let request = format!("staircase\nStairs: 2 2\n{STAIR_MOVES}: {moves}");
        assert!(refusal(&request).starts_with("Moves: "), "{moves}");
    }
}

#[test]
fn period_figure_draws_both_windows_at_any_distance() {
    for (takes, bars, said) in [
        ("1 3 4", 2 * 4, ""),
        ("9 32 39", 2 * 39, "are not drawn"),
        ("1 2 1002", 82 + 77, "ends at 2004"),
        ("10 40 121 161", 80 + 69, "80 to 61279 are not drawn"),
        ("26 104 313 417", 0, "From 160 on"),
    ] {
        let svg =
            draw(&format!("period\nSubtraction set: {takes}")).unwrap().svg;
        assert_eq!(svg.matches(r#"class="now""#).count(), bars, "{takes}");
        assert!(svg.contains(said), "{takes}");
    }
}

#[test]
fn coin_buttons_are_large_enough_to_tap() {
    for (request, min_size) in [
        ("nim\nHeaps: 20 1 9 10", 30.0),
        ("rows\nSubtraction set: 1 3 4\nHeaps: 5 6 20", 30.0),
        ("staircase\nStairs: 7 1 8 2 8 6", 30.0),
        ("staircase\nStairs: 9 9 9 9 9 9 9", 28.0),
    ] {
        let svg = draw(request).unwrap().svg;
        let buttons = svg.split("<rect ").filter(|tag| tag.contains("<title>"));
        let attributes = buttons.flat_map(|tag| tag.split(' ').take(4));
        let sizes: Vec<f64> = attributes
            .filter_map(|attribute| attribute.split_once('='))
            .filter(|(name, _)| ["width", "height"].contains(name))
            .map(|(_, value)| value.trim_matches('"').parse().unwrap())
            .collect();
        assert!(!sizes.is_empty(), "{request}");
        assert!(sizes.iter().all(|&size| size >= min_size), "{request}");
    }
}
