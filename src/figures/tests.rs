//! Tests of the shared code. `tests/figures.rs` tests the figures themselves.

use super::graph::GraphLayout;
use super::labels::{Label, OverlapPolicy, layout_labels};
use super::table::Table;
use super::{Inputs, PARTS, RenderResult, Svg, pluralize};

fn read_input<T>(
    text: &str,
    reader: impl Fn(&mut Inputs) -> RenderResult<T>,
) -> Result<T, String> {
    reader(&mut Inputs::new(&format!("X: {text}"))).map_err(|e| e.to_string())
}

#[test]
fn figure_names_are_unique() {
    let mut names = std::collections::HashSet::new();
    for (name, _) in PARTS.concat() {
        assert!(names.insert(name), "{name}");
    }
}

#[test]
fn input_error_states_expected_value() {
    let mut inputs = Inputs::new("A: 1 2\nB: 3\nC:");
    inputs.read_list("A", 1..=5, 0..=9).unwrap();
    let length_error =
        inputs.read_list("B", 2..=2, 0..=9).unwrap_err().to_string();
    assert_eq!(length_error, "B: give 2 numbers, to match A.");
    let empty_error = inputs.read_number("C", 1..=4).unwrap_err().to_string();
    assert_eq!(empty_error, "C: give a whole number from 1 to 4.");
}

#[test]
fn read_grid_accepts_common_separators() {
    let grid =
        |text| read_input(text, |inputs| inputs.read_grid("X", 1..=2, 2..=3));
    for text in ["... / .*.", "... .*.", "…/.*./", ". . .; . * .;", "..., .*."]
    {
        assert_eq!(grid(text).unwrap(), [[false; 3], [false, true, false]]);
    }
    for (text, message) in [
        ("", "X: give 1 to 2 rows."),
        ("....", "X: give 2 to 3 columns."),
        ("... / ..", "X: make the rows equally long."),
        (".#", "X: “#” is neither “.” nor “*”."),
    ] {
        assert_eq!(grid(text).unwrap_err(), message);
    }
}

#[test]
fn read_tree_accepts_common_formats_and_rejects_non_trees() {
    let tree = |text| read_input(text, |inputs| inputs.read_tree("X", 5));
    for text in ["1-2 3-1", "1 2; 3 1", "(1, 2), (3, 1)", "1->2, 3 - 1"] {
        assert_eq!(tree(text).unwrap(), [(1, 2), (3, 1)]);
    }
    assert_eq!(tree("").unwrap(), []);
    for (text, message) in [
        ("1-2 3-", "X: give each edge two ends, as in 1-2."),
        ("0-1", "X: “0” is not a whole number from 1 to 5."),
        ("2-2", "X: an edge joins two different nodes."),
        ("1-2 2-3 3-1", "X: 3-1 closes a cycle."),
        ("1-2 2-4", "X: join node 3 to node 1."),
    ] {
        assert_eq!(tree(text).unwrap_err(), message);
    }
}

#[test]
fn read_grid_with_spaced_cells_gives_one_row() {
    let grid =
        |text| read_input(text, |inputs| inputs.read_grid("X", 1..=4, 1..=4));
    assert_eq!(grid(". . . .").unwrap(), [[false; 4]]);
    assert_eq!(grid(". *, . .").unwrap(), [[false, true], [false, false]]);
    assert_eq!(grid(". / *").unwrap(), [[false], [true]]);
}

#[test]
fn read_edges_expands_paths_and_reports_repeats() {
    let edges =
        |text| read_input(text, |inputs| inputs.read_edges("X", 1..=9, 5));
    for text in ["1-2-3-4", "1→2→3, 3→4", "1 -> 2 -> 3 -> 4", "1 2 2 3 3 4"]
    {
        assert_eq!(edges(text).unwrap(), [(1, 2), (2, 3), (3, 4)], "{text}");
    }
    for (text, message) in [
        ("1-2-3 1-2", "X: 1-2 is repeated. Give it once."),
        ("5 1-2", "X: give each edge two ends, as in 1-2."),
        ("1 2 3", "X: give each edge two ends, as in 1-2."),
    ] {
        assert_eq!(edges(text).unwrap_err(), message);
    }
}

#[test]
fn read_symbols_ignores_separators_and_checks_alphabet() {
    let symbols = |text| read_input(text, |i| i.read_symbols("X", 1..=3, "<>"));
    for text in ["<><", "< > <", "<, >, <"] {
        assert_eq!(symbols(text).unwrap(), "<><");
    }
    assert_eq!(symbols("<=").unwrap_err(), "X: “=” is not one of <, >.");
    assert_eq!(symbols("<><>").unwrap_err(), "X: give 1 to 3 symbols.");
}

#[test]
fn read_word_accepts_only_letters_and_digits() {
    let word =
        |text| read_input(text, |i| i.read_word("X", 1..=3).map(String::from));
    assert_eq!(word(" \"aB1\" ").unwrap(), "aB1");
    assert_eq!(word("abcd").unwrap_err(), "X: give 1 to 3 letters.");
    assert!(word("né").unwrap_err().starts_with("X: “é” is not"));
}

#[test]
fn pluralize_uses_singular_only_for_one() {
    let discs = [0, 1, 11].map(|n| pluralize(n, "disc"));
    assert_eq!(discs, ["0 discs", "1 disc", "11 discs"]);
    assert_eq!([1, 2].map(|n| pluralize(n, "is|are")), ["1 is", "2 are"]);
}

#[test]
fn draw_step_shows_earlier_steps_and_marks_current() {
    let mut table = Table::new(["r"], ["x", "y", "z"]);
    table.set_base_cell((0, 0), "zero", "plain");
    table.add_fill_step((0, 1), "one", &[((0, 0), "b")], "First.".into());
    table.add_fill_step((0, 2), "two", &[((0, 1), "a")], "Second.".into());
    table.add_traceback_step((0, 2), "Back.".into());
    let step = |step| {
        let mut svg = Svg::default();
        let sentence = table.draw_step(&mut svg, step);
        let svg = svg.into_document();
        let texts = [">zero<", ">one<", ">two<"].map(|t| svg.contains(t));
        let rects = svg.split("rx=\"2\" class=\"").skip(1);
        let classes = rects.filter_map(|rest| rest.split('"').next());
        format!("{sentence} {texts:?} {}", super::join_with_commas(classes))
    };
    assert_eq!(step(0), "First. [true, true, false] b, plain, plain, now");
    assert_eq!(step(1), "Second. [true, true, true] plain, a, plain, now");
    assert_eq!(step(2), "Back. [true, true, true] plain, plain, chosen, now");
}

#[test]
fn layout_tree_centers_parent_above_children() {
    let graph = GraphLayout::layout_tree(&[(2, 1), (3, 1), (3, 4)]);
    assert_eq!(
        [2, 1, 3, 4].map(|node| graph.get_position(node)),
        [(155.0, 72.0), (200.0, 22.0), (245.0, 72.0), (245.0, 122.0)]
    );
}

#[test]
fn layout_labels_applies_each_overlap_policy() {
    use OverlapPolicy::*;
    let label = |(overlap_policy, text): (OverlapPolicy, &str)| Label {
        center: (-50.0, 0.0),
        text: text.into(),
        class: String::new(),
        max_width: 20.0,
        overlap_policy,
    };
    let specs = [
        (Omit, "dddd"),
        (Move, "cccc"),
        (Nudge, "bbbb"),
        (Fixed, "aaaa"),
        (Move, "aaaa"),
    ];
    let placed = layout_labels(specs.map(label).into());
    let placed: Vec<_> =
        placed.iter().map(|l| (&l.text[..1], l.center)).collect();
    assert_eq!(
        placed,
        [("a", (11.0, 7.0)), ("b", (11.0, 18.0)), ("c", (11.0, 30.0))]
    );
}

#[test]
fn fitted_text_is_condensed_at_minimum_font_size() {
    let render = |max_width| {
        let mut svg = Svg::default();
        svg.draw_fitted_text((50.0, 20.0), max_width, 1234);
        svg.into_document()
    };
    assert!(render(40.0).contains(r#"font-size="12.0" class"#));
    assert!(render(29.5).contains(r#"font-size="11.5" class"#));
    assert!(render(20.0).contains(r#"font-size="11.0" textLength="20.0""#));
}

#[test]
fn svg_escapes_user_text() {
    let (mut svg, user_text) = (Svg::default(), "<b c=\"&\">\n");
    svg.draw_text((50.0, 20.0), user_text, "");
    svg.add_footnote(user_text);
    svg.add_button((50.0, 20.0), (9.0, 9.0), user_text, (user_text, user_text));
    let svg = svg.into_document();
    assert_eq!(svg.matches("&#60;b c=&#34;&#38;&#34;&#62;").count(), 5);
    assert!(!svg.contains("<b") && !svg.contains('\n'));
}
