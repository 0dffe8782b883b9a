//! One module for each subcommand: parse the arguments, call, and print.

pub mod book;
pub mod cases;
pub mod check;
pub mod guess;
pub mod list;
pub mod notebook;
pub mod outputs;
pub mod preprocess;
pub mod show;
pub mod solve;
