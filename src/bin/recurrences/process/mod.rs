//! Runs a program under time, memory and output limits.

pub mod program;
mod protocol;
pub mod supervisor;
mod system;
