//! Parses the pages and their Rust blocks. `build.rs` and the tests include this
//! module, so it imports nothing else from the command.

pub mod listing;
pub mod page;
pub mod snippet;
pub mod test_program;
