//! Figures of the advanced techniques that count.

use crate::advanced::automaton::{build_automaton, count_by_state};
use crate::advanced::components::fill_component_table;
use crate::advanced::open_groups::add_person;
use crate::advanced::{count_distinct_subsequences, count_multiples};
use crate::counting::PRIME;
use crate::figures::table::Table;
use crate::figures::{Inputs, RenderResult, Svg, format_sum, pluralize};

/// The headings `prefix` 0, `prefix` 1 and so on.
fn list_numbered_headings(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|i| format!("{prefix}{i}")).collect()
}

pub fn draw_connected_component_dp(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("Value", 2..=7)?;
    let old = fill_component_table(n - 1, PRIME);
    let rows =
        (0..6).map(|row| format!("i = {}, e = {}", n - 1 + row / 3, row % 3));
    let mut table = Table::new(Vec::from_iter(rows), 1..=n);
    table.set_title("components, j");
    for j in 1..n {
        for e in 0..3 {
            table.set_base_cell((e, j - 1), old[j][e], "plain");
        }
    }
    for (e, action) in ["Merge", "Extend", "Create"].into_iter().enumerate() {
        for j in 1..=n {
            let source = j + 1 - e;
            let (mut terms, mut dependencies) = (vec![], vec![]);
            for old_e in (0..3).filter(|_| (1..n).contains(&source)) {
                let pair_count = (source - 1) * source.saturating_sub(old_e);
                let choice_count = [pair_count, 2 * source - old_e, 1][e];
                terms.push(old[source][old_e] * choice_count as u64);
                dependencies.push(((old_e, source - 1), "a"));
            }
            let sentence = format!(
                "{action} with {n}, leaving {}: {}.",
                pluralize(j, "component"),
                format_sum(&terms)
            );
            let count: u64 = terms.iter().sum();
            table.add_fill_step((3 + e, j - 1), count, &dependencies, sentence);
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_open_group_dp_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut skills: Vec<usize> = inputs.read_list("Skills", 1..=6, 0..=20)?;
    skills.sort_unstable();
    let max_cost = inputs.read_number("Maximum cost", 0..=9)?;
    let person_count = inputs.read_slider("People", 1..=skills.len())?;
    let mut dp = vec![vec![0; max_cost + 1]];
    dp[0][0] = 1;
    for i in 0..person_count {
        dp = add_person(&dp, skills[i] - skills[i.saturating_sub(1)], PRIME);
    }
    let mut table =
        Table::new(list_numbered_headings("j = ", dp.len()), 0..=max_cost);
    table.set_title("cost so far, c");
    for (j, row) in dp.iter().enumerate() {
        for (c, &count) in row.iter().enumerate() {
            let class = if j == 0 && count > 0 { "a" } else { "plain" };
            table.set_base_cell((j, c), count, class);
        }
    }
    let sentence = format!(
        "After {}, the ways with no open team are {}.",
        pluralize(person_count, "person|people"),
        format_sum(&dp[0])
    );
    table.add_fill_step((0, 0), dp[0][0], &[], sentence);
    Ok(table.draw_step(svg, 0))
}

pub fn draw_inclusion_exclusion(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let n = inputs.read_number("n", 1..=60)?;
    let primes: Vec<usize> = inputs.read_list("Primes", 1..=4, 2..=59)?;
    let divisors: Vec<u64> = primes.iter().map(|&p| p as u64).collect();
    count_multiples(n as u64, &divisors)
        .map_err(|_| "Primes: no two may share a factor.")?;
    let masks = (1..=4).flat_map(|size| {
        (1..1u32 << primes.len()).filter(move |mask| mask.count_ones() == size)
    });
    let term_count = inputs.read_slider("Term", 1..=(1 << primes.len()) - 1)?;
    let (mut counts, mut product, mut sign) = (vec![0; n + 1], 1, 1);
    for mask in masks.take(term_count) {
        let members = (0..primes.len()).filter(|i| mask >> i & 1 == 1);
        product = members.map(|i| primes[i]).product();
        sign = if mask.count_ones() % 2 == 1 { 1 } else { -1 };
        for multiple in (product..=n).step_by(product) {
            counts[multiple] += sign;
        }
    }
    for x in 1..=n {
        let (row, column) = ((x - 1) / 10, (x - 1) % 10);
        let center = (29.0 + 38.0 * column as f64, 36.0 + 50.0 * row as f64);
        let is_correct =
            counts[x] == i32::from(primes.iter().any(|p| x % p == 0));
        let class = match (is_correct, counts[x]) {
            (false, _) => "b",
            (true, 0) => "plain",
            _ => "a",
        };
        svg.draw_text((center.0, center.1 - 22.0), x, "note");
        svg.draw_cell(center, (34.0, 24.0), counts[x], class);
    }
    Ok(format!(
        "{} {} of {product}. The total is {}.",
        if sign == 1 { "Add" } else { "Subtract" },
        pluralize(n / product, "multiple"),
        counts.iter().sum::<i32>()
    ))
}

pub fn draw_sum_over_subsets(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let mut dp: Vec<usize> = inputs.read_list("Counts", 8..=8, 0..=99)?;
    let columns = Vec::from_iter((0..8).map(|mask| format!("{mask:03b}")));
    let mut table = Table::new(list_numbered_headings("i = ", 4), &columns);
    table.set_title("mask");
    for mask in 0..8 {
        table.set_base_cell((0, mask), dp[mask], "plain");
    }
    for i in 0..3 {
        for mask in 0..8 {
            let mut dependencies = vec![((i, mask), "a")];
            let mut terms = vec![dp[mask] as u64];
            if mask >> i & 1 == 1 {
                dependencies.push(((i, mask ^ (1 << i)), "b"));
                terms.push(dp[mask ^ (1 << i)] as u64);
                dp[mask] += dp[mask ^ (1 << i)];
            }
            let (bit, sum) = (mask >> i & 1, format_sum(&terms));
            let sentence =
                format!("Bit {i} of {} is {bit}: {sum}.", columns[mask]);
            table.add_fill_step(
                (i + 1, mask),
                dp[mask],
                &dependencies,
                sentence,
            );
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_distinct_subsequences(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let word = inputs.read_word("Word", 1..=9)?;
    let columns = (0..=word.len())
        .map(|i| format!("{}\n{i}", &word[i.saturating_sub(1)..i]));
    let mut table = Table::new(["D"], Vec::from_iter(columns));
    table.set_base_cell((0, 0), 1, "plain");
    let mut dp = vec![1];
    for i in 1..=word.len() {
        dp.push(count_distinct_subsequences(&word.as_bytes()[..i], PRIME)? + 1);
        let mut dependencies = vec![((0, i - 1), "a")];
        let mut sentence = format!("D({i}) = 2 × {}", dp[i - 1]);
        let letters = word.as_bytes();
        if let Some(j) =
            letters[..i - 1].iter().rposition(|&c| c == letters[i - 1])
        {
            dependencies.push(((0, j), "b"));
            sentence += &format!(" − {}", dp[j]);
        }
        sentence += &format!(" = {}.", dp[i]);
        table.add_fill_step((0, i), dp[i], &dependencies, sentence);
    }
    table.draw_selected_step(inputs, svg)
}

pub fn draw_automaton_table(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let word = inputs.read_symbols("Pattern", 1..=5, "AB")?;
    let length = inputs.read_number("Length", 1..=8)?;
    let pattern: Vec<usize> =
        word.bytes().map(|c| usize::from(c - b'A')).collect();
    let next = build_automaton(&pattern, 2);
    let columns = (0..next.len()).map(|j| format!("{}\n{j}", &word[..j]));
    let mut table = Table::new(
        list_numbered_headings("i = ", length + 1),
        Vec::from_iter(columns),
    );
    table.set_title("state: the prefix matched");
    for j in 0..next.len() {
        table.set_base_cell((0, j), usize::from(j == 0), "plain");
    }
    for i in 0..length {
        let dp = count_by_state(&next, i, PRIME);
        for target in 0..next.len() {
            let (mut terms, mut dependencies) = (vec![], vec![]);
            for j in 0..next.len() {
                for letter in (0..2).filter(|&c| next[j][c] == target) {
                    terms.push(dp[j]);
                    dependencies.push(((i, j), ["a", "b"][letter]));
                }
            }
            let sum = format_sum(&terms);
            let sentence = format!("Length {}, state {target}: {sum}.", i + 1);
            let count: u64 = terms.iter().sum();
            table.add_fill_step(
                (i + 1, target),
                count,
                &dependencies,
                sentence,
            );
        }
    }
    table.draw_selected_step(inputs, svg)
}
