//! Figures of tables that are indexed by two prefixes.

use std::fmt::Display;

use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, join_with_commas, pluralize};
use crate::shapes::alignment::edit_distance::fill_edit_table;
use crate::shapes::alignment::lcs::{fill_lcs_table, reconstruct_lcs};

/// Heads each prefix with its last entry, and gives the borders of `f`.
fn make_prefix_table(
    a: &[impl Display],
    b: &[impl Display],
    f: &[Vec<u32>],
) -> Table {
    fn list_headings(
        list: &[impl Display],
    ) -> impl Iterator<Item = String> + '_ {
        ["·".into()].into_iter().chain(list.iter().map(|e| e.to_string()))
    }
    let mut table = Table::new(list_headings(a), list_headings(b));
    (0..=a.len()).for_each(|i| table.set_base_cell((i, 0), f[i][0], "plain"));
    (1..=b.len()).for_each(|j| table.set_base_cell((0, j), f[0][j], "plain"));
    table
}

pub fn draw_edit_distance(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let (from, to) =
        (inputs.read_word("From", 0..=9)?, inputs.read_word("To", 0..=9)?);
    let f = fill_edit_table(from.as_bytes(), to.as_bytes());
    let [a, b] = [from, to].map(|word| Vec::from_iter(word.chars()));
    let mut table = make_prefix_table(&a, &b, &f);
    if a.is_empty() || b.is_empty() {
        let edits = pluralize(a.len() + b.len(), "edit");
        let explanation =
            format!("With an empty string, each character costs 1: {edits}.");
        table.add_traceback_step((a.len(), b.len()), explanation);
    }
    for (i, x) in (1..).zip(&a) {
        for (j, y) in (1..).zip(&b) {
            let pair = match x == y {
                true => (0, format!("keep {x}")),
                false => (1, format!("replace {x} by {y}")),
            };
            let transitions = [
                ((i - 1, j - 1), pair),
                ((i - 1, j), (1, format!("delete {x}"))),
                ((i, j - 1), (1, format!("insert {y}"))),
            ];
            let best =
                transitions.iter().min_by_key(|((r, c), w)| f[*r][*c] + w.0);
            let (source, (cost, last)) =
                best.expect("there are three transitions");
            let class = |cell| if cell == *source { "a" } else { "b" };
            let reads = transitions
                .each_ref()
                .map(|transition| (transition.0, class(transition.0)));
            let (from, to) = (&from[..i], &to[..j]);
            let edits = pluralize(f[i][j] as usize, "edit");
            let sum = format!("F({}, {}) + {cost}", source.0, source.1);
            let explanation =
                format!("{from} to {to}: {last}, for {sum} = {edits}.");
            table.add_fill_step((i, j), f[i][j], &reads, explanation);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_lcs(inputs: &mut Inputs, svg: &mut Svg) -> RenderResult<String> {
    let a: Vec<i64> = inputs.read_list("List a", 1..=9, 0..=99)?;
    let b: Vec<i64> = inputs.read_list("List b", 1..=9, 0..=99)?;
    let f = fill_lcs_table(&a, &b);
    let mut table = make_prefix_table(&a, &b, &f);
    // The entry that gave (i, j) its value, and the choice that it stands for.
    let source = |i: usize, j: usize| match (a[i - 1], b[j - 1]) {
        (x, y) if x == y => ((i - 1, j - 1), format!("take {x} from both")),
        (x, _) if f[i - 1][j] == f[i][j] => {
            ((i - 1, j), format!("drop {x} from a"))
        }
        (_, y) => ((i, j - 1), format!("drop {y} from b")),
    };
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let (cell, choice) = source(i, j);
            let mut reads = vec![(cell, "a")];
            if a[i - 1] != b[j - 1] {
                reads.splice(..0, [((i - 1, j), "b"), ((i, j - 1), "b")]);
            }
            let gain = if a[i - 1] == b[j - 1] { " + 1" } else { "" };
            let sum = format!("F({}, {}){gain}", cell.0, cell.1);
            let explanation =
                format!("F({i}, {j}) = {sum} = {}: {choice}.", f[i][j]);
            table.add_fill_step((i, j), f[i][j], &reads, explanation);
        }
    }
    let (mut i, mut j) = (a.len(), b.len());
    while i > 0 && j > 0 {
        let (cell, choice) = source(i, j);
        table.add_traceback_step((i, j), format!("Traceback: {choice}."));
        (i, j) = cell;
    }
    let answer = match reconstruct_lcs(&a, &b, &f) {
        found if found.is_empty() => "They have nothing in common.".into(),
        found => format!(
            "A longest common subsequence: {}.",
            join_with_commas(found)
        ),
    };
    table.add_traceback_step((i, j), answer);
    table.draw_selected_step(inputs, svg)
}
