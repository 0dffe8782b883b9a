//! The summaries and labels of the elevator's figures.

use recurrences::elevator::plan;
use recurrences::figures::{Figure, draw};

fn render_figure(request: &str) -> Figure {
    draw(&request.replace(" / ", "\n")).unwrap()
}

fn parse_numbers(text: &str) -> Vec<u64> {
    let tokens = text.split(|c: char| !c.is_ascii_digit());
    tokens.filter_map(|token| token.parse().ok()).collect()
}

#[test]
fn chords_figure_matches_penalty_search_steps() {
    let riders: Vec<u64> = (1..=40).map(|x| x * x * x % 23 + 1).collect();
    let t = |k: u64| plan(&riders, k as usize).unwrap().cost;
    for k in 2..40 {
        let mut chord = (1, 40);
        for iteration in 1.. {
            let Figure { summary, svg, .. } = render_figure(&format!(
                "chords / Riders: {riders:?} / Stops: {k} / Iteration: {iteration}"
            ));
            let [fewer, more, penalty, count, stops, total, iteration_count] =
                parse_numbers(&summary)[..]
            else {
                panic!("{summary}");
            };
            assert_eq!(((fewer, more), stops, total), (chord, k, t(k)));
            assert_eq!(penalty, (t(fewer) - t(more)) / (more - fewer));
            assert!(svg.contains(r#"class="b""#));
            if iteration == iteration_count {
                assert_eq!(summary.contains("splice"), count != k);
                break;
            }
            chord = if count < k { (count, more) } else { (fewer, count) };
        }
    }
}

#[test]
fn gap_figure_accepts_one_sentinel() {
    let gap = |ends| format!("gap\nRiders: 2 7 1 4 6 4\nTwo stops: {ends}");
    assert_eq!(render_figure(&gap("0 2")).summary, "Cost[0][2] = 2.");
    assert_eq!(render_figure(&gap("7 5")).summary, "Cost[5][7] = 4.");
    assert!(draw(&gap("0 7")).is_err() && draw(&gap("2 2")).is_err());
}

#[test]
fn lines_figure_extends_to_last_envelope_line() {
    let Figure { summary, svg, .. } =
        render_figure("lines / Slopes: 0 -1 -2 / Intercepts: 0 13 99 / x: 20");
    assert!(
        summary.ends_with(
            "line 2, with value -7. It becomes the minimum at x = 14."
        )
    );
    assert!(!svg.contains(r#"class="b""#));
}

/// Returns the (x, y) of each text element that `predicate` accepts.
fn find_text_positions(
    svg: &str,
    predicate: impl Fn(&str) -> bool,
) -> Vec<(f64, f64)> {
    let parse_position = |text: &str| {
        let parts: Vec<&str> = text.split('"').collect();
        (parts[1].parse().unwrap(), parts[3].parse().unwrap())
    };
    svg.split("<text")
        .skip(1)
        .filter(|t| predicate(t))
        .map(parse_position)
        .collect()
}

#[test]
fn figures_report_error_when_stops_exceed_floors() {
    for request in [
        "building / Riders: 2 7 1 / Stops: K",
        "fill / Riders: 2 7 1 / Stops: K / Entry: 1",
        "chords / Riders: 2 7 1 / Stops: K / Iteration: 1",
        "villages / Positions: 1 5 5 9 / Stops: K / Up: 1 / Down: 1",
    ] {
        let has_footnote = |k| {
            render_figure(&request.replace('K', k))
                .svg
                .contains("more stops than")
        };
        assert!(has_footnote("4") && !has_footnote("3"), "{request}");
    }
}

#[test]
fn labels_do_not_overlap() {
    let lines =
        render_figure("lines / Slopes: 0 -4 -8 / Intercepts: 0 1 3 / x: 0").svg;
    let labels =
        find_text_positions(&lines, |text| text.contains(r#"class="""#));
    // The lines start together and fan out, so the steepest is named lowest.
    assert!(labels.windows(2).all(|pair| pair[0].1 + 40.0 < pair[1].1));
    let road = "Positions: 90 3 1 3 -80 5 1 5 90 / Stops: 4 / Up: 1 / Down: 1";
    let villages = render_figure(&format!("villages / {road}")).svg;
    for (positions, count) in [
        (labels, 3),
        (
            find_text_positions(&villages, |text| text.contains(r#"class="""#)),
            10,
        ),
    ] {
        assert_eq!(positions.len(), count);
        for (index, a) in positions.iter().enumerate() {
            for b in &positions[..index] {
                assert!((a.0 - b.0).abs() > 20.0 || (a.1 - b.1).abs() > 10.0);
            }
        }
    }
}

#[test]
fn summaries_use_singular_for_count_of_one() {
    for (request, expected) in [
        ("splice / Riders: 5 / Stops: 1", "has 1 stop and"),
        ("fill / Riders: 5 / Stops: 1 / Entry: 2", "with stop 1."),
        ("reads / Method: Knuth / Floors: 8 / Stop j: 8", "1 transition in"),
        ("chords / Riders: 5 1 / Stops: 1 / Iteration: 1", "with 1 stop,"),
        ("chords / Riders: 9 0 9 / Stops: 2 / Iteration: 1", "in 1 iteration."),
    ] {
        assert!(render_figure(request).summary.contains(expected), "{request}");
    }
}

#[test]
fn relaxed_dp_figures_end_at_minimum_penalized_cost() {
    for (name, expected) in [
        ("bills", "is 41, from 5"),
        ("settle", "is 41, from 5"),
        ("half-steps", "is 31"),
    ] {
        let request = "Riders: 2 7 1 4 6 4 / Penalty: 10 / Step: 99";
        assert!(
            render_figure(&format!("{name} / {request}"))
                .summary
                .contains(expected)
        );
    }
}
