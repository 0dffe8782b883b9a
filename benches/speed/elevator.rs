use std::process::Command;

use recurrences::elevator::{Rates, cut, plan, plan_at};

use crate::baselines::cut as baseline;
use crate::baselines::elevator::{
    solve_aliens_smawk, solve_divide_and_conquer,
};
use crate::buildings::{SHAPES, generate_rider_counts};
use crate::{
    compute_geometric_mean, format_milliseconds, join_with_spaces,
    measure_median, print_table_header, time_once, time_process,
};

#[path = "../../tests/support/costs.rs"]
mod costs;

const SIZES: [(usize, usize); 6] = [
    (3000, 30),
    (3000, 1500),
    (100_000, 10),
    (100_000, 1000),
    (500_000, 1000),
    (1_000_000, 100),
];

/// Returns the mean seconds of `plan` and of the two baselines. It averages over
/// buildings, so that no lucky guess or trained branch predictor dominates.
fn time_plan_and_baselines(
    shape: &str,
    m: usize,
    k: usize,
    count: u64,
) -> [f64; 3] {
    let mut seconds = [0.0; 3];
    for seed in 100..100 + count {
        let riders = generate_rider_counts(shape, m, seed);
        let library =
            time_once(|| plan(&riders, k).expect("riders are valid").cost);
        let smawk = time_once(|| solve_aliens_smawk(&riders, k));
        // Past this, divide and conquer takes many times as long as bisection.
        let is_affordable = m * k <= 10_000_000;
        let divide = if is_affordable {
            time_once(|| solve_divide_and_conquer(&riders, k))
        } else {
            (library.0, f64::INFINITY)
        };
        for (sum, (total, time)) in
            seconds.iter_mut().zip([library, divide, smawk])
        {
            assert_eq!(total, library.0);
            *sum += time / count as f64;
        }
    }
    seconds
}

pub fn compare_with_baselines() {
    print_table_header(
        "M, K | Ours | Divide and conquer | Aliens trick, SMAWK | Speedup",
    );
    let ratios = SIZES.map(|(m, k)| {
        let [library, divide, smawk] = time_plan_and_baselines(
            "random",
            m,
            k,
            (1_000_000 / m as u64).clamp(5, 100),
        );
        let ratio = divide.min(smawk) / library;
        let divide = if divide.is_finite() {
            format_milliseconds(divide)
        } else {
            "not run".into()
        };
        println!(
            "| {m}, {k} | {} | {divide} | {} | {ratio:.1} |",
            format_milliseconds(library),
            format_milliseconds(smawk)
        );
        ratio
    });
    println!("\nGeometric mean: {:.1}", compute_geometric_mean(&ratios));
}

pub fn compare_rider_distributions() {
    print_table_header("Shape | K = 10 | K = 1000 | K = 50000");
    for shape in SHAPES {
        let cells = [10, 1000, 50_000].map(|k| {
            let [library, divide, smawk] =
                time_plan_and_baselines(shape, 100_000, k, 5);
            format!(
                "{} ({:.1}×) |",
                format_milliseconds(library),
                divide.min(smawk) / library
            )
        });
        println!("| {shape} | {}", cells.join(" "));
    }
}

/// Prints table rows: the time of `cut`, and its speedup over the best baseline.
fn compare_cut_solvers<C: Fn(usize, usize) -> i64>(
    name: &str,
    create_cost: impl Fn(&str, usize, u64) -> C,
) {
    for shape in costs::DISTRIBUTIONS {
        let mut speedups = Vec::new();
        let cells = SIZES.map(|(n, k)| {
            let count = (300_000 / n as u64).clamp(2, 30);
            let (mut library, mut queue, mut divide) = (0.0, 0.0, 0.0);
            for seed in 100..100 + count {
                let cost = create_cost(shape, n, seed);
                let best =
                    time_once(|| cut(n, k, &cost).expect("k <= n").total);
                // Rounded k-means costs may give slightly different totals.
                let timed = |(total, seconds): (i64, f64)| {
                    assert!(best.0.abs_diff(total.into()) <= 2 * k as u128);
                    seconds
                };
                library += best.1;
                queue += timed(time_once(|| {
                    baseline::solve_aliens_queue(n, k, &cost)
                }));
                divide += match n * k <= 10_000_000 {
                    true => timed(time_once(|| {
                        baseline::solve_divide_and_conquer(n, k, &cost)
                    })),
                    false => f64::INFINITY,
                };
            }
            let speedup = f64::min(queue, divide) / library;
            speedups.push(speedup);
            format!(
                "{} ({speedup:.1}×) |",
                format_milliseconds(library / count as f64)
            )
        });
        let mean = compute_geometric_mean(&speedups);
        println!("| {name}, {shape} | {} {mean:.1}× |", cells.join(" "));
    }
}

pub fn benchmark_monge_partition() {
    let sizes = SIZES.map(|(n, k)| format!("{n}, {k}")).join(" | ");
    print_table_header(&format!("Cost | {sizes} | Geometric mean"));
    compare_cut_solvers("squared sums", costs::create_squared_sum_cost);
    compare_cut_solvers("k-means", costs::create_k_means_cost);
}

/// Prints the most that `plan` adds to the resident memory, as Linux reports it.
pub fn print_peak_memory_per_floor() {
    let read_kilobytes = |field: &str| -> Option<usize> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.split_once(field)?.1.split_whitespace().next()?.parse().ok()
    };
    let floors = 5_000_000; // so large that no freed block is kept for reuse
    let bytes = |(shape, k)| {
        let riders = generate_rider_counts(shape, floors, 100);
        std::fs::write("/proc/self/clear_refs", "5").ok()?; // resets the peak
        let before = read_kilobytes("VmRSS:")?;
        plan(&riders, k).ok()?;
        Some((read_kilobytes("VmHWM:")? - before) * 1024 / floors)
    };
    let stops = [1, 2, 1000, floors / 2, floors - 1000];
    let cases = SHAPES.into_iter().flat_map(|shape| stops.map(|k| (shape, k)));
    match cases.filter_map(bytes).max() {
        Some(max_bytes) => println!("At most {max_bytes} bytes a floor."),
        None => println!("Skipped: this needs Linux."),
    }
}

pub fn compare_with_ckmedians() {
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    let found = Command::new(&python).args(["-c", "import ckwrap"]).output();
    if !found.is_ok_and(|found| found.status.success()) {
        return println!("Skipped: {python} has no ckwrap. Run scripts/bench.");
    }
    print_table_header("M, K | Ours | ckmedians | Speedup");
    // The baseline keeps 16 bytes for each of K × M cells.
    for (m, k) in SIZES.into_iter().filter(|(m, k)| m * k <= 100_000_000) {
        let mut rng = fastrand::Rng::with_seed(9);
        let points: Vec<(i64, u64)> =
            (0..m).map(|_| (rng.i64(0..1_000_000_000), 1)).collect();
        let library = || {
            plan_at(&points, k, Rates::EQUAL).expect("points are valid").cost
        };
        let input = format!(
            "{k} {}",
            join_with_spaces(points.iter().map(|point| point.0))
        );
        let (output, _) = time_process(
            Command::new(&python).arg("benches/speed/baselines/ckmedians.py"),
            &input,
        );
        let (total, seconds) =
            output.trim().split_once(' ').expect("two numbers");
        assert_eq!(total, library().to_string());
        let (library, baseline) = (
            measure_median(|| time_once(library).1),
            seconds.parse().expect("seconds"),
        );
        println!(
            "| {m}, {k} | {} | {} | {:.1} |",
            format_milliseconds(library),
            format_milliseconds(baseline),
            baseline / library
        );
    }
}
