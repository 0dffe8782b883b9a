//! The imports that every problem's file uses.

pub use std::io::Write;

pub use anyhow::{Context, Result, ensure};
pub use recurrences::limits::{self, Limit};

pub use super::problem::{
    ATCODER, CSES, DEFAULT_PROBLEM, EdgeCase, Problem, UVA,
};
pub use crate::io::input_reader::InputReader;
pub use crate::io::output_reader::{OutputReader, join_numbers};
