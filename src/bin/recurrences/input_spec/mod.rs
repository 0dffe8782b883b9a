//! An input specification, such as `n:1..2000 k:1..n / a[n]:-1e9..1e9`. The
//! limits in a statement, the cases and the shrinking all come from it.

mod alphabet;
mod ast;
mod describe;
mod expr;
mod field_parser;
mod parser;
mod scanner;
#[cfg(test)]
pub mod validate;

pub use ast::{
    EdgeListSpec, FieldRole, GraphKind, InputField, InputSpec, ListConstraints,
    SpecItem, ValueFormat,
};
pub use expr::Expr;
