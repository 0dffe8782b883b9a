//! The problems of standard DP.

mod common;
mod cses_1130;
mod cses_1133;
mod cses_1140;
mod cses_1145;
mod cses_1158;
mod cses_1634;
mod cses_1639;
mod cses_1653;
mod cses_1681;
mod cses_1744;
mod cses_1745;
mod cses_1748;
mod cses_2085;
mod cses_2088;
mod cses_2220;
mod cses_3403;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    cses_1634::PROBLEM,
    cses_1158::PROBLEM,
    cses_1745::PROBLEM,
    cses_1639::PROBLEM,
    cses_3403::PROBLEM,
    cses_1145::PROBLEM,
    cses_1748::PROBLEM,
    cses_1140::PROBLEM,
    cses_1744::PROBLEM,
    cses_2088::PROBLEM,
    cses_1130::PROBLEM,
    cses_1133::PROBLEM,
    cses_1681::PROBLEM,
    cses_1653::PROBLEM,
    cses_2220::PROBLEM,
    cses_2085::PROBLEM,
];
