//! The problems of the part on the Tower of Hanoi.

mod any_pegs;
mod common;
mod cses_2165;
mod sgu_202;
mod uva_10254;
mod uva_10444;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    cses_2165::PROBLEM,
    uva_10254::PROBLEM,
    uva_10444::PROBLEM,
    any_pegs::PROBLEM,
    sgu_202::PROBLEM,
];
