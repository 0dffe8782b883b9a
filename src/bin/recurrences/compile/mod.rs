//! Invokes compilers, and builds the library that snippets link against.

pub mod compiler;
mod java;
pub mod library;
mod library_cache;
mod proconio;
pub mod submission;
