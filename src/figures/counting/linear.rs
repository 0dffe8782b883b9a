//! Figures of matrices and linear recurrences.

use crate::counting::berlekamp_massey::find_shortest_recurrence;
use crate::counting::crt::reduce_all;
use crate::counting::matrix::pow_matrix;
use crate::counting::modular::{generate_primes, to_signed_residue};
use crate::counting::rational_reconstruction::RationalRecurrence;
use crate::counting::{BigInt, Fraction, PRIME, kitamasa::compute_weights};
use crate::figures::table::Table;
use crate::figures::{
    Inputs, RenderResult, Svg, join_with_commas, join_with_plus_signs,
    pluralize,
};

pub fn render_matrix_square(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let entries: Vec<u64> =
        inputs.read_list("Matrix, row by row", 4..=9, 0..=4)?;
    let n = inputs.read_number("Steps", 1..=4)? as u64;
    let s = entries.len().isqrt();
    let entry = inputs.read_slider("Entry", 1..=s * s)? - 1;
    if s * s != entries.len() {
        return Err("Matrix, row by row: give 4 or 9 numbers.".into());
    }
    let m: Vec<Vec<u64>> = entries.chunks(s).map(<[u64]>::to_vec).collect();
    let [half, whole] = [n, 2 * n].map(|n| pow_matrix(&m, n, PRIME));
    let (i, j) = (entry / s, entry % s);
    let top = 38.0 + 27.0 * s as f64;
    let panels = [
        (&half, pluralize(n, "step"), (105.0, 14.0)),
        (&half, format!("then {n} more"), (295.0, 14.0)),
        (&whole, format!("{} steps in all", 2 * n), (200.0, 14.0 + top)),
    ];
    for (panel, (matrix, title, (x, y))) in panels.into_iter().enumerate() {
        svg.draw_text((x, y), title, "note");
        let pitch = if panel == 2 { 76.0 } else { 54.0 };
        for (r, c) in (0..s * s).map(|k| (k / s, k % s)) {
            let class = match panel {
                0 if r == i => "a",
                1 if c == j => "b",
                2 if (r, c) == (i, j) => "plain now",
                _ => "plain",
            };
            let across = pitch * (c as f64 - (s - 1) as f64 / 2.0);
            let at = (x + across, y + 25.0 + 27.0 * r as f64);
            svg.draw_cell(at, (pitch - 3.0, 24.0), matrix[r][c], class);
        }
    }
    let part = |k: usize| format!("{} × {}", half[i][k], half[k][j]);
    let sum = join_with_plus_signs((0..s).map(part));
    Ok(format!("From state {i} to state {j}: {sum} = {}.", whole[i][j]))
}

/// The guess after these terms, in fractions.
fn find_recurrence(
    terms: &[BigInt],
    primes: &[u64],
) -> RenderResult<RationalRecurrence> {
    let fit = |&p: &u64| find_shortest_recurrence(&reduce_all(terms, p), p);
    let fits: Vec<Vec<u64>> = primes.iter().map(fit).collect();
    let matching =
        primes.iter().zip(&fits).filter(|f| f.1.len() == fits[0].len());
    let recurrence = RationalRecurrence::reconstruct(
        &matching.map(|(&p, c)| (p, &c[..])).collect::<Vec<_>>(),
    );
    let recurrence = recurrence.filter(|recurrence| {
        recurrence.count_fitted_terms(terms) == terms.len()
    });
    Ok(recurrence.ok_or("These fractions are too long to draw.")?)
}

/// Returns `text`, or `fallback` if `text` exceeds `max_length` bytes.
fn use_fallback_if_too_long(
    text: String,
    max_length: usize,
    fallback: &str,
) -> String {
    if text.len() <= max_length { text } else { fallback.into() }
}

pub fn render_berlekamp_massey(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let terms: Vec<i64> =
        inputs.read_list("Terms", 1..=14, -999_999..=999_999)?;
    let read = inputs.read_slider("Terms read", 1..=terms.len())?;
    let terms: Vec<BigInt> = terms.into_iter().map(BigInt::from).collect();
    let primes: Vec<u64> = generate_primes().take(20).collect();
    let y = |n: usize| 38.0 + 26.0 * n as f64;
    let headings = [
        (16.0, "n"),
        (62.0, "term"),
        (128.0, "discrepancy"),
        (280.0, "the guess afterwards"),
    ];
    headings
        .iter()
        .for_each(|&(x, text)| svg.draw_text((x, 14.0), text, "note"));
    let mut recurrence = find_recurrence(&[], &primes)?;
    for (n, term) in terms.iter().enumerate() {
        svg.draw_text((16.0, y(n)), n, "note");
        svg.draw_cell(
            (62.0, y(n)),
            (62.0, 23.0),
            term,
            if n + 1 == read { "plain now" } else { "plain" },
        );
        if n >= read {
            continue;
        }
        let discrepancy = term * &recurrence.denominator
            - recurrence.predict_next(&terms[..n]);
        let (is_correct, discrepancy) = (
            discrepancy.bits() == 0,
            Fraction::new(discrepancy, recurrence.denominator.clone()),
        );
        let discrepancy =
            use_fallback_if_too_long(discrepancy.to_string(), 9, "not 0");
        svg.draw_cell(
            (128.0, y(n)),
            (62.0, 23.0),
            discrepancy,
            if is_correct { "a" } else { "b" },
        );
        if !is_correct {
            recurrence = find_recurrence(&terms[..=n], &primes)?;
            let c = join_with_commas(recurrence.coefficients());
            let fallback = format!(
                "order {}, too long to show",
                recurrence.numerators.len()
            );
            svg.draw_fitted_text(
                (280.0, y(n)),
                226.0,
                use_fallback_if_too_long(c, 36, &fallback),
            );
        }
    }
    let d = recurrence.numerators.len();
    let verdict = match read.saturating_sub(2 * d) {
        0 => "No term is spare.".into(),
        spare => format!("{} spare.", pluralize(spare, "term is|terms are")),
    };
    let guess = use_fallback_if_too_long(
        recurrence.to_string().replace('-', "−"),
        110,
        "too long to show",
    );
    Ok(format!("The guess, of order {d}, is {guess}. {verdict}"))
}

/// A negative number goes in brackets.
fn parenthesize_if_negative(x: i64) -> String {
    if x < 0 { format!("(−{})", -x) } else { x.to_string() }
}

pub fn render_discrepancies(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let known: Vec<i64> =
        inputs.read_list("Known recurrence", 1..=4, -9..=9)?;
    let s = known.len();
    let mut a: Vec<i64> = inputs.read_list("First terms", s..=s, -99..=99)?;
    let guess: Vec<i64> = inputs.read_list("Guess", 1..=4, -99..=99)?;
    let d = guess.len();
    let predict = |c: &[i64], a: &[i64]| -> i64 {
        c.iter().zip(a.iter().rev()).map(|(c, x)| c * x).sum()
    };
    while a.len() < s + d + 3 {
        a.push(predict(&known, &a));
    }
    let discrepancy = |n: usize| a[n] - predict(&guess, &a[..n]);
    let sentence = match (d..d + s).find(|&n| discrepancy(n) != 0) {
        Some(n) => {
            format!("The guess fails at term {n}, within the first {}.", s + d)
        }
        None => format!(
            "The first {} terms fit, so every later discrepancy is 0 too.",
            s + d
        ),
    };
    let mut table = Table::new(["a(n)", "e(n)"], 0..a.len());
    for (n, term) in a.iter().enumerate() {
        table.set_base_cell((0, n), term, "plain");
        if n >= d + s {
            let reads: Vec<_> = (n - s..n).map(|m| ((1, m), "a")).collect();
            let part = |j: usize| {
                format!(
                    "{} × {}",
                    parenthesize_if_negative(known[j]),
                    parenthesize_if_negative(discrepancy(n - 1 - j))
                )
            };
            let sum = join_with_plus_signs((0..s).map(part));
            let step =
                format!("e({n}) = {sum} = {}. {sentence}", discrepancy(n));
            table.add_fill_step((1, n), discrepancy(n), &reads, step);
        } else if n >= d {
            table.set_base_cell((1, n), discrepancy(n), "plain");
        }
    }
    table.draw_selected_step(inputs, svg)
}

pub fn render_initial_term_weights(
    inputs: &mut Inputs,
    svg: &mut Svg,
) -> RenderResult<String> {
    let c: Vec<i64> = inputs.read_list("Recurrence", 1..=4, -9..=9)?;
    let c: Vec<u64> =
        c.iter().map(|x| x.rem_euclid(PRIME as i64) as u64).collect();
    let n = inputs.read_slider("Term", 0..=8)?;
    let x = |i: usize| 240.0 + 80.0 * (i as f64 - (c.len() - 1) as f64 / 2.0);
    let mut summands = Vec::new();
    for m in 0..=n {
        let y = 38.0 + 26.0 * m as f64;
        svg.draw_text((x(0) - 46.0, y), format!("a({m})"), "note right");
        for (i, w) in
            compute_weights(&c, m as u64, PRIME).into_iter().enumerate()
        {
            let w = to_signed_residue(w, PRIME);
            svg.draw_cell(
                (x(i), y),
                (77.0, 23.0),
                w,
                if m == n { "a" } else { "plain" },
            );
            if m == n {
                svg.draw_text((x(i), 14.0), format!("of a({i})"), "note");
                summands.push(format!("{w} a({i})"));
            }
        }
    }
    svg.reserve_height(258.0);
    Ok(format!(
        "a({n}) = {}.",
        join_with_plus_signs(summands).replace("+ -", "− ").replace('-', "−")
    ))
}
