//! The problems of the part on counting.

mod common;
mod cses_1093;
mod cses_1096;
mod cses_1633;
mod cses_1635;
mod cses_1636;
mod cses_1638;
mod cses_1722;
mod cses_1723;
mod cses_1725;
mod cses_1746;
mod cses_2181;
mod cses_2413;
mod tilings;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    cses_1633::PROBLEM,
    cses_1635::PROBLEM,
    cses_1636::PROBLEM,
    cses_1638::PROBLEM,
    cses_1093::PROBLEM,
    cses_1746::PROBLEM,
    cses_1725::PROBLEM,
    cses_2413::PROBLEM,
    cses_1722::PROBLEM,
    cses_1096::PROBLEM,
    cses_1723::PROBLEM,
    cses_2181::PROBLEM,
    tilings::PROBLEM,
];
