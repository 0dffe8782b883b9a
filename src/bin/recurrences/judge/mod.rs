//! Runs a submission on test cases, compares its output, and reports a verdict.

mod brute_force_budget;
pub mod case_runner;
pub mod checker;
mod excerpt;
pub mod executable;
pub mod report;
pub mod sanitizer;
pub mod search;
pub mod test_set;
mod tolerance;
