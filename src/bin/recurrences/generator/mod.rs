//! Generates test cases from an input specification, and shrinks a failing one.

pub mod case;
pub mod case_config;
pub mod case_sequence;
mod constraints;
mod distribution;
mod graphs;
pub mod shrink;
#[cfg(test)]
mod tests;
mod value_source;
