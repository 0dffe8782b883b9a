//! Whole processes, from start to exit.

use std::fs;
use std::path::Path;
use std::process::Command;

use recurrences::counting::PRIME;

use crate::counting::generate_recurrence;
use crate::{
    EXE, compute_geometric_mean, cpp, format_milliseconds, join_with_spaces,
    print_table_header, time_once, time_process,
};

fn build_recurrences_command(args: &[&str]) -> Command {
    let mut command = Command::new(EXE);
    command.args(args);
    command
}

fn try_run_command(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

fn time_command_on_case(command: &mut Command, case: &Path) -> f64 {
    command.stdin(fs::File::open(case).expect("a case"));
    command.stdout(tempfile::tempfile().expect("a file"));
    let (status, seconds) = time_once(|| command.status());
    assert!(status.is_ok_and(|s| s.success()), "{command:?} on {case:?}");
    seconds
}

/// Each command's seconds on the case in `directory` that suits it least.
///
/// A busy neighbour only ever adds time, and does so for seconds on end. So
/// the commands take turns, and each case keeps its best time. Each turn goes
/// to the four cases that look worst so far.
fn time_worst_cases(commands: &mut [Command], directory: &Path) -> Vec<f64> {
    let files = (1..).map(|number| directory.join(format!("{number}.in")));
    let files = Vec::from_iter(files.take_while(|file| file.exists()));
    let untimed = Vec::from_iter(files.iter().map(|f| (f64::INFINITY, f)));
    let mut times = vec![untimed; commands.len()];
    for turn in 0..20 {
        for (command, cases) in commands.iter_mut().zip(&mut times) {
            let count = if turn == 0 { files.len() } else { 4 };
            for (best, file) in cases.iter_mut().take(count) {
                *best = best.min(time_command_on_case(command, file));
            }
            cases.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
    }
    times.iter().map(|cases| cases[0].0).collect()
}

/// The baselines on trees recurse as deep as their judge lets them.
#[cfg(unix)]
fn raise_stack_limit() -> nix::Result<()> {
    use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
    let (_, hard) = getrlimit(RLIMIT_STACK)?;
    setrlimit(RLIMIT_STACK, hard.min(512 << 20), hard)
}

/// A judge reports the slowest test, so each side is timed on its own worst.
pub fn benchmark_solve_command() {
    let compiler = cpp::CppCompiler::new();
    #[cfg(unix)]
    raise_stack_limit().expect("a larger stack");
    let mut speedups = Vec::new();
    print_table_header("Problem | Sample | Limits | C++ | Speedup | Tenfold");
    for id in cpp::select_problem_ids() {
        let scratch = tempfile::tempdir().expect("a directory");
        let cases = |name: &str, flags: &[&str]| {
            let directory = scratch.path().join(name);
            let mut make = build_recurrences_command(&["cases", &id]);
            try_run_command(make.arg(&directory).args(flags))
                .then_some(directory)
        };
        let mut solve = build_recurrences_command(&["solve", &id]);
        let directory = cases("limits", &[]).expect("cases");
        let sample = fs::read(directory.join("sample.in")).expect("a sample");
        let small = format_milliseconds(time_process(&mut solve, sample).1);
        let baseline = Command::new(compiler.compile_solution(&id));
        let times = time_worst_cases(&mut [solve, baseline], &directory);
        let speedup = times[1] / times[0];
        speedups.extend((times[1] > 0.02).then_some(speedup));
        let [large, cpp] = [times[0], times[1]].map(format_milliseconds);
        let tenfold = match cases("tenfold", &["--tenfold"]) {
            // Past 64 bits, or too much for the generator.
            None => "no case".into(),
            Some(directory) => {
                let mut solve = build_recurrences_command(&["solve", &id]);
                solve.arg(directory.join("1.in"));
                match try_run_command(&mut solve) {
                    true => format_milliseconds(time_process(&mut solve, "").1),
                    false => "refused".into(),
                }
            }
        };
        println!(
            "| `{id}` | {small} | {large} | {cpp} | {speedup:.1} | {tenfold} |"
        );
    }
    let (count, mean) = (speedups.len(), compute_geometric_mean(&speedups));
    println!("\nOn the {count} where C++ needs over 20 ms: {mean:.1}");
}

pub fn compare_with_gmp() {
    let scratch = tempfile::tempdir().expect("a directory");
    print_table_header("Problem | Ours | GMP | Speedup");
    for (id, name, input) in [
        ("uva-10254", "priest", join_with_spaces(0..=10_000)),
        ("hanoi", "tower", "1328771 3".into()),
    ] {
        let (baseline, mut cc) =
            (scratch.path().join(name), Command::new("cc"));
        cc.arg(format!("benches/speed/baselines/{name}.c"));
        if !try_run_command(cc.args(["-O2", "-lgmp", "-o"]).arg(&baseline)) {
            return println!("\nSkipped: this needs a C compiler with GMP.");
        }
        let (answer, a) = time_process(
            &mut build_recurrences_command(&["solve", id]),
            &input,
        );
        let (baseline_result, b) =
            time_process(&mut Command::new(baseline), &input);
        assert!(answer == baseline_result, "{name}.c disagrees");
        println!(
            "| `{id}` | {} | {} | {:.1} |",
            format_milliseconds(a),
            format_milliseconds(b),
            b / a
        );
    }
}

pub fn benchmark_check_command() {
    print_table_header("Command | Time");
    for id in ["cses-1097", "cses-1635", "cses-1133", "luogu-p6246"] {
        let mut check =
            build_recurrences_command(&["check", id, "--", EXE, "solve", id]);
        println!(
            "| `check {id}` | {} |",
            format_milliseconds(time_process(&mut check, "").1)
        );
    }
}

pub fn benchmark_guess_command() {
    print_table_header("Order | Terms | Guess | With term 10^18");
    for order in [4, 40, 400, 4000] {
        let [c, mut terms] = generate_recurrence(order);
        while terms.len() < 2 * order + 10 {
            let products = terms.iter().rev().zip(&c).map(|(a, c)| a * c);
            terms.push(products.fold(0, |sum, x| (sum + x) % PRIME));
        }
        let [plain, far] = [&[][..], &["--term=1e18"]].map(|flags| {
            let mut guess =
                build_recurrences_command(&["guess", "--mod=1e9+7"]);
            format_milliseconds(
                time_process(guess.args(flags), join_with_spaces(&terms)).1,
            )
        });
        println!("| {order} | {} | {plain} | {far} |", terms.len());
    }
}
