//! Figures of states that hold the last element taken.

use crate::figures::svg::make_linear_scale;
use crate::figures::table::Table;
use crate::figures::{
    Inputs, RenderResult, Svg, join_with_commas, join_with_plus_signs,
};
use crate::shapes::subsequence::check_jobs;
use crate::shapes::subsequence::fenwick::{
    add_point, lowbit, query_prefix_sum,
};
use crate::shapes::subsequence::lis::{compute_lis_lengths, reconstruct_lis};
use crate::shapes::subsequence::scheduling::fill_schedule_table;

pub fn draw_lis(inputs: &mut Inputs, svg: &mut Svg) -> RenderResult<String> {
    let a: Vec<i64> = inputs.read_list("Coins", 1..=12, 0..=99)?;
    let read = inputs.read_slider("Coins read", 1..=a.len())?;
    let (f, highest) =
        (compute_lis_lengths(&a), a.iter().fold(1, |m, &v| v.max(m)));
    let height = make_linear_scale((0.0, highest as f64), (110.0, 24.0));
    let x = |i: usize| 74.0 + 28.0 * i as f64;
    for (y, name) in [(100.0, "coin"), (124.0, "F"), (178.0, "length")] {
        svg.draw_text((55.0, y), name, "note right");
    }
    svg.draw_text((55.0, 200.0), "tail", "note right");
    for (i, &value) in a.iter().enumerate() {
        let is_tail = i < read && !f[i + 1..read].contains(&f[i]);
        let class = if is_tail { "a" } else { "plain" };
        svg.draw_bar((x(i), 20.0), (112.0, height(value as f64)), value, class);
        if i < read {
            svg.draw_text((x(i), 124.0), f[i], "");
        }
        if is_tail {
            let (to, now) =
                (x(f[i] - 1), if i + 1 == read { "now" } else { "" });
            svg.draw_polyline([(x(i), 134.0), (to, 168.0)], "plain");
            svg.draw_text((to, 178.0), f[i], "note");
            svg.draw_cell(
                (to, 200.0),
                (25.0, 24.0),
                value,
                &format!("a {now}"),
            );
        }
    }
    let (value, length) = (a[read - 1], f[read - 1]);
    let longest = join_with_commas(reconstruct_lis(&a[..read], &f[..read]));
    let became =
        format!("{value} becomes the minimum tail of length {length}.");
    Ok(format!("{became} An LIS so far: {longest}."))
}

pub fn draw_fenwick_tree(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let entries: Vec<u64> = inputs.read_list("Array", 1..=16, 0..=99)?;
    let is_update = inputs
        .read_choice("Show", &["Prefix sum to r", "Add to entry r"])?
        == 1;
    let (n, r) = (entries.len(), inputs.read_slider("r", 1..=entries.len())?);
    let mut tree = vec![0; n + 1];
    (1..=n).for_each(|k| add_point(&mut tree, k, entries[k - 1]));
    let pitch = 384.0 / n as f64;
    let floor = 22.0 + 28.0 * n.ilog2() as f64;
    let mut used = Vec::new();
    for k in 1..=n {
        let (right, size) = (8.0 + pitch * k as f64, pitch * lowbit(k) as f64);
        let is_used = match is_update {
            true => k - lowbit(k) < r && r <= k,
            false => k <= r && r < k + lowbit(k),
        };
        used.extend(is_used.then_some(k));
        let at = (right - size / 2.0, floor - 28.0 * k.trailing_zeros() as f64);
        let class = if is_used { "a now" } else { "plain" };
        svg.draw_cell(at, (size - 3.0, 22.0), tree[k], class);
        let x = right - pitch / 2.0;
        let class = if k == r || k < r && !is_update { "b" } else { "plain" };
        svg.draw_cell(
            (x, floor + 40.0),
            (pitch - 3.0, 22.0),
            entries[k - 1],
            class,
        );
        svg.draw_text((x, floor + 62.0), k, "note");
    }
    let ends =
        if used.len() == 1 { "block that ends" } else { "blocks that end" };
    let blocks = format!("the {ends} at {}", join_with_commas(&used));
    if is_update {
        return Ok(format!("Entry {r} lies in {blocks}."));
    }
    let terms = join_with_plus_signs(used.iter().map(|&k| tree[k]));
    Ok(format!(
        "From {blocks}: {terms}. The sum is {}.",
        query_prefix_sum(&tree, r)
    ))
}

pub fn draw_weighted_interval_scheduling(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let first: Vec<u64> = inputs.read_list("First days", 1..=8, 1..=16)?;
    let n = first.len();
    let last: Vec<u64> = inputs.read_list("Last days", n..=n, 1..=16)?;
    let pay: Vec<u64> = inputs.read_list("Pay", n..=n, 1..=99)?;
    let job = |i: usize| (first[i] as u32, last[i] as u32, pay[i]);
    let mut jobs: Vec<_> = (0..n).map(job).collect();
    check_jobs(&jobs)?;
    let f = fill_schedule_table(&mut jobs);
    let before = |i: usize| jobs.partition_point(|job| job.1 < jobs[i].0);
    let mut table = Table::new(["F"], 0..=n);
    table.set_base_cell((0, 0), 0, "plain");
    for (i, job) in jobs.iter().enumerate() {
        let (k, w, next) = (before(i), job.2, f[i + 1]);
        let [leave, take] = if next > f[i] { ["b", "a"] } else { ["a", "b"] };
        let explanation =
            format!("skip job {i} for F({i}), or take {w} + F({k})");
        let end = if i + 1 == n { " That is the answer." } else { "" };
        let explanation = format!("F({}) = {next}: {explanation}.{end}", i + 1);
        table.add_fill_step(
            (0, i + 1),
            next,
            &[((0, i), leave), ((0, k), take)],
            explanation,
        );
    }
    let (now, days) = (table.read_step(inputs)?, jobs[n - 1].1);
    let x = make_linear_scale((0.0, days as f64), (46.0, 392.0));
    svg.draw_text((40.0, 14.0), "day", "note right");
    (1..=days)
        .for_each(|d| svg.draw_tick((x(d as f64 - 0.5), 14.0), d, "note"));
    for (i, &(first, last, w)) in jobs.iter().enumerate() {
        let (left, right) = (x(first as f64 - 1.0), x(last as f64));
        let y = 36.0 + 23.0 * i as f64;
        let class = if i < before(now) { "a" } else { "plain" };
        let class = if i == now { "plain now" } else { class };
        svg.draw_text((40.0, y), format!("job {i}"), "note right");
        let size = (right - left - 2.0, 19.0);
        svg.draw_cell(((left + right) / 2.0, y), size, w, class);
    }
    Ok(table.draw_step(svg, now))
}
