//! `cargo bench` prints the tables of book/src/speed.md. Name sections after
//! `--` to run only those. `scripts/bench` first installs the Python baseline.

mod advanced;
#[path = "../../tests/support/buildings.rs"]
mod buildings;
mod commands;
mod counting;
#[path = "../../tests/support/cpp.rs"]
mod cpp;
mod elevator;
mod library;
mod baselines {
    pub mod cut;
    pub mod elevator;
}
mod polynomial;
mod shapes;

use std::hint::black_box;
use std::io::{Read, Seek, Write};
use std::process::Command;
use std::time::Instant;

const EXE: &str = env!("CARGO_BIN_EXE_recurrences");

fn main() {
    let sections: [(&str, fn()); 16] = [
        ("elevator", elevator::compare_with_baselines),
        ("ckmedians", elevator::compare_with_ckmedians),
        ("crowds", elevator::compare_rider_distributions),
        ("memory", elevator::print_peak_memory_per_floor),
        ("cut", elevator::benchmark_monge_partition),
        ("term", counting::compare_term_with_quadratic_baseline),
        ("convolution", polynomial::compare_with_ac_library),
        ("gmp", commands::compare_with_gmp),
        ("solve", commands::benchmark_solve_command),
        ("check", commands::benchmark_check_command),
        ("guess", commands::benchmark_guess_command),
        ("library", library::benchmark_library_scaling),
        ("counting", counting::benchmark_counting_scaling),
        ("polynomial", polynomial::benchmark_polynomial_scaling),
        ("shapes", shapes::benchmark_dp_pattern_scaling),
        ("advanced", advanced::benchmark_advanced_scaling),
    ];
    let selected: Vec<String> =
        std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    for (name, section) in sections {
        if selected.is_empty() || selected.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            eprintln!("\n({:.0} s)", time_once(section).1);
        }
    }
}

/// The median of up to 101 measurements: as many as fit in 0.2 seconds, or
/// five if those fit in a second.
fn measure_median(mut measure: impl FnMut() -> f64) -> f64 {
    let (start, mut times) = (Instant::now(), vec![measure()]);
    let budget_ms = |runs| if runs < 5 { 1000 } else { 200 };
    while times.len() < 101
        && start.elapsed().as_millis() < budget_ms(times.len())
    {
        times.push(measure());
    }
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A job's result, and its seconds.
fn time_once<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(job()), start.elapsed().as_secs_f64())
}

/// A command's output, and its median seconds from start to exit.
fn time_process(
    command: &mut Command,
    input: impl AsRef<[u8]>,
) -> (String, f64) {
    let [mut stdin, mut stdout] =
        [(); 2].map(|()| tempfile::tempfile().expect("a file"));
    stdin.write_all(input.as_ref()).expect("room for the input");
    command.stdin(stdin.try_clone().expect("a handle"));
    command.stdout(stdout.try_clone().expect("a handle"));
    let seconds = measure_median(|| {
        stdin
            .rewind()
            .and(stdout.rewind())
            .and(stdout.set_len(0))
            .expect("a rewind");
        let (status, seconds) = time_once(|| command.status());
        assert!(
            status.is_ok_and(|status| status.success()),
            "{command:?} failed"
        );
        seconds
    });
    let mut output = String::new();
    stdout.rewind().and(stdout.read_to_string(&mut output)).expect("text");
    (output, seconds)
}

/// Times `job` at the sizes n and 10n. `prepare` makes its input, untimed.
fn print_scaling_row<I, T>(
    name: &str,
    n: usize,
    prepare: impl Fn(usize) -> I,
    job: impl Fn(&I) -> recurrences::Result<T>,
) {
    let [small, large] = [n, 10 * n].map(|n| {
        let input = prepare(n);
        format_milliseconds(measure_median(|| {
            time_once(|| job(black_box(&input)).expect(name)).1
        }))
    });
    println!("| {name} | {n} | {small} | {large} |");
}

/// `n` seeded items.
fn generate_random_list<T>(
    n: usize,
    item: impl Fn(&mut fastrand::Rng) -> T,
) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(15);
    (0..n).map(|_| item(&mut rng)).collect()
}

fn compute_geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

fn format_milliseconds(seconds: f64) -> String {
    let decimals = (1.0 - (seconds * 1e3).log10().floor()).max(0.0) as usize;
    match decimals {
        0..=3 => format!("{:.decimals$}", seconds * 1e3),
        _ => "< 0.01".into(),
    }
}

fn print_table_header(columns: &str) {
    println!(
        "| {columns} |\n|---|{}",
        "--:|".repeat(columns.matches('|').count())
    );
}

fn join_with_spaces<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string() + " ").collect()
}
