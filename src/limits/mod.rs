//! The maximum sizes that the library accepts. Each is checked before the work.

mod advanced;
mod coins;
mod counting;
mod elevator;
mod hanoi;
mod polynomial;
mod shapes;
mod solving;

pub use crate::error::Limit;
pub use advanced::*;
pub use coins::*;
pub use counting::*;
pub use elevator::*;
pub use hanoi::*;
pub use polynomial::*;
pub use shapes::*;
pub use solving::*;
