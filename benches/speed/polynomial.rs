//! The entry points of `polynomial`, and baselines on the AtCoder Library's
//! convolution.

use std::hint::black_box;

use ac_library::{ModInt998244353 as Mint, convolution, convolution_i64};
use recurrences::counting::PRIME;
use recurrences::polynomial::*;

use crate::{
    format_milliseconds, generate_random_list, measure_median,
    print_scaling_row, print_table_header, time_once,
};

const INDEX: u64 = 10u64.pow(18);

fn generate_residues(count: usize) -> Vec<u64> {
    generate_random_list(count, |rng| rng.u64(..NTT_PRIME))
}

fn convert_to_modint(values: &[u64]) -> Vec<Mint> {
    values.iter().map(|&x| Mint::new(x)).collect()
}

fn convert_from_modint(values: Vec<Mint>) -> Vec<u64> {
    values.into_iter().map(|x| x.val().into()).collect()
}

/// Bostan–Mori with two whole products a step, as contestants write it.
fn compute_term_bostan_mori(c: &[u64], first: &[u64], mut n: u64) -> u64 {
    let mut q = vec![Mint::new(1)];
    q.extend(convert_to_modint(c).into_iter().map(|x| -x));
    let mut p = convolution(&convert_to_modint(first), &q);
    p.truncate(c.len());
    while n > 0 {
        let mut conjugate = q.clone();
        conjugate.iter_mut().skip(1).step_by(2).for_each(|x| *x = -*x);
        [p, q] = [(&p, n % 2), (&q, 0)].map(|(f, parity)| {
            let product = convolution(f, &conjugate).into_iter();
            product.skip(parity as usize).step_by(2).collect()
        });
        n /= 2;
    }
    p[0].val().into()
}

fn compare_with_baseline<T: PartialEq>(
    name: &str,
    library: impl Fn() -> recurrences::Result<T>,
    baseline: impl Fn() -> T,
) {
    assert!(library() == Ok(baseline()), "{name}: the baseline disagrees");
    let [a, b] = [
        measure_median(|| time_once(&library).1),
        measure_median(|| time_once(&baseline).1),
    ];
    println!(
        "| {name} | {} | {} | {:.1} |",
        format_milliseconds(a),
        format_milliseconds(b),
        b / a
    );
}

pub fn compare_with_ac_library() {
    print_table_header("Job | Ours | ac-library-rs | Speedup");
    let values = generate_residues(1_000_000);
    let (a, b) = values.split_at(500_000);
    compare_with_baseline(
        "product modulo 998244353, 500000 terms each",
        || convolve_modulo(a, b, NTT_PRIME),
        || {
            convert_from_modint(convolution(
                &convert_to_modint(a),
                &convert_to_modint(b),
            ))
        },
    );
    let narrow = Vec::from_iter(a.iter().map(|&x| x as u32 >> 10));
    let signed = Vec::from_iter(narrow.iter().map(|&x| i64::from(x)));
    compare_with_baseline(
        "exact product, 500000 terms of 20 bits each",
        || convolve_exact(&narrow, &narrow),
        || {
            convolution_i64(&signed, &signed)
                .iter()
                .map(|&x| x as u128)
                .collect()
        },
    );
    for order in [100, 1000, 10_000, 100_000] {
        let (c, first) = (&a[..order], &b[..order]);
        compare_with_baseline(
            &format!("term 10^18, order {order}"),
            || compute_term(c, first, black_box(INDEX), NTT_PRIME),
            || compute_term_bostan_mori(c, first, black_box(INDEX)),
        );
    }
}

pub fn benchmark_polynomial_scaling() {
    print_table_header("Function | n | At n | At 10n");
    for modulus in [NTT_PRIME, PRIME] {
        let name = |function| format!("{function} modulo {modulus}");
        print_scaling_row(
            &name("convolve_modulo"),
            100_000,
            generate_residues,
            |x| convolve_modulo(x, x, modulus),
        );
        print_scaling_row(
            &name("compute_term"),
            100_000,
            generate_residues,
            |x| compute_term(x, x, INDEX, modulus),
        );
        print_scaling_row(
            &name("invert_series"),
            100_000,
            generate_residues,
            |x| invert_series(x, x.len(), modulus),
        );
    }
    print_scaling_row(
        "count_partitions",
        500_000,
        |n| n,
        |&n| count_partitions(n, NTT_PRIME),
    );
    print_scaling_row("find_recurrence", 10_000, generate_residues, |terms| {
        find_recurrence(terms, NTT_PRIME)
    });
}
