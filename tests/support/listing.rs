//! A listing for the tests of the book builder to include.

// ANCHOR: double
pub fn double(n: u32) -> u32 {
    2 * n
}
// ANCHOR_END: double
