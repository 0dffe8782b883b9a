//! Compiled beside each cell as the module `cell_runtime`, and not into the
//! command. It reports panics and test cases in the reader's terms.

use std::sync::Mutex;
use std::time::Duration;
use std::{fs, panic, process, thread};

/// Describes the exercise's running test case. It is empty between cases.
static CURRENT_CASE: Mutex<String> = Mutex::new(String::new());

/// Flushes too, so that a killed program loses no unfinished line.
macro_rules! print {
    ($($argument:tt)*) => {{
        ::std::print!($($argument)*);
        let _ = ::std::io::Write::flush(&mut ::std::io::stdout());
    }};
}

/// Replaces `assert_eq!` in an exercise's tests, and records the case before
/// the reader's code runs.
macro_rules! assert_case_eq {
    ($actual:expr, $expected:expr $(,)?) => {
        assert_case_eq!($actual, $expected, "{}", stringify!($actual))
    };
    ($actual:expr, $expected:expr, $($case:tt)+) => {{
        let case = format!($($case)+);
        crate::cell_runtime::set_case(format!("It fails on {case:.500}\n"));
        match (&$actual, &$expected) {
            (actual, expected) => {
                crate::cell_runtime::set_case(String::new());
                if *actual != *expected {
                    let actual = format!("{actual:?}");
                    let expected = format!("{expected:?}");
                    panic!(
                        "{case:.500}\n   yours: {actual:.500}\n\
                         expected: {expected:.500}"
                    );
                }
            }
        }
    }};
}

pub fn set_case(description: String) {
    *CURRENT_CASE.lock().unwrap() = description;
}

/// Keeps a copy of the current case in `path`, where it outlives a kill.
pub fn mirror_case(path: &'static str) {
    thread::spawn(move || {
        let mut written = String::new();
        loop {
            thread::sleep(Duration::from_millis(50));
            let case = CURRENT_CASE.lock().unwrap().clone();
            if !case.is_empty() && case != written {
                let _ = fs::write(path, &case);
                written = case;
            }
        }
    });
}

/// Prints each panic with its line in `cell.rs`, or the failed line of `tests`.
pub fn report_panics(tests: &'static str, is_exercise: bool) {
    panic::set_hook(Box::new(move |panic| {
        let reason = panic.payload_as_str().unwrap_or("no message");
        let location = panic.location().unwrap();
        let line = location.line() as usize;
        eprint!("{}", CURRENT_CASE.lock().unwrap());
        match (location.file(), tests.lines().nth(line - 1)) {
            ("cell.rs", _) => eprintln!("A panic on line {line}: {reason}"),
            ("tests.rs", _) if is_exercise => eprintln!("It fails on {reason}"),
            ("tests.rs", Some(test)) => {
                eprintln!("This fails: {test}\n{reason}")
            }
            _ => eprintln!("A panic in code that it calls: {reason}"),
        }
    }));
}

/// Exits with `status` on a panic at `position`, a line and column of `cell.rs`.
pub fn exit_on_panic_at(position: (u32, u32), status: i32) {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let location = panic.location().unwrap();
        if location.file() == "cell.rs"
            && (location.line(), location.column()) == position
        {
            process::exit(status);
        }
        previous_hook(panic);
    }));
}
